// Step 1: a peg and a direction stand for three pegs.
#include "core/iteration/programs/machine.hpp"

namespace hanoi::rohl {
namespace {

struct Direction : Machine {
  // listing direction
  void solve(int h, int p, int d) {
    if (h == 0) return;
    solve(h - 1, p, 1 - d);
    if (stopped) return;  // unlisted
    emit(h, p, turn(p, d));
    solve(h - 1, turn(p, 1 - d), 1 - d);
  }

  void start() {
    solve(disks, peg, goal_dir);
  }
  // end of listing
};

}  // namespace

Machine run_direction(Machine machine) {
  return run<Direction>(std::move(machine));
}

}  // namespace hanoi::rohl
