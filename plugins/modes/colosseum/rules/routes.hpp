// Draws the routes that a stage offers.
#pragma once

#include "rules/run.hpp"

namespace colosseum {

/// The first stage and the elites' have one. Any other has two or three, of which the first is a
/// plain fight.
std::vector<Route> draw_routes(const Content& content, Run& run);

} // namespace colosseum
