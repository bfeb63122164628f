#include "app/link_fields.hpp"

#include <algorithm>
#include <charconv>

#include "app/limits.hpp"
#include "app/proof.hpp"
#include "core/many_pegs/triangle.hpp"
#include "core/number/read_number.hpp"
#include "core/text/text.hpp"

namespace hanoi::app {
namespace {

constexpr int parameter = largest_triangle_parameter;

constexpr LinkedSetting settings[] = {
    {"step", &Session::step, View::rewrite, 0, at_the_end},
    {"completed", &Session::completed, View::rewrite, 0, 1},
    {"predict", &Session::predict, View::rewrite, 0, 1},
    {"letter", &Session::letter, View::rewrite, 0, at_the_end},
    {"own-step", &Session::own_step, View::rewrite, 0, at_the_end},
    {"own-graph", &Session::own_graph, View::rewrite, 0, 1},
    {"line", &Session::line, View::recursion, 0, 4 * most_disks},
    {"proof", &Session::proof, View::recursion, 0, last_proof_scene},
    {"program", &Session::program, View::iteration, 0, 8},
    {"method", &Session::method, View::pegs, 1, 7},
    {"rows", &Session::rows, View::pegs, 1, most_triangle_rows},
    {"n", &Session::triangle_n, View::pegs, -parameter, parameter},
    {"m", &Session::triangle_m, View::pegs, -parameter, parameter},
    {"a", &Session::triangle_a, View::pegs, -parameter, parameter},
    {"b", &Session::triangle_b, View::pegs, -parameter, parameter},
    {"peg-base", &Session::peg_base, View::check, 0, 1},
    {"largest-first", &Session::largest_first, View::check, 0, 1},
    {"present", &Session::present, {}, 0, 1},
    {"embed", &Session::embed, {}, 0, 1},
};

Result<std::string> unescape(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    auto byte = static_cast<unsigned char>(text[i]);
    if (byte == '%') {
      const std::string_view digits = text.substr(i + 1, 2);
      if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr -
              digits.data() !=
          2) {
        return Refusal{concat(in_quotes(text.substr(i, 3)),
                              " is not a whole escape, so it may have been cut short.")};
      }
      i += 2;
    }
    plain += static_cast<char>(byte);
  }
  return plain;
}

}  // namespace

std::span<const LinkedSetting> linked_settings() { return settings; }

Result<int> read_setting(Setting setting, std::string_view text, std::string_view name) {
  const LinkedSetting& linked = *std::ranges::find(settings, setting, &LinkedSetting::setting);
  if (linked.lowest < 0) return read_triangle_parameter(text, linked.key[0]);
  if (linked.highest == at_the_end && ascii_lower(text) == "last") return at_the_end;
  // A switch needs no value: #disks=3&embed
  if (linked.highest == 1 && text.empty()) return 1;
  return read_int(text, name, linked.lowest, std::min(linked.highest, 2 * most_own_steps));
}

Result<LinkFields> LinkFields::read(std::string_view fragment) {
  constexpr std::size_t most_entries = 64;
  if (static_cast<std::size_t>(std::ranges::count(fragment, '&')) > most_entries) {
    return Refusal{concat("It has more than ", most_entries, " parts.")};
  }
  LinkFields fields;
  for (const std::string_view part : split(fragment, '&')) {
    if (part.empty()) continue;
    const std::size_t equals = std::min(part.find('='), part.size());
    auto value = unescape(part.substr(std::min(equals + 1, part.size())));
    if (!value) return value.refusal();
    std::string key = ascii_lower(part.substr(0, equals));
    if (std::ranges::count(fields.entries_, key, &Entry::key) > 0)
      return Refusal{concat("It gives ", in_quotes(key), " twice.")};
    fields.entries_.push_back({std::move(key), std::move(*value)});
  }
  return fields;
}

std::optional<std::string_view> LinkFields::take(std::string_view key) {
  for (Entry& entry : entries_) {
    if (entry.key != key) continue;
    entry.taken = true;
    return entry.value;
  }
  return std::nullopt;
}

std::optional<std::string_view> LinkFields::leftover() const {
  for (const Entry& entry : entries_) {
    if (!entry.taken) return entry.key;
  }
  return std::nullopt;
}

void append_field(std::string& link, std::string_view key, std::string_view value) {
  link += concat(link.empty() ? '#' : '&', key, '=');
  for (std::size_t i = 0; i < value.size(); ++i) {
    const auto byte = static_cast<unsigned char>(value[i]);
    const bool alphanumeric =
        (byte >= '0' && byte <= '9') || ((byte | 32) >= 'a' && (byte | 32) <= 'z');
    // Punctuation at the very end would be taken for the sentence's own.
    const bool mark = (byte == '-' || byte == '.' || byte == '_') && i + 1 < value.size();
    if (alphanumeric || mark) {
      link += value[i];
    } else {
      link += {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
    }
  }
}

}  // namespace hanoi::app
