// What the mode writes for --trace and --check.
#pragma once

#include "game/game.hpp"

#include <agdoom/host.h>

namespace doom {

/// A JSON object on one line.
std::string trace_line(const Game& game, std::size_t player, bool at_title);

/// Loads each level, and logs its flaws as warnings or, if it does not load, an error.
std::string check_levels(const agd_host* host, const Content& content,
                         const LevelSettings& settings, std::span<const std::string> levels,
                         bool json);

/// As warnings, which the core logs only once each.
void log_flaws(const agd_host* host, const Map& map);

} // namespace doom
