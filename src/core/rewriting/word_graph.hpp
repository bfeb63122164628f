// Every word that a word can be rewritten to, explored breadth first and in slices, so that the
// page can spread the search over frames. Words are UTF-8, a quarter of the size of a Word.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_map>

#include "core/number/big_int.hpp"
#include "core/rewriting/rules.hpp"

namespace hanoi {

class WordGraph {
 public:
  struct Limits {
    int words = 0;
    std::int64_t bytes = 0;
  };

  struct Node {
    std::string word;
    // The fewest steps from the start, and the last step of one such route.
    int depth = 0;
    int parent = -1;
    Match step;
    // The distinct words one step on. Valid for the nodes before explored().
    std::vector<int> next;
  };

  // There must be a rule.
  WordGraph(const Rules& rules, WordView start, Limits limits);
  // The index points into the nodes, so a copy would dangle.
  WordGraph(const WordGraph&) = delete;
  WordGraph& operator=(const WordGraph&) = delete;

  // Reads about `work` letters. Returns the work left over.
  std::int64_t explore(std::int64_t work);
  bool done() const { return cut_short_ || complete(); }
  bool complete() const { return explored_ == std::ssize(nodes_); }
  int explored() const { return explored_; }

  // Node 0 is the start, and depths never fall.
  const std::deque<Node>& nodes() const { return nodes_; }
  std::optional<int> find(std::string_view word) const;
  // The words found so far in which no rule matches: shortest first, then in order.
  std::vector<std::string> finals() const;
  // Distinct sequences of words: exact if complete(), else a lower bound. Empty if a cycle makes
  // them infinitely many.
  std::optional<BigInt> count_derivations() const;

 private:
  struct Utf8Rule {
    std::string left;
    std::string right;
  };

  // How far the search for matches has got in the word being explored.
  struct Scan {
    int rule = 0;
    bool matched = false;
    std::size_t byte = 0;
    int letter = 0;
  };

  void follow_next_match(std::int64_t& work);
  std::optional<int> find_or_add(Node node);

  std::vector<Utf8Rule> rules_;
  Limits limits_;
  std::deque<Node> nodes_;
  std::unordered_map<std::string_view, int> index_;
  std::int64_t bytes_ = 0;
  int explored_ = 0;
  Scan scan_;
  bool cut_short_ = false;
};

}  // namespace hanoi
