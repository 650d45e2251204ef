// The mode's command-line arguments.
#pragma once

#include "game/level.hpp"

#include <agdoom/mode.h>

#include <filesystem>

namespace doom {

struct Launch {
    /// Throws Failure.
    explicit Launch(const agd_launch& launch);

    std::filesystem::path iwad;
    /// An add-on: a WAD, a DeHackEd patch or a ZIP.
    struct File {
        std::filesystem::path name;
        bool is_patch = false; ///< a flag says so, whatever its name is
    };

    std::vector<File> files;
    bool has_bare_file = false; ///< a WAD was named with no flag, so play skips the title screen
    std::vector<std::string> named_mods; ///< by id; one with a campaign skips the title screen too
    std::string warp;
    std::optional<int> slot; ///< the save slot to load
    std::optional<int> complevel;
    bool replay = false;
    bool headless = false;
    bool check = false;
    LevelSettings settings;
};

} // namespace doom
