#include "ui/kit/fonts.hpp"

#include <imgui.h>

#include <cmath>

namespace hanoi::embedded {
extern const std::string_view sans_font, bold_font, mono_font;
}

namespace hanoi::ui {

void load_fonts() {
  const auto add = [](std::string_view file, bool as_fallback) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = as_fallback;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                               static_cast<int>(file.size()), 16, &config);
  };
  add(embedded::sans_font, false);
  // Users' letters turn up in sentences too, and only this face has the rarer ones.
  add(embedded::mono_font, true);
  add(embedded::bold_font, false);
  add(embedded::mono_font, false);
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
