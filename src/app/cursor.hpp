// Moving the one cursor, by hand and by time.
#pragma once

#include "app/model.hpp"

namespace hanoi::app {

// A step to a neighbouring move is animated; a jump is not. `move` is kept within the track.
void seek(Model& model, BigInt move);
// The steps through one move mean nothing for another.
void restart_steps(Model& model);
void animate(Model& model, Motion motion);
// Stops running steps too.
void pause(Model& model);
void play_or_pause(Model& model);
void play_on(Model& model, float seconds);

// Brings `derived` up to date, for a handler that has changed the session and goes on to read it.
void settle(Model& model);

}  // namespace hanoi::app
