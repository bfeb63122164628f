#include "ui/page/page.hpp"

#include "ui/board/board.hpp"

namespace hanoi::ui {
namespace {

enum TourStop { welcome, board, timeline, panel, tabs };

void point_out(Ui& ui, TourStop stop, const Rect& rect) {
  if (ui.model.tour == stop) ui.paint.outline(rect, ui.theme.accent, 14, 3);
}

void draw_board_card(Ui& ui, const Rect& rect) {
  card(ui, rect);
  Rect area = rect.inset(ui.narrow ? 12 : 24, ui.narrow ? 8 : 16);
  if (!ui.narrow) draw_tour(ui, area);
  if (!ui.narrow && ui.session.embed == 0) {
    draw_peg_choosers(ui, {area.right() - 176, area.y, 184, 36});
    area.cut_top(30);
  }
  draw_caption(ui, area);
  draw_board(ui, area);
  point_out(ui, board, rect);
}

// Returns where a message can go without hiding a control.
Rect draw_side_by_side(Ui& ui, Rect area) {
  const bool roomy = area.h >= 760;
  const float gap = roomy ? 16 : 10;
  area = area.inset(area.w >= 1240 ? 24 : 12, 0);
  area.cut_bottom(roomy ? 24 : 10);
  const Rect top = area;
  draw_header(ui, area);
  point_out(ui, tabs, {top.x - 8, 6, top.w + 16, area.y - 12});

  const Rect transport = area.cut_bottom(transport_height(ui, area.w, !roomy), gap);
  const float panel_width = std::max(area.w * (1 - board_share(ui.session.page)), 540.0F);
  const Rect beside = area.cut_right(panel_width, gap);
  draw_board_card(ui, area);
  draw_panel(ui, beside);
  point_out(ui, panel, beside);
  card(ui, transport);
  draw_transport(ui, transport.inset(roomy ? 24 : 12, 0), !roomy);
  point_out(ui, timeline, transport);
  return area.inset(16, 56);
}

Rect draw_stacked(Ui& ui, Rect area) {
  const Rect transport = area.cut_bottom(transport_height(ui, area.w, true));
  Rect column = ui.controls.begin_scroll(area, "Page").inset(10, 0);
  draw_header(ui, column);
  draw_tour(ui, column);
  const float fitting =
      ui.session.embed != 0 ? column.h - 8 : std::min(column.h * 0.36F, column.w * 0.62F);
  const Rect board_card = column.cut_top(std::max(fitting, 216.0F), 8);
  draw_board_card(ui, board_card);
  const Rect below = draw_panel(ui, column);
  point_out(ui, panel, below);
  ui.controls.end_scroll(below.bottom() + 10, ui.theme.page);

  ui.paint.fill(transport, ui.theme.card);
  ui.paint.fill({transport.x, transport.y, transport.w, 1}, ui.theme.border);
  draw_transport(ui, transport.inset(10, 0), true);
  point_out(ui, timeline, transport);
  return area.inset(18, ui.session.embed != 0 ? 16 : 58);
}

void draw_message(Ui& ui, Rect area) {
  const app::Message& message = ui.model.message;
  if (message.text.empty()) return;
  const float width =
      std::min(ui.paint.width(message.text, type::label) + 1, std::min(area.w, 620.0F) - 68);
  const auto lines = static_cast<float>(ui.paint.wrap(message.text, type::label, width).size());
  const Rect box = Rect::around({area.centre().x, 0}, width + 68, 0)
                       .moved(0, area.y)
                       .cut_top(lines * line_height(type::label) + 22);
  const Colour colour = message.is_error ? ui.theme.error : ui.theme.success;
  ui.paint.fill(box.moved(0, 3).inset(-1), faded(rgb(0), 0.12F), 11);
  ui.paint.fill(box, mix(ui.theme.card, colour, 0.08F), 10);
  ui.paint.outline(box, colour, 10, 1.5F);
  Rect text{box.x + 16, box.y + 11, width, 0};
  // Only bad news is an alert; the status line carries the rest.
  paragraph(ui, text, message.text, type::label, colour, 0,
            message.is_error ? Role::alert : Role::text);
  const Rect close{box.right() - touch_size, box.y, touch_size, touch_size};
  if (button(ui, close.inset(3), "×",
             {.style = Look::bare, .label = "Dismiss", .type = type::title})
          .clicked)
    ui.act(app::Say{});
}

}  // namespace

void draw_page(Ui& ui, const Rect& screen) {
  ui.narrow = screen.w < 900 || screen.h < 520;
  const Rect free = ui.narrow ? draw_stacked(ui, screen) : draw_side_by_side(ui, screen);
  draw_sheet(ui, screen);
  draw_message(ui, free);
}

}  // namespace hanoi::ui
