// A message box.
#pragma once

#include "support/ui/canvas.hpp"

namespace doom {

/// Draws `text` as a wrapped paragraph, with `hint` in a fainter colour under it.
void draw_notice(support::Canvas& canvas, const std::string& text, const std::string& hint);

} // namespace doom
