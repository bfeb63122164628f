#include "core/checking/vocabulary.hpp"

#include <array>

#include "core/text/text.hpp"

namespace hanoi {
namespace {

using enum TokenKind;

struct Meaning {
  TokenKind kind;
  const char* words;
  int value = 0;
};

constexpr int value_of(PegName peg_name) { return static_cast<int>(peg_name); }

constexpr std::array<Meaning, 29> meanings{{
    {name, "left leftmost", value_of(PegName::left)},
    {name, "middle center centre mid", value_of(PegName::middle)},
    {name, "right rightmost", value_of(PegName::right)},
    {name, "source src start starting origin", value_of(PegName::source)},
    {name, "auxiliary aux spare helper temp temporary buffer intermediate",
     value_of(PegName::spare)},
    {name, "destination dest dst target goal end", value_of(PegName::target)},
    {disk, "disk disc ring plate piece"},
    {peg, "peg rod tower pole post stack pin needle column pillar stick"},
    {from, "from off"},
    {to, "to onto into on rightarrow longrightarrow mapsto implies rarr"},
    {move, "move moved moving take put place transfer shift"},
    {step, "step turn"},
    {filler,
     "the top topmost and then next now finally lastly it we back id no number num index "
     "size small smallest smaller medium large largest larger big biggest goes"},
    {filler, "first", 1},
    {filler, "second", 2},
    {filler, "third", 3},
    {filler, "fourth", 4},
    {is, "is are"},
    {of, "of"},
    {via, "via using"},
    {disks, "disks discs rings"},
    {state,
     "state states position pegs rods towers stacks configuration board initial after before "
     "note example task problem input format rule"},
    {list, "moves steps solution sequence list"},
    {answer, "answer"},
    {restart,
     "final again attempt corrected correct instead wrong mistake summary redo restart wait "
     "actually think draft output revised alternative"},
    {part, "phase part stage continuing continued"},
    {more, "repeat repeating continue continues remaining rest similarly likewise same skip"},
    {gap, "etc omitted truncated skipped dots ldots cdots vdots"},
    {comma, "quad qquad br td"},
}};

// Five bits a letter. Of a longer word than any here, only the end counts.
std::uint64_t packed(std::string_view letters) {
  std::uint64_t key = 0;
  for (const char character : letters) key = key << 5 | (character & 31U);
  return key;
}

class Dictionary {
 public:
  Dictionary() {
    for (const Meaning& meaning : meanings) {
      for (const std::string_view letters : split(meaning.words, ' ')) {
        const std::uint64_t key = packed(letters);
        entries_[slot_of(key)] = {key, &meaning};
      }
    }
  }

  const Meaning* find(std::string_view letters) const {
    return entries_[slot_of(packed(letters))].meaning;
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    const Meaning* meaning = nullptr;
  };

  std::size_t slot_of(std::uint64_t key) const {
    auto slot = static_cast<std::size_t>(key * 0x9E3779B97F4A7C15U >> 55);
    while (entries_[slot].key != 0 && entries_[slot].key != key) slot = (slot + 1) % 512;
    return slot;
  }

  std::array<Entry, 512> entries_;
};

}  // namespace

Token look_up_word(std::string_view word) {
  static const Dictionary dictionary;
  const Meaning* const meaning = dictionary.find(word);
  if (meaning == nullptr) return {TokenKind::word};
  return {meaning->kind, 0, meaning->value};
}

}  // namespace hanoi
