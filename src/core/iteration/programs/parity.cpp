// Step 2: the height gives the direction.
#include "core/iteration/programs/machine.hpp"

namespace hanoi::rohl {
namespace {

struct Parity : Machine {
  // listing parity
  void solve(int h, int p) {
    if (h == 0) return;
    solve(h - 1, p);
    if (stopped) return;  // unlisted
    emit(h, p, turn(p, dir(h)));
    solve(h - 1, turn(p, 1 - dir(h)));
  }

  void start() {
    solve(disks, peg);
  }
  // end of listing
};

}  // namespace

Machine run_parity(Machine machine) {
  return run<Parity>(std::move(machine));
}

}  // namespace hanoi::rohl
