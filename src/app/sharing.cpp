#include "app/sharing.hpp"

#include "app/cursor.hpp"
#include "app/limits.hpp"
#include "app/link.hpp"
#include "app/playing.hpp"
#include "core/listing/move_writer.hpp"
#include "core/text/text.hpp"

namespace hanoi::app {

void open_link(Model& model, std::string_view link) {
  auto session = read_link(link);
  if (!session) {
    model.message = {session.refusal().reason, true};
    return;
  }
  model.session = std::move(*session);
  pause(model);
  model.motion = {};
  model.hand = {};
  model.feedback = {};
  model.step_progress = 1;
  model.sheet = Sheet::none;
  recognise_game(model, true);
}

void open_example(Model& model, std::string_view link) {
  Session before = model.session;
  leave_game(model);
  open_link(model, link);
  Session& session = model.session;
  session.rules = std::move(before.rules);
  session.word = std::move(before.word);
  session.list = std::move(before.list);
  session.present = before.present;
  session.embed = before.embed;
}

void open_file(Model& model, std::string content) {
  if (trim(content).starts_with("#disks=") && content.size() <= most_file_bytes) {
    // Unlike a link in the address bar, a file leaves no history entry to go back to.
    offer_undo(model, "The file is open.");
    open_link(model, content);
    if (model.message.is_error) model.undo.reset();
    return;
  }
  if (trim(content).empty()) {
    model.message = {"That file is empty.", true};
    return;
  }
  set_list(model, std::move(content), false);
  if (model.message.is_error) return;
  model.session.page = Page::check;
  model.hand = {};
  model.sheet = Sheet::none;
}

void set_list(Model& model, std::string text, bool typed) {
  if (text.size() > most_list_bytes) {
    model.message = {
        "A move list may be at most 16 MB here. The command hanoi check reads up to 1 GB.", true};
    return;
  }
  if (text.find('\0') != std::string::npos) {
    model.message = {"That is not UTF-8 text. Save the list as plain text or CSV, in UTF-8.", true};
    return;
  }
  const auto& old = model.session.list;
  const bool edited = old && typed && !text.empty() &&
                      std::max(old->size(), text.size()) <= most_editable_list_bytes;
  if (old && !edited) offer_undo(model, "The list was put away.");
  model.session.list =
      text.empty() ? nullptr : std::make_shared<const std::string>(std::move(text));
  model.session.cursors[static_cast<std::size_t>(Track::list)] = 0;
  pause(model);
  model.motion = {};
}

void share(Model& model) {
  std::string link = write_link(model.session, LinkScope::view);
  if (link.size() <= most_link_bytes) {
    model.effects.push_back({Effect::Kind::copy_link, "Link", std::move(link)});
    return;
  }
  model.effects.push_back({Effect::Kind::save_file, "shared.hanoi", link + '\n'});
  model.message = {
      "This is too much for a link, so it is in a file. Drop the file on the page to open it "
      "again."};
}

int most_saved_moves(const Model& model) {
  // Each row repeats its number, which may have thousands of digits.
  const int by_size = 8'000'000 / (bit_length(model.first_saved) + 1);
  const BigInt left = model.derived.track->length() - model.first_saved + 1;
  return static_cast<int>(std::clamp(left, BigInt(0), BigInt(std::min(by_size, 5000))));
}

void save_moves(Model& model) {
  std::vector<Move> moves;
  const int count = std::min(model.count_saved, most_saved_moves(model));
  moves.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) moves.push_back(model.derived.track->move(model.first_saved + i));
  model.effects.push_back({Effect::Kind::save_file, "hanoi-moves.csv",
                           format_moves(MoveFormat::csv, moves, model.first_saved)});
  model.sheet = Sheet::none;
}

}  // namespace hanoi::app
