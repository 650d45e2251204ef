// The status bar along the bottom of the screen.
#pragma once

#include "client/viewer.hpp"
#include "support/text/strings.hpp"
#include "support/ui/art.hpp"

namespace doom {

inline constexpr int hud_rows = 5;

/// Lists the active power-ups and their remaining seconds, at the lower left of the view.
void draw_powers(support::Canvas& view, const Viewer& viewer, const support::Strings& strings);

void draw_hud(support::Canvas& canvas, const Viewer& viewer, const support::Art& face,
              const support::Strings& strings);

} // namespace doom
