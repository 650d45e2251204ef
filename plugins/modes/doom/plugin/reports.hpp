// What the mode writes for --trace and --check.
#pragma once

#include "game/game.hpp"
#include "plugin/launch.hpp"
#include "plugin/name_check.hpp"

#include <agdoom/host.h>

namespace doom {

/// The game's state for --trace, as a JSON object on one line.
std::string trace_line(const Game& game, std::size_t player, bool at_title);

/// All the maps but the episodes' or, if the command line names a text map or a mod that has some,
/// only those.
std::vector<std::string> levels_to_check(const Launch& launch, const MapCatalog& maps);

/// Loads each level for --check, and returns a summary. A level's flaws are logged as warnings, and
/// a failure to load as an error.
std::string check_levels(const agd_host* host, const Content& content,
                         const LevelSettings& settings, std::span<const std::string> levels,
                         NameCheck& names, bool json);

/// Logs a map's flaws as warnings. The core drops repeats.
void log_flaws(const agd_host* host, const Map& map);

} // namespace doom
