// Step 4: nothing follows the second call.
#include "core/iteration/programs/machine.hpp"

namespace hanoi::rohl {
namespace {

struct DeferredRestore : Machine {
  // listing deferred_restore
  void solve(int h) {
    if (h == 0) return;
    solve(h - 1);
    if (stopped) return;  // unlisted
    // What is left of the postponed restores:
    if (h % 2 == 0) peg = turn(peg, 1 - dir(h));
    emit(h, peg, turn(peg, dir(h)));
    peg = turn(peg, 1 - dir(h));
    solve(h - 1);
  }

  void start() {
    solve(disks);
  }
  // end of listing
};

}  // namespace

Machine run_deferred_restore(Machine machine) {
  return run<DeferredRestore>(std::move(machine));
}

}  // namespace hanoi::rohl
