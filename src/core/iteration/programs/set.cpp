// Step 7: a set replaces the stack.
#include "core/iteration/programs/machine.hpp"

namespace hanoi::rohl {
namespace {

struct Set : Machine {
  // listing set
  void add_up_to(int h) {
    for (; h > 0; --h) set.insert(h);
  }

  void solve() {
    while (!set.empty()) {
      const int h = *set.begin();  // the least
      set.erase(h);
      mover(h);
      add_up_to(h - 1);
      if (stopped) return;  // unlisted
    }
  }

  void start() {
    if (resumed) return solve();  // unlisted
    add_up_to(disks);
    solve();
  }
  // end of listing
};

}  // namespace

Machine run_set(Machine machine) {
  return run<Set>(std::move(machine));
}

}  // namespace hanoi::rohl
