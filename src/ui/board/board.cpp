#include "ui/board/board.hpp"

#include <cmath>

#include "app/captions.hpp"
#include "core/text/text.hpp"
#include "ui/board/board_picture.hpp"

namespace hanoi::ui {
namespace {

// The move to trace on the board: a mistake, a hint, or the one that was just made.
struct Traced {
  Move move;
  Colour colour;
  bool made = false;
};

std::optional<Traced> traced_move(const Ui& ui) {
  const app::Derived& derived = ui.derived;
  const app::Motion& motion = ui.model.motion;
  if (ui.session.track() == app::Track::list) {
    const Mistake* const mistake = derived.list->mistake_at(derived.cursor);
    if (mistake != nullptr && mistake->from && mistake->to)
      return Traced{{mistake->disk, *mistake->from, *mistake->to}, ui.theme.error};
  }
  if (ui.model.hand.hint_shown && derived.game->advice().hint)
    return Traced{*derived.game->advice().hint, ui.theme.success};
  if (ui.model.hand.lifted || (motion.progress < 1 && (motion.refused || motion.as_block)))
    return std::nullopt;
  if (motion.progress < 1) return Traced{motion.move, ui.theme.accent, true};
  if (derived.board.move) return Traced{*derived.board.move, ui.theme.accent, true};
  return std::nullopt;
}

void draw_trace(Ui& ui, const BoardLayout& layout, const Traced& traced) {
  const Move move = traced.move;
  if (move.from == move.to) return;
  std::array<Point, 25> arc;
  for (std::size_t i = 0; i < arc.size(); ++i)
    arc[i] = along_arc(layout, move.from, move.to, static_cast<float>(i) / (arc.size() - 1));
  ui.paint.dashed_path(arc, traced.colour, 1.8F);
  ui.paint.arrowhead(arc.back() + Point{0, 9}, arc.back(), traced.colour, 10);
}

// An empty outline shows where the disk was, or where it would go.
void draw_ghost(Ui& ui, const BoardLayout& layout, const Traced& traced) {
  const Move move = traced.move;
  if (move.disk == 0 || move.from == move.to || ui.model.motion.progress < 1) return;
  const Peg peg = traced.made ? move.from : move.to;
  const auto count = static_cast<int>(ui.derived.board.stacks[peg].size());
  const Rect slot = layout.slot(peg, move.disk, count, static_cast<float>(count));
  ui.paint.dashed_outline(slot.inset(0, 1), traced.colour, slot.h * 0.42F);
}

void ring(Ui& ui, const BoardLayout& layout, int disk, Colour colour) {
  if (disk < 1 || disk > std::ssize(ui.derived.board.position) || ui.model.motion.progress < 1)
    return;
  const Rect rect = resting_place(layout, ui.derived.board, disk);
  ui.paint.outline(rect.inset(-3, -2), colour, rect.h * 0.42F + 2, 2);
}

// Beside each peg's share of a range of disks.
void draw_brackets(Ui& ui, const BoardLayout& layout, int first_disk, int last_disk) {
  for (const std::vector<int>& stack : ui.derived.board.stacks) {
    const auto lowest = std::ranges::lower_bound(stack, last_disk, std::greater());
    const auto past = std::ranges::upper_bound(stack, first_disk, std::greater());
    if (lowest >= past) continue;
    const Rect bottom = resting_place(layout, ui.derived.board, *lowest);
    const float top = resting_place(layout, ui.derived.board, *(past - 1)).y + 1;
    const float x = bottom.right() + std::min(7.0F, layout.column(0).w * 0.04F);
    ui.paint.path(std::array{Point{x - 5, top}, Point{x, top}, Point{x, bottom.bottom() - 1},
                             Point{x - 5, bottom.bottom() - 1}},
                  ui.theme.accent, 2);
  }
}

void hover_disk_under_pointer(Ui& ui, const BoardLayout& layout, Peg peg) {
  const std::vector<int>& stack = ui.derived.board.stacks[peg];
  const Point pointer = ui.controls.pointer();
  const auto found = std::ranges::partition_point(
      stack, [&](int disk) { return resting_place(layout, ui.derived.board, disk).y > pointer.y; });
  if (found != stack.end() && resting_place(layout, ui.derived.board, *found).contains(pointer))
    ui.next_hover = {*found, *found};
}

// A press picks a disk up. It is put down by the release, if the pointer has travelled, and
// otherwise by the next press.
void handle_hand(Ui& ui, const BoardLayout& layout, Peg peg, const Response& response,
                 BoardPose& pose) {
  Viewpoint& viewpoint = ui.viewpoint;
  const Point pointer = ui.controls.pointer();
  if (response.pressed) {
    viewpoint.grabbed_at = pointer;
    viewpoint.grabbed_disk = !ui.model.hand.lifted;
  }
  if (response.pressed || response.clicked) return ui.act(app::TouchPeg{peg});
  const Point travel = pointer - viewpoint.grabbed_at;
  if (!viewpoint.grabbed_disk || pose.lifted != peg || std::abs(travel.x) + std::abs(travel.y) < 10)
    return;
  if (response.held) {
    pose.carried_to = pointer;
    ui.redraw = true;
  } else if (response.released) {
    Peg target = peg;
    for (int other = 0; other < ui.session.puzzle.pegs; ++other) {
      if (layout.column(other).contains(pointer)) target = static_cast<Peg>(other);
    }
    ui.act(app::DropDisk{target, true});
  }
}

void draw_peg(Ui& ui, const BoardLayout& layout, Peg peg, bool in_move, BoardPose& pose) {
  const bool playing = ui.session.track() == app::Track::game;
  const std::string letter = concat(peg_letter(peg));
  const Rect column = layout.column(peg);
  const Response response = ui.controls.add(
      {Role::button, column, app::describe_peg(ui.model, peg), {}, playing ? Control::drags : 0U},
      letter);
  if (playing) handle_hand(ui, layout, peg, response, pose);
  if (playing && response.hovered && !response.held)
    ui.paint.fill(column, faded(ui.theme.accent, 0.06F), 10);
  if (!playing && response.hovered) hover_disk_under_pointer(ui, layout, peg);
  if (!playing && response.clicked) ui.act(app::Say{app::describe_peg(ui.model, peg) + '.'});
  ui.paint.text(layout.letter(peg), letter, {Face::bold, std::clamp(column.w * 0.8F, 10.0F, 18.0F)},
                in_move ? ui.theme.accent : ui.theme.muted, Align::centre);
}

// The disks that the page is talking about.
std::pair<int, int> lit_disks(const Ui& ui) {
  if (ui.hover.last_move > 0) return {ui.hover.first_disk, ui.hover.last_disk};
  const app::Derived& derived = ui.derived;
  if (ui.session.page == app::Page::code) {
    const Call call = derived.trace->frame(derived.trace->depth() - 1).call;
    if (call.disks > 0) return {call.offset + 1, call.offset + call.disks};
  } else if (ui.session.page == app::Page::strategy && derived.move) {
    const Call root = root_call(ui.session.puzzle);
    return derived.move->disk <= root.split ? std::pair(1, root.split)
                                            : std::pair(root.split + 1, root.disks);
  }
  return {0, 0};
}

}  // namespace

void draw_board(Ui& ui, const Rect& rect) {
  const app::BoardState& board = ui.derived.board;
  const BoardLayout layout(rect, static_cast<int>(board.position.size()), ui.session.puzzle.pegs);
  const auto [first_lit, last_lit] = lit_disks(ui);
  BoardPose pose{ui.model.motion, ui.model.hand.lifted, {}, first_lit, last_lit};
  const auto traced = traced_move(ui);
  for (int peg = 0; peg < ui.session.puzzle.pegs; ++peg) {
    draw_peg(ui, layout, static_cast<Peg>(peg),
             traced && (traced->move.from == peg || traced->move.to == peg), pose);
  }
  if (!ui.paint.visible(rect)) return;

  if (traced) draw_trace(ui, layout, *traced);
  BoardPicture picture = picture_board(layout, board, pose, ui.theme);
  ui.scene.shapes = std::move(picture.shapes);
  ui.paint.call(ui.scene_callbacks.shapes, ui.scene_callbacks.data);
  for (const auto& [box, disk, size] : picture.labels)
    ui.paint.text(box, concat(disk), {Face::bold, size}, badge_ink, Align::centre);

  if (traced) draw_ghost(ui, layout, *traced);
  if (first_lit > 0 && pose.motion.progress == 1 && layout.column(0).w > 36)
    draw_brackets(ui, layout, first_lit, last_lit);
  if (first_lit == 0) ring(ui, layout, ui.hover.first_disk, ui.theme.accent);
  if (ui.session.page == app::Page::steps && ui.session.step == app::at_the_end && board.move)
    ring(ui, layout, board.move->disk, ui.theme.accent);
  if (ui.session.track() != app::Track::list) return;
  if (const Mistake* const mistake = ui.derived.list->mistake_at(ui.derived.cursor))
    ring(ui, layout, mistake->disk, ui.theme.error);
}

}  // namespace hanoi::ui
