// What the page says in words about the current state, for the eye and for a screen reader.
#pragma once

#include "app/model.hpp"

namespace hanoi::app {

// "Move 45 of 511: disk 1 from C to B". Longer numbers than `most_digits` lose their middles.
std::string caption(const Model& model, int most_digits);

// What the board shows instead of the cursor's position, or nothing.
std::string board_title(const Model& model);
// The line under the caption.
std::string remark(const Model& model);
// What a screen reader hears after the caption.
std::string spoken_details(const Model& model);

// One plain sentence about the page's current step; empty on a page that has no steps.
std::string step_sentence(const Model& model);

// The coach's word on the position at the cursor.
std::string coach_sentence(const Model& model);

// "Peg A: disks 9, 8, 7 on top"
std::string describe_peg(const Model& model, Peg peg);

}  // namespace hanoi::app
