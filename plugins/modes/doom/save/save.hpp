// A whole save: its format version, its checksum, the WADs and mods that it needs, and the game.
//
// Every release loads the saves of all earlier ones. So a name that a save can hold is never
// changed or removed: a JSON key, a thing type, an effect in specials.toml, a member of an enum, or
// a key of a text map. A new field needs only a default that suits an old save.
#pragma once

#include "game/game.hpp"
#include "save/fingerprints.hpp"
#include "support/abi/plugin.hpp"

namespace doom {

/// Raise this in a release that adds a name to saves, so that earlier ones refuse them as newer.
inline constexpr int save_version = 2;

/// What a list of saves shows.
struct SaveSummary {
    std::string level;
    int skill = 0;
    int ticks = 0; ///< in the level
    std::vector<Fingerprint> wads = {};
    std::string name = {};
    std::vector<support::Mod> campaigns = {}; ///< its mods that have maps
};

/// The save is valid, but the loaded map of that name differs from the one that it was made on.
struct MapChanged : support::Failure {
    using Failure::Failure;
};

/// Copies what a save needs, which is quick. The function that it returns makes the save's text,
/// which in a crowd is not, and may be called on any thread while the game goes on.
std::function<std::string()> prepare_save(Game& game, std::span<const Fingerprint> wads,
                                          const std::string& name);

/// Does not change the game, which is non-const only because reading and writing share their code.
std::string write_save(Game& game, std::span<const Fingerprint> wads, const std::string& name = "");

/// Throws MapChanged, or Failure with the cause: damage, a newer format, a missing map, mod or
/// plugin. What differs but does not stop the load, such as a changed mod, goes into `remarks`.
std::unique_ptr<Game> read_save(std::string_view text, const Content& content,
                                std::span<const Fingerprint> wads,
                                Resume resume = Resume::where_saved,
                                std::vector<std::string>* remarks = nullptr);

/// Whether a later release wrote the save.
bool is_newer_save(std::string_view text);

/// Throws Failure if the save is damaged or too new.
SaveSummary summarize_save(std::string_view text);

/// Summarizes a save from only its first and last few kilobytes. Returns nothing if those are not
/// enough, as when an editor has reformatted the file.
std::optional<SaveSummary> summarize_save(std::string_view head, std::string_view tail);

} // namespace doom
