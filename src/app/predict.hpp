// Predict: the student gives each stage before it is shown.
#pragma once

#include "app/model.hpp"

namespace hanoi::app {

// Both need move_is_hidden().
std::string question(const Model& model);
// A right answer takes the step; a wrong one is explained in `feedback`.
void take_answer(Model& model, std::string_view text);

}  // namespace hanoi::app
