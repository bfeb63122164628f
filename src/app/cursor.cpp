#include "app/cursor.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi::app {
namespace {

// Above this, in moves a second, a disk's flight would be only a flicker.
constexpr double fastest_animated = 8;

// Infinite for a solution too long for a double.
double moves_a_second(const Model& model) {
  const double rate = speeds[model.playback.speed].rate;
  return rate > 0 ? rate : ratio(model.derived.track->length(), 1) / -rate;
}

}  // namespace

void restart_steps(Model& model) {
  Session& session = model.session;
  session.picks.clear();
  session.line = 0;
  if (session.predict != 0) {
    session.step = recipe_step::number;
  } else if (session.step != at_the_end) {
    session.step = std::min<int>(session.step, recipe_step::rewrite);
  }
  if (session.letter != at_the_end) session.letter = 0;
  model.step_progress = 1;
  model.feedback = {};
}

void settle(Model& model) {
  refresh(model.derived, model.session, model.hand.arranging);
  model.zoom = std::min(model.zoom, most_zoom(model));
  // A flight ends at once if the board no longer has its disk where it was going.
  const Position& position = model.derived.board.position;
  const Move flying = model.motion.move;
  if (flying.disk < 1 || flying.disk > std::ssize(position) ||
      position[flying.disk - 1] != flying.to)
    model.motion = {};
}

int most_zoom(const Model& model) {
  return std::max(0, bit_length(model.derived.track->length()) - 4);
}

void animate(Model& model, Motion motion) {
  motion.progress = model.reduced_motion ? 1 : 0;
  model.motion = motion;
}

void seek(Model& model, BigInt move) {
  const Derived& derived = model.derived;
  move = std::clamp(move, BigInt(0), derived.track->length());
  if (move == derived.cursor) return;

  const double rate = moves_a_second(model);
  const bool playing = model.playback.playing;
  const float seconds =
      playing ? static_cast<float>(std::min(0.9 / rate, rate < 1 ? 2.4 : 0.45)) : 0.45F;
  model.motion = {};
  if (move == derived.cursor + 1 && !(playing && rate > fastest_animated)) {
    animate(model, {derived.track->move(move), 0, seconds});
  } else if (move + 1 == derived.cursor) {
    animate(model, {{derived.move->disk, derived.move->to, derived.move->from}, 0, seconds});
  }
  model.session.cursor() = std::move(move);
  model.hand = {};
  if (model.session.track() == Track::solution) restart_steps(model);
}

void pause(Model& model) { model.playback = {.speed = model.playback.speed}; }

void play_or_pause(Model& model) {
  Playback& playback = model.playback;
  const bool at_end = model.derived.cursor == model.derived.track->length();
  if (!playback.playing && at_end) seek(model, 0);
  playback = {.playing = !playback.playing, .speed = playback.speed, .owed = at_end ? 0.0 : 1.0};
}

void play_on(Model& model, float seconds) {
  Playback& playback = model.playback;
  const BigInt& length = model.derived.track->length();
  const double rate = moves_a_second(model);
  BigInt moves;
  if (rate > 1e9) {
    // The share has only 40 bits. Thirds fill the rest, or the small disks would seem to rest.
    moves = scaled(length, seconds / -speeds[playback.speed].rate);
    moves += (moves >> 32) / 3;
  } else {
    playback.owed += rate * seconds;
    moves = static_cast<std::int64_t>(playback.owed);
    playback.owed -= std::floor(playback.owed);
  }
  seek(model, model.derived.cursor + moves);
  playback.playing = model.session.cursor() < length;
}

}  // namespace hanoi::app
