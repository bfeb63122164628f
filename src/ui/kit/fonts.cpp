#include "ui/kit/fonts.hpp"

#include <imgui.h>

#include <cmath>

namespace hanoi::embedded {
extern const std::string_view sans_font, bold_font, mono_font;
}

namespace hanoi::ui {

void load_fonts() {
  for (const std::string_view file :
       {embedded::sans_font, embedded::bold_font, embedded::mono_font}) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                               static_cast<int>(file.size()), 16, &config);
  }
}

ImFont* font_of(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

float imgui_size(Type type, float scale) {
  const float height_in_ems = type.face == Face::mono ? 1.257F : 1.326F;
  return std::max(1.0F, std::round(type.size * height_in_ems * scale));
}

bool can_draw(char32_t letter) {
  return letter <= 0xFFFF && font_of(Face::mono)->IsGlyphInFont(static_cast<ImWchar>(letter));
}

std::string_view mono_font_file() { return embedded::mono_font; }

}  // namespace hanoi::ui
