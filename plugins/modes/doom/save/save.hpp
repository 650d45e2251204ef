// A whole save: its format version, its checksum, the WADs that it needs, and the game.
#pragma once

#include "game/game.hpp"

namespace doom {

inline constexpr int save_version = 1;

/// What a list of saves shows.
struct SaveSummary {
    std::string level;
    int skill = 0;
    int ticks = 0; ///< in the level
};

/// The game does not change. It is not const only because reading shares its code with writing.
std::string write_save(Game& game, std::span<const Fingerprint> wads);

/// Throws Failure with the cause: damage, a newer format, other WADs or a missing plugin.
std::unique_ptr<Game> read_save(std::string_view text, const Content& content,
                                std::span<const Fingerprint> wads);

/// Throws Failure if it is damaged or too new.
SaveSummary summarize_save(std::string_view text);

} // namespace doom
