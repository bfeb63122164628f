// The whole state of the app. Views only read it; update() is the only thing that changes it, and
// does no input or output.
#pragma once

#include "app/actions.hpp"
#include "app/derived.hpp"

namespace hanoi::app {

struct Speed {
  std::string_view label;
  // Moves a second, or if negative, the seconds that the whole solution takes.
  double rate;
};

inline constexpr std::array<Speed, 10> speeds{{{"Slow", 0.3},
                                               {"1 / s", 1},
                                               {"2 / s", 2},
                                               {"4 / s", 4},
                                               {"8 / s", 8},
                                               {"30 / s", 30},
                                               {"200 / s", 200},
                                               {"5,000 / s", 5000},
                                               {"All in 60 s", -60},
                                               {"All in 10 s", -10}}};

struct Playback {
  bool playing = false;
  int speed = 2;
  // The part of a move that time has paid for but the cursor has not yet made.
  double owed = 0;
  // The page's steps are advancing by themselves.
  bool running_steps = false;
  float until_next_step = 0;
};

// A move that has been made and is still being shown: its disk already stands on `move.to`.
struct Motion {
  Move move;
  float progress = 1;
  float seconds = 0.45F;
  // Disks 1 to move.disk travel together.
  bool as_block = false;
  // A refused move: the disk is coming back from over `move.from`.
  bool refused = false;
};

struct Message {
  std::string text;
  bool is_error = false;
};

struct Hand {
  std::optional<Peg> lifted;
  bool hint_shown = false;
  Arranging arranging = Arranging::nothing;
};

struct SavedGames {
  // As links. Starting a new game keeps the one before it.
  std::string latest;
  std::string previous;
  // Whether the game on the board is `latest`, or came in a link and so must not replace it.
  enum class Board { other, latest, borrowed } board = Board::other;
};

constexpr int tour_stops = 5;

struct Model {
  Model();

  Session session;
  Derived derived;
  Playback playback;
  Motion motion;
  // From 0 to 1 while the page's current step is being shown arriving.
  float step_progress = 1;
  // A tick of the detailed timeline stands for 2^zoom moves.
  int zoom = 0;
  Hand hand;
  SavedGames saved;

  Message message;
  // The session before the user's work was last discarded, for as long as the message offers it.
  std::shared_ptr<const Session> undo;
  // The reply to an answer in Predict.
  Message feedback;
  Sheet sheet = Sheet::none;
  std::string uncopied_text;
  BigInt first_saved = 1;
  int count_saved = 1;
  // -1 when there is no tour.
  int tour = -1;
  Appearance appearance = Appearance::system;
  bool reduced_motion = false;

  std::vector<Effect> effects;
  // Changes whenever the session may have.
  int revision = 0;
};

void update(Model& model, Action action);

// For a handler that is about to discard something that the user made.
void offer_undo(Model& model, std::string what);

// Whether a Tick would change anything.
bool needs_time(const Model& model);

int most_zoom(const Model& model);

}  // namespace hanoi::app
