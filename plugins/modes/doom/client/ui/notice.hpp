// A panel that tells the player one thing.
#pragma once

#include "support/ui/canvas.hpp"

namespace doom {

/// A wrapped paragraph, with a fainter line under it.
void draw_notice(support::Canvas& canvas, const std::string& text, const std::string& hint);

} // namespace doom
