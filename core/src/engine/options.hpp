// What a run has been asked to do. The command line fills these in.
#pragma once

#include "base/size.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace agd {

/// Tells the mode that a script is being played or recorded. There is no --replay flag.
inline constexpr std::string_view replay_argument = "replay";
inline constexpr std::string_view headless_argument = "headless";

/// The name under which the mode gets a file that follows no flag.
inline constexpr const char* bare_file_argument = "wad";
inline constexpr std::array<std::string_view, 4> file_arguments{bare_file_argument, "iwad", "file",
                                                                "deh"};

struct Options {
    std::string mode = "doom";
    std::vector<std::pair<std::string, std::string>> mode_arguments;
    std::uint64_t seed = 1;
    bool draws_seed = false; ///< each launch of a mode gets a fresh one instead

    std::vector<std::string> mods; ///< paths, or the ids or names of installed ones
    bool starts_named_mod = true;  ///< false once the first mode has ended

    std::string config_file;
    std::vector<std::string> overrides; ///< KEY=VALUE
    std::string renderer;
    std::vector<std::string> plugin_folders;
    std::string plugin_to_check; ///< a file, loaded with no plugins but the stock ones
    bool no_sound = false;
    bool no_music = false;

    std::string script;
    std::string record;
    std::string trace;
    std::string screenshot;
    bool headless = false;
    std::optional<Size> size;
};

} // namespace agd
