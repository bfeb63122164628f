#include "app/captions.hpp"
#include "core/text/text.hpp"
#include "ui/board/board.hpp"

namespace hanoi::ui {

void draw_caption(Ui& ui, Rect& area) {
  const Rect remark = ui.narrow ? Rect{} : area.cut_bottom(30);
  Rect line = area.cut_bottom(ui.narrow ? 28 : 32);
  const app::Playback& playback = ui.model.playback;
  const bool changing = playback.playing || playback.running_steps || ui.controls.dragging();
  std::string status = app::caption(ui.model, 20);
  const std::string caption = status;
  if (!changing)
    status += concat(status.ends_with('?') ? " " : ". ", trim(app::spoken_details(ui.model)));
  ui.controls.add({Role::status, line, std::move(status), {}, changing ? Control::quiet : 0U},
                  "status");
  if (!ui.paint.visible(line)) return;

  Type type{Face::bold, ui.narrow ? 17.0F : 22.0F};
  std::string text = caption;
  if (ui.paint.width(text, type) > line.w * 1.15F)
    text = app::caption(ui.model, ui.narrow ? 9 : 12);
  if (const std::string other = app::board_title(ui.model); !other.empty()) text = other;
  while (type.size > 12 && ui.paint.width(text, type) > line.w) --type.size;
  // The pegs' letters are blue, as they are on the board.
  const std::size_t from = text.rfind(" from ");
  const std::size_t pegs_at = from == std::string::npos ? text.size() : from + 6;
  const std::string_view all = text;
  line.cut_left(ui.paint.text(line, all.substr(0, pegs_at), type, ui.theme.text));
  if (pegs_at < text.size()) {
    line.cut_left(ui.paint.text(line, all.substr(pegs_at, 1), type, ui.theme.accent));
    line.cut_left(ui.paint.text(line, " to ", type, ui.theme.text));
    ui.paint.text(line, all.substr(pegs_at + 5), type, ui.theme.accent);
  }
  if (remark.empty()) return;
  // Its last clause goes before its type is made small.
  std::string words = app::remark(ui.model);
  const std::size_t clause = words.rfind(", w");
  if (clause != std::string::npos && ui.paint.width(words, type::label) > remark.w)
    words = words.substr(0, clause) + '.';
  ui.paint.text(remark, words, type::body, ui.theme.muted);
}

}  // namespace hanoi::ui
