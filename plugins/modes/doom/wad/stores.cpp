#include "wad/stores.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/files.hpp"
#include "support/text/text.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <set>
#include <sstream>

namespace doom {
namespace {

using Path = std::filesystem::path;
using Paths = std::vector<Path>;

/// Steam's own folder: as Valve and Debian install it, then Flatpak's and Snap's.
constexpr std::array steam_under_home{
    ".steam/root",
    ".steam/steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    ".var/app/com.valvesoftware.Steam/data/Steam",
    "snap/steam/common/.local/share/Steam",
};
constexpr std::array steam_under_windows{"c/Program Files (x86)/Steam", "c/Program Files/Steam"};

/// Where GOG's installers and launchers put games, a folder for each.
constexpr std::array gog_under_home{"GOG Games", "Games/Heroic", ".wine/drive_c/GOG Games"};
constexpr std::array gog_under_windows{"c/GOG Games", "c/Program Files (x86)/GOG Galaxy/Games"};

/// The only subfolders of a game that are searched, as in "base/wads" and
/// "rerelease/DOOM_Data/StreamingAssets". A Windows drive is slow to read from WSL, and the later
/// Doom games have thousands of files.
constexpr auto ways_to_wads = std::to_array<std::string_view>(
    {"base", "doom ii_data", "doom2", "doom_data", "dos", "finaldoombase", "masterbase", "plutonia",
     "rerelease", "streamingassets", "tnt", "wads"});
constexpr int deepest_wads = 3; // in folders below the game's

/// Sorted. `is_wanted` gets each name in lower case.
template <class Filter>
Paths subfolders(const Path& folder, Filter is_wanted) {
    Paths found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}; entry != end(entry);
         entry.increment(error)) {
        if (is_wanted(support::lower_case(entry->path().filename().string())) &&
            entry->is_directory(error)) {
            found.push_back(entry->path());
        }
    }
    std::ranges::sort(found);
    return found;
}

void add_game_folders(const Path& folder, int depth, Paths& folders) {
    if (depth < deepest_wads) {
        const auto leads_to_wads = [](const std::string& name) {
            return std::ranges::count(ways_to_wads, name) > 0;
        };
        for (const Path& inner : subfolders(folder, leads_to_wads)) {
            add_game_folders(inner, depth + 1, folders);
        }
    }
    folders.push_back(folder);
}

/// Steam on Windows writes "D:\Games", which WSL has as "/mnt/d/Games".
Path mounted(std::string path, const Path& windows_drives) {
    if (windows_drives.empty() || path.size() < 3 || path.compare(1, 2, ":\\") != 0) {
        return path;
    }
    std::ranges::replace(path, '\\', '/');
    return windows_drives / support::lower_case(path.substr(0, 1)) / path.substr(3);
}

/// Steam's own folder, and those in libraryfolders.vdf, on lines such as: "path" "/big/disk"
Paths steam_libraries(const Path& steam, const Path& windows_drives) {
    Paths libraries{steam};
    std::string list;
    try {
        list = support::read_text(steam / "steamapps/libraryfolders.vdf").text;
    } catch (const support::Failure&) {
        return libraries; // The file is Steam's, so its faults are not reported.
    }
    for (const std::string_view line : support::lines_of(list)) {
        std::istringstream words{std::string{line}};
        std::string key;
        std::string value;
        if (words >> std::quoted(key) >> std::quoted(value) && key == "path") {
            libraries.push_back(mounted(value, windows_drives));
        }
    }
    return libraries;
}

template <class Names>
void add_under(const Path& root, const Names& names, Paths& paths) {
    if (root.is_absolute()) {
        for (const char* name : names) {
            paths.push_back(root / name);
        }
    }
}

/// The folders that exist, without duplicates: most of Steam's are symlinks to one another.
Paths distinct_folders(const Paths& paths) {
    Paths folders;
    std::set<Path> seen;
    for (const Path& path : paths) {
        std::error_code error;
        if (is_directory(path, error) && seen.insert(canonical(path, error)).second) {
            folders.push_back(path);
        }
    }
    return folders;
}

} // namespace

Paths store_folders(const StoreRoots& roots) {
    Paths steams;
    add_under(roots.data_home, std::array{"Steam"}, steams);
    add_under(roots.home, steam_under_home, steams);
    add_under(roots.windows_drives, steam_under_windows, steams);

    Paths libraries; // each holds a folder for each game
    for (const Path& steam : distinct_folders(steams)) {
        for (const Path& library : steam_libraries(steam, roots.windows_drives)) {
            libraries.push_back(library / "steamapps/common");
        }
    }
    add_under(roots.home, gog_under_home, libraries);
    add_under(roots.windows_drives, gog_under_windows, libraries);

    Paths folders;
    const auto is_doom = [](const std::string& name) {
        return name.find("doom") != std::string::npos;
    };
    for (const Path& library : distinct_folders(libraries)) {
        for (const Path& game : subfolders(library, is_doom)) {
            add_game_folders(game, 0, folders);
        }
    }
    return folders;
}

} // namespace doom
