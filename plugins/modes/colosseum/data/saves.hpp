// A run and the player's record, as JSON.
//
// Every release opens the saves of those before it. Items, enemies and classes are named by id, so
// the assets may gain entries and change their numbers, but must never lose an id. A new key or a
// new name raises the version, and is read with a fallback.
#pragma once

#include "rules/career.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/files.hpp"

namespace colosseum {

/// A save of a later version than this agdoom's. It is not damaged, and must not be written over.
struct LaterSave : support::Failure {
    using Failure::Failure;
};

std::string write_run(const Run& run);
std::string write_career(const Career& career);

// These throw Failure, with the file and the cause, for anything that is not wholly sound.
Run read_run(const support::TextFile& file, const Content& content);
Career read_career(const support::TextFile& file);

} // namespace colosseum
