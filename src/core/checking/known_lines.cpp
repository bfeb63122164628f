#include "core/checking/known_lines.hpp"

#include <algorithm>

#include "core/text/word_at.hpp"

namespace hanoi {
namespace {

// From 0 to 255.
inline std::size_t hash_of(std::string_view text) {
  std::uint64_t hash = 0;
  if (text.size() < 8) {
    for (const char c : text) hash = hash << 8 | static_cast<unsigned char>(c);
  } else {
    hash = word_at(text.data() + text.size() - 8);
    for (std::size_t at = 0; at + 8 < text.size(); at += 8)
      hash = std::rotl(hash, 21) + word_at(&text[at]);
  }
  return static_cast<std::size_t>((hash ^ hash >> 29) * 0x9E3779B97F4A7C15U >> 56);
}

}  // namespace

const Line* KnownLines::find(std::string_view text) const {
  if (text.size() > sizeof(Entry::text)) return nullptr;
  const Entry* const set = &entries_[2 * (hash_of(text) % sets)];
  for (const Entry* entry = set; entry != set + 2; ++entry) {
    if (entry->generation == generation_ &&
        text == std::string_view(entry->text.data(), entry->size)) {
      return &entry->line;
    }
  }
  return nullptr;
}

void KnownLines::remember(std::string_view text, const Line& line) {
  const bool is_simple = line.moves.size() == 1 || line.kind == LineKind::blank;
  if (!is_simple || text.size() > sizeof(Entry::text)) return;
  Entry* entry = &entries_[2 * (hash_of(text) % sets)];
  if (entry->generation == generation_) ++entry;
  std::copy(text.begin(), text.end(), entry->text.begin());
  entry->size = text.size();
  entry->generation = generation_;
  entry->line = line;
  if (line.moves.empty()) return;
  entry->move = line.moves[0];
  entry->line.moves = {&entry->move, 1};
}

}  // namespace hanoi
