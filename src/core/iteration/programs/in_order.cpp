// Step 5: a bare in-order walk.
#include "core/iteration/programs/machine.hpp"

namespace hanoi::rohl {
namespace {

struct InOrder : Machine {
  // listing in_order
  void solve(int h) {
    if (h == 0) return;
    solve(h - 1);
    if (stopped) return;  // unlisted
    mover(h);
    solve(h - 1);
  }

  void start() {
    solve(disks);
  }
  // end of listing
};

}  // namespace

Machine run_in_order(Machine machine) {
  return run<InOrder>(std::move(machine));
}

}  // namespace hanoi::rohl
