// Step 9: the integer simply counts down.
#include "core/iteration/programs/machine.hpp"

namespace hanoi::rohl {
namespace {

struct Countdown : Machine {
  // listing countdown
  void solve() {
    while (bits != 0) {
      mover(1 + trailing_zeros(bits));
      bits -= 1;
      if (stopped) return;  // unlisted
    }
  }

  void start() {
    if (resumed) return solve();  // unlisted
    bits = power_of_two(disks) - 1;
    solve();
  }
  // end of listing
};

}  // namespace

Machine run_countdown(Machine machine) {
  return run<Countdown>(std::move(machine));
}

}  // namespace hanoi::rohl
