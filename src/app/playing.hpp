// What the player does: moving disks, setting up a game, and keeping it for a later visit.
#pragma once

#include "app/model.hpp"

namespace hanoi::app {

void touch_peg(Model& model, Peg peg);
void drop_disk(Model& model, Peg peg, bool carried);
void finish_game(Model& model);

// A new game to the same goal, or, if the number of disks differs, to the usual one.
void start_from(Model& model, Position position);
// From the start peg's tower to the goal peg's.
void start_usual_game(Model& model);
void start_at_random(Model& model, std::uint32_t seed);
void set_goal(Model& model, Position goal);

void save_game(Model& model);
void resume_saved_game(Model& model);
// `stored` is the text of an earlier store_game effect.
void remember_games(Model& model, std::string_view stored);
// The link of the saved game that is not on the board, if there is one.
const std::string& other_saved_game(const Model& model);
// After the whole session has been replaced.
void recognise_game(Model& model, bool from_link);
// Before the game on the board is replaced.
void leave_game(Model& model);
// On coming to the Play view with a game not yet begun.
void resume_if_untouched(Model& model);

}  // namespace hanoi::app
