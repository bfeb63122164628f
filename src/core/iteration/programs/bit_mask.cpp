// Step 8: an integer's bits replace the set.
#include "core/iteration/programs/machine.hpp"

namespace hanoi::rohl {
namespace {

struct BitMask : Machine {
  // listing bit_mask
  void solve() {
    while (bits != 0) {
      int h = 1;
      while (!bit_test(bits, h - 1)) ++h;
      bits -= power_of_two(h - 1);  // remove h
      mover(h);
      bits += power_of_two(h - 1) - 1;  // add 1..h-1
      if (stopped) return;              // unlisted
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

Machine run_bit_mask(Machine machine) {
  return run<BitMask>(std::move(machine));
}

}  // namespace hanoi::rohl
