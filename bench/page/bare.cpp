// The baseline page: ImGui on SDL2 with one slider, built with the same libraries and flags as
// ours.
#include <GLES3/gl3.h>
#include <SDL.h>
#include <emscripten.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "ui/kit/fonts.hpp"

extern "C" {

EMSCRIPTEN_KEEPALIVE void bare_start(int width, int height) {
  SDL_VideoInit(nullptr);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  SDL_GL_CreateContext(SDL_CreateWindow("Bare", 0, 0, width, height, SDL_WINDOW_OPENGL));
  ImGui::CreateContext();
  ImGui_ImplOpenGL3_Init("#version 300 es");
  hanoi::ui::load_fonts();
  ImGui::GetIO().DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
}

EMSCRIPTEN_KEEPALIVE void bare_frame() {
  ImGuiIO& io = ImGui::GetIO();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_MOUSEMOTION) {
      io.AddMousePosEvent(static_cast<float>(event.motion.x), static_cast<float>(event.motion.y));
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
      io.AddMouseButtonEvent(0, event.type == SDL_MOUSEBUTTONDOWN);
    }
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("Bare", nullptr, ImGuiWindowFlags_NoDecoration);
  static int move = 0;
  ImGui::SliderInt("Move", &move, 0, 511);
  ImGui::End();
  ImGui::Render();
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}
}
