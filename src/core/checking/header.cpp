#include "core/checking/header.hpp"

#include <algorithm>

namespace hanoi {
namespace {

using enum TokenKind;

// Markdown's outer bar is optional, so it opens no cell.
const Token* first_cell(const Token* line) { return line->mark == '|' ? line + 1 : line; }

const Token* cell_end(const Token* at, char separator) {
  while (!at->is_last() && !at->is(close) && !(at->is(comma) && at->mark == separator)) {
    at = at->is(open) ? past_brackets(at) : at + 1;
  }
  return at;
}

// A peg's role outranks the others: "Move from" heads start pegs. "From -> To" heads whole moves.
Role column_role(const Token* at, const Token* end) {
  if (end - at > 4) return Role::none;
  Role found = Role::none;
  for (; at != end; ++at) {
    const Role role = role_of(*at);
    if (role == Role::none) continue;
    if (found == Role::from && role == Role::to) return Role::none;
    if (found == Role::none || role > found) found = role;
  }
  return found;
}

Header read_cells(const Token* at, char separator) {
  Header header{{}, separator};
  const auto has = [&](Role role) { return std::ranges::count(header.columns, role) > 0; };
  while (!at->is_last() && !at->is(close)) {
    if (separator == 0 && (at->is(peg) || at->is(filler) || at->is_punctuation())) {
      ++at;
      continue;
    }
    const Token* const end = separator == 0 ? at + 1 : cell_end(at, separator);
    const Role role = column_role(at, end);
    // A column for a third peg shows that the table holds positions, and a stray word in a line
    // without separators that it is a sentence.
    if (role == Role::none && (at->is(name) || separator == 0)) return {};
    header.columns.push_back(has(role) ? Role::none : role);
    at = end->is(comma) ? end + 1 : end;
  }
  return has(Role::from) && has(Role::to) ? header : Header{};
}

}  // namespace

Header read_header(const Token* line) {
  if (line->is(comment)) ++line;
  const Token* tuple = nullptr;
  char separator = 0;
  bool only_names = true;
  for (const Token* at = line; !at->is_last(); ++at) {
    // "Source to target" and "(source, target)" are moves, and "from A to C" is at least no header.
    if (at->is(to) && at != line && at[-1].is(name) && past_brackets(at)->is_value()) return {};
    if ((at->is(from) || at->is(to)) && at[at[1].is(peg) || at[1].is(colon) ? 2 : 1].is_value()) {
      return {};
    }
    if (at->is(open) && !tuple) tuple = at;
    if (at->is(comma) && separator == 0) separator = at->mark;
    only_names &= at->is_value() || at->is_punctuation();
  }
  if (tuple && only_names) return {};
  Header header = read_cells(first_cell(line), separator);
  if (header.columns.empty() && tuple) {
    header = read_cells(tuple + 1, ',');
    header.separator = 0;
  }
  return header;
}

Row read_row(const Token* line, const Header& header, const Puzzle& puzzle) {
  Row row;
  if (header.separator == 0) return row;
  MoveFields fields;
  bool clean = true;
  const Token* at = first_cell(line);
  for (std::size_t column = 0;; ++column) {
    const Token* const end = cell_end(at, header.separator);
    const bool extra = column >= header.columns.size();
    const Role role = extra ? Role::none : header.columns[column];
    clean &= !extra || at == end;
    for (; role != Role::none && at < end; ++at) {
      if (at->is(open) && fields[role]) break;
      if (at->is_value()) {
        clean &= !fields[role] || role == Role::step;
        fields[role] = at;
      }
      const bool has_meaning = at->is_prose() || at->is(symbol) || at->is(to);
      clean &= !has_meaning || role == Role::step;
      row.has_pegs |= role >= Role::from && (at->is_value() || has_meaning);
    }
    if (!end->is(comma)) break;
    row.in_table = true;
    at = end + 1;
  }
  if (clean && row.in_table && fields[Role::from]) row.move = fields.to_move(puzzle);
  if (row.move) row.move->under_header = true;
  return row;
}

}  // namespace hanoi
