// A mod: its files, and what its mod.toml says.
#pragma once

#include "config/setting.hpp"
#include "mods/mod_files.hpp"

namespace agd {

struct Mod {
    std::string id;
    std::filesystem::path place;

    /// Why it cannot be played, or "". With a problem, any of the rest may be missing.
    std::string problem = {};
    std::shared_ptr<const ModFiles> files = {};
    TextList warnings = {};

    std::string name = {};
    std::string description = {};
    std::string version = {};
    std::string start = {};
    bool is_episode = false; ///< it is in play whenever it is installed
    TextList needs = {};     ///< the ids of the mods that it builds on
    TextList plugins = {};   ///< the ids that it needs, and turns on
    TextList disabled = {};  ///< the ids that it turns off

    std::string checksum = {}; ///< only once it is in play

    /// The folders at its top, in order.
    [[nodiscard]] TextList folders() const;
};

/// Whether a file on the command line is meant as a mod: a folder, a ZIP or a mod.toml.
bool looks_like_mod(const std::filesystem::path& place);

/// Whether it is a readable ZIP with no manifest in it, which is then for the mode to open.
bool is_zip_of_other_files(const std::filesystem::path& place);

/// Never throws: what goes wrong becomes the mod's `problem`.
Mod read_mod(std::filesystem::path place);

} // namespace agd
