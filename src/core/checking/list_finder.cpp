#include "core/checking/list_finder.hpp"

#include "core/text/text.hpp"

namespace hanoi {
namespace {

void keep_first(QuotedLine& kept, const Piece& piece) {
  if (!kept) kept = {piece.line, in_quotes(trim(piece.text))};
}

void merge(Cues& cues, const Cues& more) {
  cues = {cues.answer || more.answer, cues.restart || more.restart, cues.part || more.part};
}

}  // namespace

void ListFinder::add(const Line& line, const Piece& piece) {
  if (line.kind != LineKind::moves) return interrupt(line, piece);
  std::span<const WrittenMove> moves = line.moves;
  if (!current_ || between_.any || line.cues.answer || line.cues.restart) {
    resume(line, piece);
  } else if (moves[0].columns != current_->moves.last_move().columns) {
    // Bare numbers among other moves may be a damaged row or a position.
    keep_first(current_->unreadable, piece);
  }
  MoveList& list = current_->moves;
  // A heading that is a move may be said again below it.
  if (after_heading_ && !line.heading && list.size() > 0 && moves[0].same_pegs(list.last_move())) {
    current_->passed.add(piece.line, piece.text);
    moves = moves.subspan(1);
  }
  after_heading_ = line.heading;
  if (line.has_remark) current_->remarks.add(piece.line, piece.text);
  for (const WrittenMove& written : moves) list.add(written, piece.line);
}

void ListFinder::interrupt(const Line& line, const Piece& piece) {
  const bool is_adjacent = !between_.any;
  has_text_ = has_text_ || !trim(piece.text).empty();
  between_.any = true;
  between_.broken = {};
  if (line.kind == LineKind::blank) {
    between_.has_blank = true;
    return;
  }
  between_.has_words |= line.kind != LineKind::position;
  merge(between_.cues, line.cues);
  if (between_.passed.count == 0) {
    between_.first_kind = line.kind;
    between_.first_is_adjacent = is_adjacent;
  }
  between_.passed.add(piece.line, piece.text);
  if (line.kind == LineKind::header) {
    between_.has_header = true;
    keep_first(header_ = {}, piece);
  } else if (line.kind == LineKind::prose) {
    keep_first(between_.prose, piece);
  } else if (line.kind > LineKind::prose) {
    keep_first(between_.gap, piece);
  }
  if (line.kind == LineKind::broken || line.kind == LineKind::gap) {
    keep_first(between_.broken, piece);
    keep_first(first_broken_, piece);
  }
}

bool ListFinder::begins_new_list(const WrittenMove& written) const {
  const MoveList& list = current_->moves;
  const WrittenMove& last = list.last_move();
  if (last.step != WrittenMove::absent && written.step == last.step + 1) return false;
  const Cues& cues = between_.cues;
  const bool has_text = between_.has_words;
  if (!written.same_form(last) && !written.same_form(list.first_move())) {
    const bool is_over = !list.is_legal() || list.is_solved();
    return has_text || written.columns != last.columns ||
           (is_over && could_open(options_, written));
  }
  const bool is_apart = between_.has_blank || between_.first_kind == LineKind::aside;
  if (list.is_solved() && is_apart && (has_text || could_open(options_, written))) return true;
  if (cues.answer) return true;
  if (cues.part || !could_open(options_, written)) return false;
  const bool renumbered = written.step == 1 && last.step > 1;
  // In a list that has had commentary before, more of it marks nothing.
  const bool after_failure =
      !list.is_legal() && has_text && is_apart && !between_.gap && current_->passed.count == 0;
  return cues.restart || renumbered || between_.has_header || after_failure;
}

// Decides what the lines since the last move were: part of the list, or the space between two.
void ListFinder::resume(const Line& line, const Piece& piece) {
  const WrittenMove& written = line.moves[0];
  merge(between_.cues, line.cues);
  if (!current_ || begins_new_list(written)) {
    close_list();
    current_ = std::make_unique<Candidate>(Candidate{MoveList(options_, written, piece.line)});
    current_->announced = between_.cues.answer;
    current_->unreadable = between_.broken;
    if (written.under_header) current_->header = header_;
    if (first_move_line_ == 0) first_move_line_ = piece.line;
  } else {
    // A sentence in a paragraph of its own is commentary; one in the thick of a list is not.
    const QuotedLine& fault = between_.gap || between_.has_blank ? between_.gap : between_.prose;
    if (!current_->unreadable) current_->unreadable = fault;
    if (current_->passed.count == 0) current_->passed.first = between_.passed.first;
    current_->passed.count += between_.passed.count;
  }
  between_ = {};
}

void ListFinder::close_list() {
  if (!current_) return;
  const MoveList& list = current_->moves;
  const LineKind next = between_.first_kind;
  const bool is_adjacent = between_.first_is_adjacent;
  const bool breaks_off = next == LineKind::gap || (next == LineKind::vague && list.is_legal()) ||
                          (is_adjacent && next >= LineKind::count);
  if ((is_adjacent && next == LineKind::broken) || (breaks_off && !list.is_solved())) {
    if (!current_->unreadable) current_->unreadable = between_.passed.first;
  } else if (next >= LineKind::prose &&
             (is_adjacent || next == LineKind::vague || next == LineKind::gap)) {
    current_->sequel = between_.passed.first;
  }
  moves_seen_ += list.size();
  last_move_line_ = list.last_line();

  // The later list wins, unless it is a shorter quotation: too short for a solution, or a part
  // that could not begin one.
  const bool is_whole = list.size() >= 2 * std::int64_t{options_.puzzle.disks} - 1 &&
                        could_open(options_, list.first_move());
  if (!chosen_ || list.size() >= chosen_->moves.size() || is_whole || current_->announced) {
    chosen_ = std::move(current_);
  }
  current_.reset();
}

std::vector<std::string> ListFinder::describe_lines() const {
  const MoveList& list = chosen_->moves;
  std::vector<std::string> sentences{
      list.first_line() == list.last_line()
          ? concat("The list is on line ", list.first_line(), '.')
          : concat("The list is on lines ", list.first_line(), " to ", list.last_line(), '.')};
  if (const std::int64_t others = moves_seen_ - list.size(); others > 0) {
    const bool before = first_move_line_ < list.first_line();
    const bool after = last_move_line_ > list.last_line();
    sentences.push_back(concat("It was taken as the final answer, leaving out ",
                               counted(others, "move"),
                               before && after ? " before and after"
                               : after         ? " after"
                                               : " before",
                               " it."));
  }
  if (const QuotedLine& header = chosen_->header) {
    sentences.push_back(concat("Line ", header.line, " names the columns: ", header.text, '.'));
  }
  const auto mention = [&](const PassedLines& lines, std::string_view what) {
    if (lines.count == 0) return;
    sentences.push_back(concat(what, counted(lines.count, "line"),
                               lines.count > 1 ? ", starting with line " : ", line ",
                               lines.first.line, ": ", lines.first.text, '.'));
  };
  mention(chosen_->passed, "Inside the list no move was taken from ");
  mention(chosen_->remarks, "A remark after the move was passed over on ");
  if (const QuotedLine& sequel = chosen_->sequel) {
    sentences.push_back(
        concat("Line ", sequel.line, " is not a move and ends the list: ", sequel.text, '.'));
  }
  return sentences;
}

Result<CheckReport> ListFinder::finish() {
  close_list();
  if (!chosen_ && !has_text_) return Refusal{"There are no moves: the text is empty."};
  const QuotedLine& fault = chosen_ ? chosen_->unreadable : first_broken_;
  if (fault || !chosen_) {
    refused_line_ = fault.line;
    return Refusal{concat(
        chosen_ ? "The list has a gap. " : "No moves were found. ",
        fault ? concat("Line ", fault.line, " cannot be read as moves: ", fault.text, ". ") : "",
        "Write out every move, as in \"A C\" or \"Move disk 1 from A to C\".")};
  }
  auto report = chosen_->moves.report();
  if (!report) {
    refused_line_ = chosen_->moves.first_line();
    return report;
  }
  const std::vector<std::string> lines = describe_lines();
  report->assumed.insert(report->assumed.begin(), lines.begin(), lines.end());
  return report;
}

}  // namespace hanoi
