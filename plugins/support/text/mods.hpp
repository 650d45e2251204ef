// The mods as the core lists them, and how a save's mods differ from those in play.
#pragma once

#include <agdoom/ext/mods.h>

#include <span>
#include <string>
#include <vector>

namespace support {

/// A copy of agd_mod. A save records the first four.
struct Mod {
    std::string id;
    std::string name;
    std::string version;
    std::string checksum;

    std::string description = {};
    std::string start = {};
    std::string folders = {};
    std::string problem = {};
    std::string needs = {};
    std::string own_plugins = {};
    bool is_in_play = false;
    bool is_episode = false;

    /// Whether this is the other mod, even if it has been renamed, or is another version.
    [[nodiscard]] bool is_same_as(const Mod& other) const;
};

std::vector<Mod> mods_in_play(const agd_host* host);

/// The mods in play, and then the other installed ones. This looks through them all on disk.
std::vector<Mod> all_mods(const agd_host* host);

/// Names the `saved` mods that are not in play, and says what to do; or "" if there is none.
std::string missing_mods(std::span<const Mod> saved, std::span<const Mod> in_play);

/// Names the mods that have changed or been added since a save; or "" if there is none.
std::string changed_mods(std::span<const Mod> saved, std::span<const Mod> in_play);

} // namespace support
