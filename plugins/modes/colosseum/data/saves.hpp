// The save format: serializes a run and the player's career to and from JSON.
//
// Every release must load the saves of earlier releases. Items, enemies and classes are saved by
// id, so the assets may gain entries and change their numbers, but must never lose an id. A new key
// or enum name raises the format version, and is read with a fallback.
#pragma once

#include "rules/career.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/files.hpp"
#include "support/text/mods.hpp"

namespace colosseum {

/// Thrown for a save in a newer format, or one that needs a mod. Such a file is not damaged, and
/// must not be overwritten.
struct UnfitSave : support::Failure {
    using Failure::Failure;
};

/// `mods` are those in play that change this game.
std::string write_run(const Run& run, std::span<const support::Mod> mods = {});
std::string write_career(const Career& career);

// These throw Failure, with the file and the cause, if any part of the save is invalid.
std::vector<support::Mod> read_mods_of_run(const support::TextFile& file);
Run read_run(const support::TextFile& file, const Content& content);
Career read_career(const support::TextFile& file);

} // namespace colosseum
