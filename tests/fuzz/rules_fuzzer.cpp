// Any text gives a refusal, or rules whose derivation takes only real matches and ends where no
// rule matches.
#include "core/rewriting/derivation.hpp"
#include "core/rewriting/rewriter.hpp"
#include "support/fuzzing.hpp"

using namespace hanoi;
using test::expect;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // The first line is the word.
  const std::string_view text = test::FuzzInput(data, size).text();
  const std::size_t end = std::min(text.find('\n'), text.size());
  const auto rules = read_rules(text.substr(end));
  if (!rules) {
    test::expect_showable(rules.refusal().reason);
    return 0;
  }
  const Derivation derivation = derive(*rules, *read_word(text.substr(0, end)), {}, 5000);
  Rewriter rewriter(*rules, derivation.start);
  for (const Match step : derivation.steps) {
    expect(rewriter.matches(step), "each step is a match");
    rewriter.apply(step);
  }
  expect(rewriter.word() == derivation.last, "the steps lead to the last word");
  expect(derivation.ending != Ending::finished ||
             find_matches(*rules, derivation.last, 0, INT32_MAX, 1).empty(),
         "a finished word is final");
  return 0;
}
