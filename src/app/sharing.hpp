// Getting things into and out of the app: links, files and exports.
#pragma once

#include "app/model.hpp"

namespace hanoi::app {

// A bad link changes nothing but the message.
void open_link(Model& model, std::string_view link);
void open_example(Model& model, std::string_view link);
void open_file(Model& model, std::string content);
// A field undoes its own typing; any other loss of a list is offered back.
void set_list(Model& model, std::string text, bool typed);

// Copies the link, or saves it as a file if it is too long to travel as an address.
void share(Model& model);

// How many moves from `first_saved` one file may hold.
int most_saved_moves(const Model& model);
void save_moves(Model& model);

}  // namespace hanoi::app
