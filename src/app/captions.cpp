#include "app/captions.hpp"

#include "app/predict.hpp"
#include "app/proof.hpp"
#include "app/stepping.hpp"
#include "core/iteration/catalogue.hpp"
#include "core/number/format.hpp"
#include "core/text/text.hpp"

namespace hanoi::app {
namespace {

std::string bits_text(std::string_view bits) {
  constexpr std::size_t most = 16;
  if (bits.size() <= most) return bits.empty() ? "the empty word" : std::string(bits);
  return concat("a word of ", counted(std::ssize(bits), "bit"));
}

std::string rewrite_sentence(const Rewriting& rewriting) {
  std::string sentence;
  if (rewriting.done() > 0) {
    const Match step = rewriting.last_step();
    sentence = concat(rule_text(rewriting.rules()[step.rule]), " at letter ", step.at + 1,
                      " gives ", word_text(rewriting.word(), 16), ". ");
  }
  if (rewriting.at_end()) {
    const Derivation& derivation = rewriting.derivation();
    return sentence + (derivation.ending == Ending::finished
                           ? "No rule matches, so the word is final."
                           : why_unfinished(derivation));
  }
  constexpr int most_counted = 100;
  const auto places =
      std::ssize(find_matches(rewriting.rules(), rewriting.word(), 0, INT32_MAX, most_counted));
  if (places == 1) return sentence + "One place matches.";
  return concat(sentence, places == most_counted ? "At least " : "", places,
                " places match. Pick one, or press Next.");
}

std::string recipe_sentence(const Model& model, const StepRange& range) {
  const Derived& derived = model.derived;
  const Stages& stages = *derived.stages;
  const auto padding = static_cast<int>(stages.padded().size() - stages.reversed().size());
  if (range.now == range.last) {
    return concat("The table reads ", word_text(derived.recipe->word()), " as ",
                  arrow_text(derived.move->from, derived.move->to), ", so the move is ",
                  describe(*derived.move), '.');
  }
  switch (range.now) {
    case recipe_step::binary:
      return concat("Write the move's number in base two: ", shortened(derived.cursor, 12), " is ",
                    bits_text(stages.binary()), '.');
    case recipe_step::reverse:
      return concat(
          "Reverse the bits, so that the lowest comes first: ", bits_text(stages.reversed()), '.');
    case recipe_step::pad:
      return padding == 0
                 ? "There is already one bit for each disk, so no zeros are added."
                 : concat("Add ", counted(padding, "zero"),
                          ", to have one bit for each disk: ", bits_text(stages.padded()), '.');
    case recipe_step::chop:
      return concat("The first 1 names disk ", stages.disk(),
                    ". Drop it and all before it, which leaves ", bits_text(stages.chopped()), '.');
    default: return rewrite_sentence(*derived.recipe);
  }
}

std::string hexagon_sentence(const Model& model, const StepRange& range) {
  const Puzzle& puzzle = model.session.puzzle;
  if (range.now == range.last) {
    return concat("The word has ended on ",
                  arrow_text(model.derived.move->from, model.derived.move->to),
                  ", and that is the move.");
  }
  if (range.now == 0)
    return concat("Start on the whole tower's own move, ", arrow_text(puzzle.from, puzzle.to), '.');
  const char letter = model.derived.stages->chopped()[range.now - 1];
  const Peg spare = third_peg(puzzle.from, puzzle.to);
  return concat("Letter ", range.now, " is ", letter, ", which exchanges the names ",
                peg_letter(letter == '0' ? spare : puzzle.from), " and ",
                peg_letter(letter == '0' ? puzzle.to : spare), '.');
}

std::string code_sentence(const Trace& trace) {
  const Call call = trace.frame(trace.depth() - 1).call;
  const auto transfer = [&](std::string_view verb, CallPart part) {
    const Call inner = part_of(call, part);
    return concat(verb, counted(inner.disks, "disk"), " from ", peg_letter(inner.from), " to ",
                  peg_letter(inner.to), '.');
  };
  switch (trace.line()) {
    case CodeLine::test:
      return call.disks == 0 ? "No disks: there is nothing to do, so this call returns."
                             : concat("A new call, for ", counted(call.disks, "disk"),
                                      ", so there is work to do.");
    case CodeLine::park: return transfer("First clear the way: move ", CallPart::park);
    case CodeLine::middle:
      return call.moves_a_disk() ? concat("The way is clear, so this call moves ",
                                          describe(call.largest_move()), '.')
                                 : transfer("With one peg fewer, move ", CallPart::middle);
    case CodeLine::bring_back:
      return transfer("Then put the smaller ones back on top: move ", CallPart::bring_back);
    case CodeLine::done: break;
  }
  return concat("This call has moved its ", counted(call.disks, "disk"), " to ",
                peg_letter(call.to), ", and returns.");
}

std::string superscript(int number) {
  Word text;
  for (const char digit : concat(number)) text += U"⁰¹²³⁴⁵⁶⁷⁸⁹"[digit - '0'];
  return to_utf8(text);
}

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

std::string step_sentence(const Model& model) {
  const Session& session = model.session;
  if (session.page == Page::code) return code_sentence(*model.derived.trace);
  const auto range = step_range(model);
  if (!range) return {};
  switch (session.page) {
    case Page::steps:
      return move_is_hidden(model.derived) ? question(model) : recipe_sentence(model, *range);
    case Page::why: return hexagon_sentence(model, *range);
    case Page::proof: return proof_scene(session.puzzle, range->now).text;
    case Page::programs: return std::string(rohl_steps()[range->now].change);
    default: return rewrite_sentence(*rewriting_shown(model.derived));
  }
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

std::string arrow_text(Peg from, Peg to) { return concat(peg_letter(from), "→", peg_letter(to)); }

std::string power_text(int exponent) { return "2" + superscript(exponent); }

std::string magnitude_text(const BigInt& number, int most_digits) {
  const int digits = count_digits(number);
  if (digits <= most_digits) return shortened(number, most_digits);
  const std::string start = shortened(abs(number), 0);
  return concat(number < 0 ? "-" : "", start[0], '.', start[1], "×10", superscript(digits - 1));
}

}  // namespace hanoi::app
