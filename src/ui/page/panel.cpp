#include "app/typing.hpp"
#include "core/text/text.hpp"
#include "ui/page/page.hpp"
#include "ui/views.hpp"

namespace hanoi::ui {
namespace {

using app::Page;

// In the order of Page.
constexpr std::array<void (*)(Ui&, Rect&), app::pages.size()> page_views{
    draw_steps,  draw_orders,    draw_table,    draw_why,      draw_rules, draw_code,
    draw_tree,   draw_proof,     draw_programs, draw_strategy, draw_plots, draw_formula,
    draw_counts, draw_triangles, draw_game,     draw_map,      draw_check};

void draw_heading(Ui& ui, Rect row) {
  const app::PageInfo& current = app::info(ui.session.page);
  const float padding = ui.narrow || row.w < 560 ? 8 : 11;
  const auto width_of = [&](const app::PageInfo& page) {
    return page.view == current.view ? ui.paint.width(page.tab, type::label) + 2 * padding : 0;
  };
  float width = 0;
  for (const app::PageInfo& page : app::pages) width += width_of(page);
  if (width == width_of(current)) width = 0;

  const bool titled = row.w - width > 170 || width == 0;
  const Rect title = row.cut_left(titled ? row.w - width : 1, titled ? padding : 0);
  if (titled) ui.paint.text(title, current.title, type::title, ui.theme.text);
  ui.controls.add({Role::heading, title, std::string(current.title)}, "title");
  if (width == 0) return;
  // Alone on their row, the tabs share all of it.
  const float stretch = titled ? 1 : row.w / width;
  ui.controls.begin_group(Role::tab_list, {row.x, row.y, width * stretch, row.h}, "Pages");
  for (const app::PageInfo& page : app::pages) {
    if (page.view != current.view) continue;
    const Rect tab = row.cut_left(width_of(page) * stretch);
    const bool selected = &page == &current;
    const Response response = ui.controls.add(
        {Role::tab, tab, std::string(page.tab), {}, selected ? Control::selected : 0U});
    if (response.clicked) ui.act(app::ShowPage{static_cast<Page>(&page - app::pages.data())});
    ui.paint.text(tab, page.tab, {selected ? Face::bold : Face::sans, 16},
                  selected || response.hovered ? ui.theme.accent : ui.theme.muted, Align::centre);
    if (selected)
      ui.paint.fill({tab.x + padding - 2, tab.bottom() - 7, tab.w - 2 * padding + 4, 2},
                    ui.theme.accent);
  }
  ui.controls.end_group();
}

void offer_three_pegs(Ui& ui, Rect& area) {
  const app::View view = ui.session.view();
  subheading(ui, area, "This page needs three pegs");
  prose(ui, area,
        view == app::View::rewrite
            ? "The recipe reads one bit for each disk, because on three pegs each extra disk "
              "doubles the solution. With more pegs it does not."
        : view == app::View::recursion
            ? "The proof rests on there being only one place for the smaller disks to wait. With "
              "more pegs they can spread out, and the shortest solution is no longer unique."
        : view == app::View::iteration
            ? "Rohl's programs stand the pegs in a circle, where a direction names both of the "
              "others. That works only with three."
            : "Three pegs give the three corners of the triangle. With more, the positions no "
              "longer lie flat.");
  if (Flow(ui, area).button("Switch to three pegs", {Look::primary}))
    ui.act(app::SetPuzzle{app::with_pegs(ui.session.puzzle, 3)});
}

void draw_body(Ui& ui, Rect& area) {
  if (!ui.session.page_applies()) return offer_three_pegs(ui, area);
  page_views[static_cast<std::size_t>(ui.session.page)](ui, area);
}

}  // namespace

Rect draw_panel(Ui& ui, const Rect& rect) {
  if (ui.narrow) {
    // The card lies under its content, so it is drawn as tall as the last pass found that to be.
    float& height = ui.viewpoint.panel_height;
    card(ui, {rect.x, rect.y, rect.w, height});
    Rect area{rect.x + 12, rect.y + 2, rect.w - 24, 460};
    draw_heading(ui, area.cut_top(touch_size, 4));
    draw_body(ui, area);
    if (std::abs(area.y + 4 - rect.y - height) > 0.5F) ui.controls.mark_stale();
    height = area.y + 4 - rect.y;
    return {rect.x, rect.y, rect.w, height};
  }
  card(ui, rect);
  Rect area = rect.inset(24, 10);
  draw_heading(ui, area.cut_top(touch_size, 6));
  const Rect footer = area.cut_bottom(step_bar_height(ui));
  Rect content =
      ui.controls.begin_scroll(area.inset(-20, 0), app::info(ui.session.page).title).inset(20, 2);
  draw_body(ui, content);
  ui.controls.end_scroll(content.y - 6, ui.theme.card);
  if (!footer.empty()) draw_step_bar(ui, footer);
  return rect;
}

}  // namespace hanoi::ui
