// Where the game's own files and the player's files are.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace agd {

struct Paths {
    std::vector<std::filesystem::path> stock_plugins;
    std::filesystem::path assets;

    // The player's agdoom folders, by the XDG rules. Empty when there is no home.
    std::filesystem::path config;
    std::filesystem::path data;
    std::filesystem::path state;

    /// For the program at `executable`, installed under any prefix or still in its build tree.
    static Paths around(const std::filesystem::path& executable);
};

/// An environment variable, or "" if it is not set.
std::string environment(const char* name);

/// The path with a leading ~ replaced by the home folder.
std::filesystem::path expand_home(std::string_view path);

} // namespace agd
