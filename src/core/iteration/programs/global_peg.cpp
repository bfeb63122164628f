// Step 3: the peg is a register.
#include "core/iteration/programs/machine.hpp"

namespace hanoi::rohl {
namespace {

struct GlobalPeg : Machine {
  // listing global_peg
  void solve(int h) {
    if (h == 0) return;
    solve(h - 1);
    if (stopped) return;  // unlisted
    emit(h, peg, turn(peg, dir(h)));
    peg = turn(peg, 1 - dir(h));
    solve(h - 1);
    peg = turn(peg, dir(h));  // restore
  }

  void start() {
    solve(disks);
  }
  // end of listing
};

}  // namespace

Machine run_global_peg(Machine machine) {
  return run<GlobalPeg>(std::move(machine));
}

}  // namespace hanoi::rohl
