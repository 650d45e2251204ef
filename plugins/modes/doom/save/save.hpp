// A whole save: its format version, its checksum, the WADs that it needs, and the game.
//
// Every release opens the saves of all those before it. So a name that a save can hold is never
// changed or taken away: a key, a kind of thing, an effect, a member of an enum, or a key of a text
// map. A new field needs only a default that suits an old game.
#pragma once

#include "game/game.hpp"
#include "save/fingerprints.hpp"
#include "support/abi/plugin.hpp"

namespace doom {

/// Raised by any release that adds a name to saves, so that earlier ones refuse them as newer.
inline constexpr int save_version = 2;

/// What a list of saves shows.
struct SaveSummary {
    std::string level;
    int skill = 0;
    int ticks = 0; ///< in the level
    std::vector<Fingerprint> wads = {};
};

/// The save is sound, but its map is not the one that is loaded under that name.
struct MapChanged : support::Failure {
    using Failure::Failure;
};

/// The game does not change. It is not const only because reading shares its code with writing.
std::string write_save(Game& game, std::span<const Fingerprint> wads);

/// Throws MapChanged, or Failure with the cause: damage, a newer format, a missing map or plugin.
std::unique_ptr<Game> read_save(std::string_view text, const Content& content,
                                std::span<const Fingerprint> wads,
                                Resume resume = Resume::where_saved);

/// Whether a later release wrote it.
bool is_newer_save(std::string_view text);

/// Throws Failure if it is damaged or too new.
SaveSummary summarize_save(std::string_view text);

/// The same from the first and last few kilobytes alone. Nothing if these do not tell, as when an
/// editor has reformatted the file.
std::optional<SaveSummary> summarize_save(std::string_view head, std::string_view tail);

} // namespace doom
