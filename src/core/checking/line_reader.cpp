#include "core/checking/line_reader.hpp"

#include "core/checking/move_grammar.hpp"
#include "core/text/text.hpp"

namespace hanoi {
namespace {

using enum TokenKind;

// A move that ends this near to where a line was cut may not be whole.
constexpr std::size_t cut_margin = 512;

// What may stand between two moves of a line.
const Token* past_joints(const Token* at) {
  while (at->is(close) || at->is(comma) || at->is(dot)) ++at;
  return at;
}

bool is_fence(std::string_view text) {
  text = trim(text);
  return text.starts_with("```") && text.find_first_of(" `[", 3) == text.npos;
}

}  // namespace

void LineReader::set_header(Header header) {
  if (header == header_) return;
  header_ = std::move(header);
  known_.forget_all();
}

void LineReader::parse(const Piece& piece) {
  line_ = {};
  moves_.clear();
  if (is_fence(piece.text)) return;
  tokenize(piece.text, puzzle_.pegs, tokens_);
  line_.heading = is_heading(piece.text);

  // Under a header of its own, "source,target" is a move.
  if (!read_table_row()) {
    Header header = tokens_[0].is(number) ? Header{} : read_header(tokens_.data());
    if (!header.columns.empty()) {
      line_.kind = LineKind::header;
      return set_header(std::move(header));
    }
    const std::size_t last_end = piece.text.size() - (piece.is_cut ? cut_margin : 0);
    if (!read_labelled_moves(last_end)) {
      line_.kind = classify_line(tokens_.data(), line_.heading);
      gather_cues(tokens_.data(), &tokens_.back() - 1, line_.cues);
      if (line_.cues.answer || line_.cues.restart) set_header({});
    }
  }
  if (line_.kind != LineKind::moves) return;
  line_.moves = moves_;
  line_.heading |= tokens_[0].is(step);
}

// False if the line is not a row of the table.
bool LineReader::read_table_row() {
  const Row row = read_row(tokens_.data(), header_, puzzle_);
  if (row.kind == Row::Kind::not_a_row) return false;
  if (row.kind == Row::Kind::move) {
    moves_.push_back(row.move);
    line_.kind = LineKind::moves;
    return true;
  }
  if (!read_header(tokens_.data()).columns.empty()) return false;
  line_.kind = classify_line(tokens_.data(), false);
  if (line_.kind == LineKind::gap || line_.kind == LineKind::blank) return true;
  line_.kind = row.kind == Row::Kind::empty ? LineKind::position : LineKind::broken;
  return true;
}

// False if no move begins the line or follows a label.
bool LineReader::read_labelled_moves(std::size_t last_end) {
  const Token* const first = tokens_.data();
  const auto read_after = [&](const Token* label_end) {
    if (!read_moves(label_end + 1, last_end)) return false;
    gather_cues(first, label_end, line_.cues);
    return true;
  };
  // `"moves": [` and "the answer is" outrank whatever comes before them.
  for (const Token* at = first; !at->is_last() && !at->is(gap); ++at) {
    if (at->is(list) && at[1].is(colon) && at[2].is(open)) return read_after(at + 1);
    if (at->is(answer) && (at[1].is(colon) || at[1].is(is)) && read_after(at + 1)) return true;
  }
  if (read_moves(first, last_end)) return true;

  constexpr int most_labels = 8;
  bool has_prose = false;
  int labels = 0;
  for (const Token* at = first; !at->is_last() && labels < most_labels; ++at) {
    const bool names_peg = (at->is(from) || at->is(to)) && (at[1].is_value() || at[1].is(colon));
    const bool ends_label = at->is(colon) || at->is(is) || (at == first && at->is(answer));
    const bool heads_position =
        (at->is(name) || at->is(disks) || at->is(letter)) && at[1].is(colon);
    if (at->is(state) || at->is(gap) || names_peg || (heads_position && at == first)) break;
    has_prose |= at->is_prose();
    const bool ends_sentence = at->is(dot) || at->is(symbol);
    if (!has_prose || !(ends_label || ends_sentence)) continue;
    // One move after a sentence is more likely a part of the prose.
    if (read_after(at) && (ends_label || moves_.size() > 1)) return true;
    moves_.clear();
    line_ = {.heading = line_.heading};
    ++labels;
  }
  return false;
}

// False if no move begins here. Moves that end past `last_end` are left unread.
bool LineReader::read_moves(const Token* at, std::size_t last_end) {
  static const std::vector<Role> no_order;
  const std::vector<Role>& order = header_.separator == 0 ? header_.columns : no_order;
  const Token* const first = at;
  const std::size_t size = tokens_.back().end;
  for (const Token* next = past_joints(at); !next->is_last(); next = past_joints(at)) {
    const auto written = read_move(next, puzzle_, order);
    if (!written || next[-1].end > last_end) break;
    if (!moves_.empty() && !written->same_form(moves_[0])) break;
    moves_.push_back(*written);
    at = next;
  }
  if (moves_.empty()) return false;
  if (moves_[0].columns != 0 && looks_like_position(first) && past_joints(at)->is(open)) {
    moves_.clear();
    return false;
  }
  const bool is_cut = last_end < size;
  if (is_cut && (moves_.size() > 1 || at[-1].end > cut_margin)) line_.unread = size - at[-1].end;
  line_.kind = line_.unread > 0 ? LineKind::moves : judge_remark(at);
  return true;
}

LineKind LineReader::judge_remark(const Token* at) {
  const Token* const start = past_joints(at);
  const Token* content = start;
  while (content->is(open)) ++content;
  for (const Token* token = start; !token->is(end); ++token) {
    if (token->is(gap)) return LineKind::gap;
    line_.has_remark |= !token->is_punctuation() && !token->is(answer);
  }
  if (!line_.has_remark || start->is(comment)) return LineKind::moves;

  const WrittenMove& last = moves_.back();
  // "[1,0,2], [2]" is a damaged list, and "A to C: [3,2] [] [1]" a move and its result.
  if (looks_like_position(start) && !(last.columns != 0 && start->is(open))) return LineKind::moves;
  const bool is_set_off =
      start != at || start->is_punctuation() || start->is(via) || start->is(peg);
  const bool in_cell = start[-1].mark == '|' && !last.bare;
  const bool in_parentheses = start->mark == '(' && start == at;
  const bool goes_on = content->is_value() || content->is(from) || content->is(to) ||
                       (content->kind <= step && !content->is(peg) && !in_parentheses);
  if (!is_set_off || (goes_on && !in_cell && !in_parentheses)) return LineKind::broken;

  for (const Token* token = start; !token->is_last() && !token->is(state); ++token) {
    if (!token->is_value() && !token->is(from) && !token->is(disk)) continue;
    const Token* next = token;
    const auto other = read_move(next, puzzle_, {});
    if (!other) continue;
    const bool alike = other->columns == last.columns && other->bare == last.bare &&
                       other->numbered_pegs == last.numbered_pegs;
    if (alike && !other->same_pegs(last)) return LineKind::broken;
    token = next - 1;
  }
  return LineKind::moves;
}

}  // namespace hanoi
