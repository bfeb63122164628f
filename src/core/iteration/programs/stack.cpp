// Step 6: a stack replaces the recursion.
#include "core/iteration/programs/machine.hpp"

namespace hanoi::rohl {
namespace {

struct Stack : Machine {
  // listing stack
  void push_down_from(int h) {
    for (; h > 0; --h) stack.push_back(h);
  }

  void solve() {
    while (!stack.empty()) {
      const int h = stack.back();
      stack.pop_back();
      mover(h);
      push_down_from(h - 1);
      if (stopped) return;  // unlisted
    }
  }

  void start() {
    if (resumed) return solve();  // unlisted
    push_down_from(disks);
    solve();
  }
  // end of listing
};

}  // namespace

Machine run_stack(Machine machine) {
  return run<Stack>(std::move(machine));
}

}  // namespace hanoi::rohl
