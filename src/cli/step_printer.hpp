// Prints rewrite steps as they happen, so that a long derivation is never held in memory.
#pragma once

#include <iosfwd>

#include "core/rewriting/rewriter.hpp"

namespace hanoi::cli {

// Longer words are left out of JSON and folded in text.
constexpr int most_printed_letters = 256;

class StepPrinter {
 public:
  // In JSON it writes the elements of an array, without the brackets.
  StepPrinter(const Rules& rules, bool json, std::ostream& out);

  // `after` holds the word that the step gave.
  void print(Match step, const Rewriter& after);
  void finish();

 private:
  void report_folded();

  bool json_;
  std::ostream* out_;
  std::vector<std::string> rule_names_;
  std::int64_t printed_ = 0;
  std::int64_t folded_ = 0;
};

}  // namespace hanoi::cli
