// What a map shows at the foot of the view: the time or the monsters that are left, and a boss's
// health.
#pragma once

#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"
#include "world/world.hpp"

namespace doom {

void draw_gauges(support::Canvas& view, const World& world, const support::Strings& strings);

} // namespace doom
