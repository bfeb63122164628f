#include "app/stepping.hpp"

#include <algorithm>

#include "app/cursor.hpp"
#include "app/proof.hpp"

namespace hanoi::app {
namespace {

std::vector<Pick>& picks_of(Session& session) {
  return session.page == Page::rules ? session.own_picks : session.picks;
}

void enter_proof_scene(Model& model, bool onwards) {
  const ProofScene scene = proof_scene(model.session.puzzle, model.session.proof);
  if (scene.cursor) seek(model, *scene.cursor);
  if (!onwards) model.motion = {};
  if (onwards && scene.block)
    animate(model, {.move = *scene.block, .seconds = 0.9F, .as_block = true});
  if (onwards && scene.example && scene.example->move) animate(model, {*scene.example->move});
}

}  // namespace

std::optional<StepRange> step_range(const Model& model) {
  const Session& session = model.session;
  const Derived& derived = model.derived;
  const auto range = [&](Setting setting, int first, int last) {
    return StepRange{setting, first, last, std::clamp(session.*setting, first, last)};
  };
  if (!session.page_applies()) return std::nullopt;
  if (const Rewriting* const rewriting = rewriting_shown(derived)) {
    const int last = recipe_step::rewrite + rewriting->total();
    if (session.page == Page::rules) return range(&Session::own_step, 0, rewriting->total());
    if (session.page == Page::orders) return range(&Session::step, recipe_step::rewrite, last);
    return range(&Session::step, session.predict != 0 ? recipe_step::number : recipe_step::binary,
                 last + 1);
  }
  if (session.page == Page::why && derived.stages) {
    return range(&Session::letter, 0, static_cast<int>(derived.stages->chopped().size()));
  }
  if (session.page == Page::proof && session.puzzle.disks > 0)
    return range(&Session::proof, 0, last_proof_scene);
  if (session.page == Page::programs) return range(&Session::program, 0, 8);
  return std::nullopt;
}

bool can_step(const Model& model, int direction) {
  if (model.session.page == Page::code) {
    return !(direction > 0 ? model.derived.trace->at_end() : model.derived.trace->at_start());
  }
  const auto range = step_range(model);
  return range && range->now != (direction > 0 ? range->last : range->first);
}

void step_code(Model& model, int direction, int depth_change) {
  if (model.session.page != Page::code) return;
  const Trace& trace = *model.derived.trace;
  const Moment moment = trace.step(direction, trace.depth() + depth_change);
  seek(model, moment.move);
  model.session.line = moment.line;
}

void step(Model& model, int direction) {
  if (const auto range = step_range(model)) return go_to_step(model, range->now + direction);
  step_code(model, direction, at_the_end);
}

void go_to_step(Model& model, int step) {
  const auto range = step_range(model);
  if (!range) return;
  Session& session = model.session;
  step = std::clamp(step, range->first, range->last);
  const bool sticks =
      step == range->last && (session.page == Page::steps || session.page == Page::why);
  session.*range->setting = sticks ? at_the_end : step;
  model.feedback = {};
  model.step_progress = std::abs(step - range->now) == 1 && !model.reduced_motion ? 0 : 1;
  if (session.page == Page::proof) enter_proof_scene(model, step == range->now + 1);
  // The looked-up move is made again on the board.
  if (sticks && step != range->now) animate(model, {*model.derived.move});
}

void run_or_stop_steps(Model& model) {
  const bool running = !model.playback.running_steps;
  const auto range = step_range(model);
  const bool again = running && range && range->now == range->last;
  if (again) go_to_step(model, range->first);
  model.playback = {
      .speed = model.playback.speed, .running_steps = running, .until_next_step = again ? 0.6F : 0};
}

void run_steps_on(Model& model, float seconds) {
  Playback& playback = model.playback;
  playback.until_next_step -= seconds;
  if (playback.until_next_step > 0) return;
  const auto range = step_range(model);
  // However long a derivation is, it runs in about half a minute.
  const float total = range ? static_cast<float>(range->last - range->first) : 1;
  const float pause = std::min(model.session.page == Page::proof ? 5.0F : 0.9F,
                               range && total > 32 ? 30 / total : 5.0F);
  const int steps = 1 + static_cast<int>(-playback.until_next_step / pause);
  playback.until_next_step += pause * static_cast<float>(steps);
  playback.running_steps = range ? range->now + steps < range->last : can_step(model, 1);
  if (range) {
    go_to_step(model, range->now + steps);
  } else {
    step(model, 1);
  }
  if (pause < 0.4F) model.step_progress = 1;
}

bool choosing_a_match(const Model& model) {
  const Rewriting* const rewriting = rewriting_shown(model.derived);
  const Session& session = model.session;
  return rewriting != nullptr && !rewriting->at_end() &&
         (session.page != Page::steps || session.step >= recipe_step::rewrite);
}

void choose_match(Model& model, Match match) {
  picks_of(model.session) = rewriting_shown(model.derived)->picks_taking(match);
  // Under the completed rules, or the user's own, another match may lead to more or fewer steps.
  const StepRange range = *step_range(model);
  model.session.*range.setting = range.now;
  settle(model);
}

void go_to_word(Model& model, int node) {
  const Rewriting& rewriting = *rewriting_shown(model.derived);
  const std::vector<Match> route = rewriting.route_to(node);
  const std::vector<Match>& steps = rewriting.derivation().steps;
  // A word that is already on the path keeps the choices after it.
  if (route.size() > steps.size() || !std::equal(route.begin(), route.end(), steps.begin())) {
    picks_of(model.session) = picks_for(rewriting.rules(), rewriting.derivation().start, route);
  }
  const StepRange range = *step_range(model);
  model.session.*range.setting = range.first + static_cast<int>(route.size());
}

}  // namespace hanoi::app
