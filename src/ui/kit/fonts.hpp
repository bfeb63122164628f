// The three embedded faces.
#pragma once

#include <string_view>

#include "ui/kit/theme.hpp"

struct ImFont;

namespace hanoi::ui {

// Call once for each ImGui context.
void load_fonts();
ImFont* font_of(Face face);
// ImGui sizes a font from ascender to descender, not by its em.
float imgui_size(Type type, float scale);
bool can_draw(char32_t letter);
// The font file of the monospace face, which the page's text fields share.
std::string_view mono_font_file();

}  // namespace hanoi::ui
