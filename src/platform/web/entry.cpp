// The functions that the page's script calls. Input comes through here and not through SDL, whose
// handlers would take the browser's own shortcuts, wheel and touches.
#include <SDL.h>
#include <emscripten.h>

#include <utility>

#include "app/link.hpp"
#include "platform/web/host.hpp"
#include "platform/web/mirror.hpp"
#include "platform/window.hpp"
#include "ui/kit/fonts.hpp"

namespace hanoi::platform {
namespace {

// web/module.js lists these in the same order.
enum class Tell { link, file, saved_game, notice, error, copy_failed, first_visit };

struct Page {
  Window window;
  Mirror mirror;
  // The text argument of the next call.
  std::string text;
  int addressed_revision = -1;
  float seconds_unpublished = 0;
  bool input_since_publishing = true;
};

Page& page() {
  static auto* const instance = new Page;
  return *instance;
}

std::string take_text() { return std::exchange(page().text, {}); }

// Done at once, because the browser allows copying and saving only inside the user's own event.
void carry_out_effects() {
  ui::App& app = page().window.app();
  for (const app::Effect& effect : app.take_effects()) {
    if (effect.kind == app::Effect::Kind::save_picture) {
      app.draw_fields(true);
      page().window.frame(0);
      app.draw_fields(false);
    }
    host_effect(static_cast<int>(effect.kind), effect.name.c_str(), effect.text.c_str());
  }
}

void publish(float seconds) {
  Page& self = page();
  const ui::App& app = self.window.app();
  // Moving a hundred elements costs more than drawing the frame, so it waits for a pause.
  self.seconds_unpublished += seconds;
  if (app.busy() && !self.input_since_publishing && self.seconds_unpublished < 0.5F) {
    self.mirror.publish_live(app.controls());
  } else {
    host_appearance(app.zoom(), app.dark());
    self.mirror.publish(app.controls());
    self.seconds_unpublished = 0;
    self.input_since_publishing = false;
  }
  if (!app.busy() && self.addressed_revision != app.model().revision) {
    self.addressed_revision = app.model().revision;
    const app::Address address = app::address_of(app.model().session);
    host_address(address.link.c_str(), address.everything.c_str());
  }
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE bool hanoi_start() {
  // The canvas never has the focus, so SDL hears no keys and cancels none.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  return SDL_VideoInit(nullptr) == 0 && page().window.open(nullptr, 1, 1, 0);
}

EMSCRIPTEN_KEEPALIVE char* hanoi_text(int bytes) {
  page().text.resize(static_cast<std::size_t>(bytes));
  return page().text.data();
}

EMSCRIPTEN_KEEPALIVE const char* hanoi_font() { return ui::mono_font_file().data(); }
EMSCRIPTEN_KEEPALIVE int hanoi_font_size() { return static_cast<int>(ui::mono_font_file().size()); }

EMSCRIPTEN_KEEPALIVE void hanoi_screen(float width, float height, float pixel_ratio, bool dark,
                                       bool reduced_motion) {
  page().window.app().set_screen({width, height, pixel_ratio, dark, true});
  page().window.app().dispatch(app::ReduceMotion{reduced_motion});
  page().input_since_publishing = true;
}

// Returns whether the app used the event, so that the browser should not.
EMSCRIPTEN_KEEPALIVE bool hanoi_event(ui::Event::Kind kind, ui::ControlId target, float x, float y,
                                      float amount) {
  const bool used = page().window.app().handle({kind, target, {x, y}, amount, take_text()});
  if (kind != ui::Event::Kind::pointer_move) page().input_since_publishing = true;
  carry_out_effects();
  return used;
}

EMSCRIPTEN_KEEPALIVE void hanoi_tell(Tell what) {
  ui::App& app = page().window.app();
  switch (what) {
    case Tell::link: app.dispatch(app::OpenLink{take_text()}); break;
    case Tell::file: app.dispatch(app::OpenFile{take_text()}); break;
    case Tell::saved_game: app.dispatch(app::RememberGame{take_text()}); break;
    case Tell::notice: app.dispatch(app::Say{take_text(), false}); break;
    case Tell::error: app.dispatch(app::Say{take_text(), true}); break;
    case Tell::copy_failed: app.dispatch(app::CopyFailed{take_text()}); break;
    case Tell::first_visit: app.dispatch(app::Tour{0}); break;
  }
  page().input_since_publishing = true;
  carry_out_effects();
}

// Returns whether another frame is wanted.
EMSCRIPTEN_KEEPALIVE bool hanoi_frame(float seconds) {
  page().window.frame(seconds);
  publish(seconds);
  return page().window.app().wants_frame();
}

EMSCRIPTEN_KEEPALIVE bool hanoi_wants_frame() { return page().window.app().wants_frame(); }

EMSCRIPTEN_KEEPALIVE void hanoi_context_lost() { page().window.forget_device_objects(); }

}  // extern "C"

}  // namespace hanoi::platform
