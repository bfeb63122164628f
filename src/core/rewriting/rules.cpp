#include "core/rewriting/rules.hpp"

#include <algorithm>

#include "core/text/text.hpp"

namespace hanoi {
namespace {

Word letters_of(std::string_view text) {
  Word word = to_letters(text);
  std::erase_if(word, [](char32_t letter) {
    return letter <= U' ' || letter == U'\u00A0' || letter == U'\uFEFF';
  });
  return word == U"ε" ? Word() : word;
}

Result<Rule> read_rule(std::string_view line) {
  std::string text(line);
  for (const char* arrow : {"->", "=>", "→", "⇒"}) text = replace_all(text, arrow, "\n");
  const auto sides = split(text, '\n');
  if (sides.size() == 1) return Refusal{"has no arrow. Write a rule as AB -> C."};
  if (sides.size() > 2) return Refusal{"has more than one arrow. Give each rule its own line."};
  Rule rule{letters_of(sides[0]), letters_of(sides[1])};
  if (rule.left.empty()) return Refusal{"has nothing to look for before its arrow."};
  if (std::max(rule.left.size(), rule.right.size()) > most_own_letters) {
    return Refusal{concat("has a side of more than ", counted(most_own_letters, "letter"), '.')};
  }
  return rule;
}

}  // namespace

std::vector<Match> find_matches(const Rules& rules, WordView word, int first, int end, int most) {
  std::vector<Match> matches;
  for (int at = std::max(first, 0); at < end && at < std::ssize(word); ++at) {
    for (int rule = 0; rule < std::ssize(rules); ++rule) {
      if (!word.substr(at).starts_with(rules[rule].left)) continue;
      if (std::ssize(matches) == most) return matches;
      matches.push_back({at, rule});
    }
  }
  return matches;
}

Word rewritten(const Rules& rules, WordView word, Match match) {
  const Rule& rule = rules[match.rule];
  return Word(word).replace(match.at, rule.left.size(), rule.right);
}

Result<Rules> read_rules(std::string_view text) {
  Rules rules;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (trim(line).empty()) continue;
    auto rule = read_rule(line);
    if (!rule) {
      return Refusal{
          concat("Line ", number, ", ", in_quotes(trim(line)), ", ", rule.refusal().reason)};
    }
    if (rules.size() == most_own_rules) {
      return Refusal{concat("There may be at most ", counted(most_own_rules, "rule"), '.')};
    }
    rules.push_back(std::move(*rule));
  }
  if (rules.empty()) return Refusal{"There are no rules. Write one a line, as AB -> C."};
  return rules;
}

Result<Word> read_word(std::string_view text) {
  Word word = letters_of(text);
  if (word.size() <= most_own_letters) return word;
  return Refusal{concat("The word has ", counted(std::ssize(word), "letter"),
                        ". It may have at most ", counted(most_own_letters, "letter"), '.')};
}

std::string word_text(WordView word, int most_letters) {
  if (word.empty()) return "ε";
  if (std::ssize(word) <= most_letters) return to_utf8(word);
  const auto kept = static_cast<std::size_t>(std::max(1, (most_letters - 1) / 2));
  return concat(to_utf8(word.substr(0, kept)), "…", to_utf8(word.substr(word.size() - kept)));
}

std::string rule_text(const Rule& rule) {
  return concat(word_text(rule.left, 12), " → ", word_text(rule.right, 12));
}

}  // namespace hanoi
