#include "app/captions.hpp"

#include "app/notation.hpp"
#include "core/number/format.hpp"
#include "core/text/text.hpp"

namespace hanoi::app {
namespace {

// At one move a second.
std::string duration_of(const BigInt& moves) {
  constexpr int year = 31'556'952;
  if (moves >= BigInt(year) * 2'000'000'000 && moves < BigInt(year) * 1'000'000'000'000) {
    return shortened((moves / year + 500'000'000) / 1'000'000'000) + " billion years";
  }
  const std::pair<int, const char*> units[] = {
      {year, " years"}, {86'400, " days"}, {3600, " hours"}, {60, " minutes"}};
  for (const auto& [seconds, name] : units) {
    if (moves >= 2 * seconds) return magnitude_text((moves + seconds / 2) / seconds, 12) + name;
  }
  return counted(static_cast<int>(moves), "second");
}

}  // namespace

std::string caption(const Model& model, int most_digits) {
  const Derived& derived = model.derived;
  const std::string number = shortened(derived.cursor, most_digits);
  const std::string total = shortened(derived.track->length(), most_digits);
  if (derived.move && !move_is_hidden(derived)) return move_caption(number, total, *derived.move);
  return concat("Move ", number, " of ", total,
                derived.move ? ": which move is it?" : ": the start");
}

std::string board_title(const Model& model) {
  if (model.hand.arranging != Arranging::nothing) {
    return model.hand.arranging == Arranging::start ? "Arranging the start" : "Arranging the goal";
  }
  const BoardState& board = model.derived.board;
  if (board.is_block)
    return concat("A block of ", counted(board.move->disk, "disk"), " from ",
                  peg_letter(board.move->from), " to ", peg_letter(board.move->to));
  if (!board.is_example) return {};
  return concat("With ", counted(std::ssize(board.position), "disk"), ": ",
                board.move ? describe(*board.move) : "the start");
}

std::string remark(const Model& model) {
  const Derived& derived = model.derived;
  const BigInt& length = derived.track->length();
  if (model.hand.arranging != Arranging::nothing)
    return "Move any top disk to any peg; it slips into its place by size.";
  if (model.session.track() == Track::game)
    return "Drag a disk, or tap one peg and then another, or type their letters.";
  if (model.session.track() == Track::list && derived.list->mistake_at(derived.cursor) != nullptr)
    return concat("The next move, on line ", derived.list->faulty_line(),
                  ", is the first mistake.");
  if (model.session.track() == Track::list)
    return "The timeline holds the list's moves, as far as they are legal.";
  if (derived.board.is_example) return "A small example; the timeline keeps your own puzzle.";
  if (derived.cursor == 0)
    return concat("At one move a second, the whole solution takes ", duration_of(length), '.');
  if (derived.cursor == length)
    return concat("The tower is home, after ", duration_of(length), " at one move a second.");
  if (derived.cursor > 999'999'999)
    return concat("Found from its number alone, which has ",
                  counted(count_digits(derived.cursor), "digit"), '.');
  const std::string number = shortened(derived.cursor);
  if (derived.cursor < 3) return concat("Found from the number ", number, " alone.");
  return concat("Found from the number ", number, " alone, without playing the ",
                shortened(derived.cursor - 1), " moves before it.");
}

std::string coach_sentence(const Model& model) {
  const CoachedGame& game = *model.derived.game;
  const Advice& advice = game.advice();
  if (!advice.remaining) {
    return game.searching()
               ? concat("Searching the positions: ", static_cast<int>(100 * game.progress()), "%")
               : advice.unknown;
  }
  if (*advice.remaining == 0) return "Solved: every disk is on its goal.";
  std::string text =
      concat(readable(*advice.remaining, 15), *advice.remaining == 1 ? " move" : " moves", " to go",
             advice.route.proven ? "." : ", by the best known way.");
  if (model.hand.hint_shown) text += concat(" Move ", describe(*advice.hint), '.');
  return text;
}

std::string spoken_details(const Model& model) {
  if (!model.message.is_error && !model.message.text.empty()) return model.message.text;
  if (model.derived.board.is_example) return concat(board_title(model), ". ", step_sentence(model));
  if (model.session.track() == Track::solution && model.derived.cursor == 0 &&
      step_sentence(model).empty())
    return remark(model);
  if (model.session.track() == Track::solution)
    return concat(model.feedback.is_error ? "" : model.feedback.text, ' ', step_sentence(model));
  if (model.hand.lifted) return describe_peg(model, *model.hand.lifted);
  if (model.session.track() == Track::game)
    return model.derived.game->searching() ? "Searching." : coach_sentence(model);
  const auto& report = model.derived.list->report();
  return report ? concat(describe_legality(*report), ' ', describe_goal(*report)) : "";
}

std::string describe_peg(const Model& model, Peg peg) {
  constexpr std::size_t most_named = 12;
  const std::vector<int>& stack = model.derived.board.stacks[peg];
  std::string text = concat("Peg ", peg_letter(peg), ": ");
  if (stack.empty()) return text + "empty";
  const bool few = stack.size() <= most_named;
  text += !few                ? counted(std::ssize(stack), "disk") + ", ending "
          : stack.size() == 1 ? "disk "
                              : "disks ";
  const std::size_t first = few ? 0 : stack.size() - 3;
  for (std::size_t i = first; i < stack.size(); ++i)
    text += concat(i > first ? ", " : "", stack[i]);
  if (stack.size() > 1) text += " on top";
  return model.hand.lifted == peg ? text + ", picked up" : text;
}

}  // namespace hanoi::app
