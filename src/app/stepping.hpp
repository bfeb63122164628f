// Next and Back. Each page that explains something in steps counts them in one setting.
#pragma once

#include "app/model.hpp"

namespace hanoi::app {

struct StepRange {
  Setting setting;
  int first;
  int last;
  int now;
};

// Empty where the page has nothing to count, and on the Code page, whose steps have no total.
std::optional<StepRange> step_range(const Model& model);

bool can_step(const Model& model, int direction);
void step(Model& model, int direction);
void go_to_step(Model& model, int step);
// See Trace::step. `depth_change` is 0 to step over a call and -1 to step out of one.
void step_code(Model& model, int direction, int depth_change);
void run_or_stop_steps(Model& model);
void run_steps_on(Model& model, float seconds);

// Whether the next step is a rewrite, whose place the user may choose.
bool choosing_a_match(const Model& model);
void choose_match(Model& model, Match match);
void go_to_word(Model& model, int node);

}  // namespace hanoi::app
