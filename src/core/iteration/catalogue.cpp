#include "core/iteration/catalogue.hpp"

#include <algorithm>

#include "embedded_listings.hpp"

namespace hanoi {
namespace {

constexpr CodeListing listed(std::string_view name, std::string_view text) {
  const std::size_t at = std::min(text.find("  emit("), text.find("  mover("));
  if (at == std::string_view::npos) return {name, text};
  return {name, text, static_cast<int>(std::ranges::count(text.substr(0, at), '\n'))};
}

constexpr std::array<RohlStep, 9> steps{{
    {RohlProgram::direction, listed("direction", embedded::direction), "Direction",
     "The three peg arguments become one peg and a direction round the circle.",
     "From any peg the other two lie one step either way, so a direction names them both."},
    {RohlProgram::parity, listed("parity", embedded::parity), "Parity",
     "The direction is no longer passed, but worked out from the height.",
     "Every call lowers the height by one and flips the direction, so the two stay in step."},
    {RohlProgram::global_peg, listed("global-peg", embedded::global_peg), "Global peg",
     "The peg is no longer passed, but kept in one register that all calls share.",
     "A call undoes its own turn before it returns, so its caller finds the register as it was."},
    {RohlProgram::deferred_restore, listed("deferred-restore", embedded::deferred_restore),
     "Deferred restore",
     "The restore after the second call is put off until the register is next needed.",
     "Before disk h moves, h - 1 restores are owed; they alternate in direction and cancel in "
     "pairs, which leaves one when h is even."},
    {RohlProgram::in_order, listed("in-order", embedded::in_order), "In-order",
     "The three lines that touch the register move into mover.",
     "They stood together and needed only h, and what remains is an in-order walk of a tree."},
    {RohlProgram::stack, listed("stack", embedded::stack), "Stack",
     "A stack of heights takes the place of the recursion.",
     "Nothing follows the second call, so all that a waiting call has to remember is its height."},
    {RohlProgram::set, listed("set", embedded::set), "Set",
     "The stack becomes a set, and popping becomes taking the least member.",
     "The heights on the stack always fall towards the top, so their order says nothing new."},
    {RohlProgram::bit_mask, listed("bit-mask", embedded::bit_mask), "Bit mask",
     "The set becomes an integer whose bit h - 1 is set while h is a member.",
     "The least member is the lowest set bit, and the bits below it are clear, so adding fills "
     "them without a carry."},
    {RohlProgram::countdown, listed("countdown", embedded::countdown), "Countdown",
     "The two updates of the integer merge into one: subtract 1.",
     "Clearing the lowest set bit and setting all those below it is just what subtracting 1 does."},
}};

constexpr std::array<CodeListing, 3> helpers{
    listed("turn", embedded::turn), listed("dir", embedded::dir), listed("mover", embedded::mover)};

}  // namespace

std::span<const RohlStep, 9> rohl_steps() { return steps; }

std::span<const CodeListing, 3> rohl_helpers() { return helpers; }

}  // namespace hanoi
