#include "wad/search.hpp"

#include "support/text/text.hpp"
#include "wad/archive.hpp"
#include "wad/stores.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <ranges>

namespace doom {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name, const std::string& fallback = "") {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

/// The matching files, sorted. Names are tested first, to avoid a stat call for every file.
std::vector<fs::path> files_in(const fs::path& folder, const auto& is_wanted) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; entry != end(entry); entry.increment(error)) {
        if (is_wanted(entry->path()) && entry->is_regular_file(error)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::optional<fs::path> find_in(const fs::path& folder, std::string_view name) {
    const auto files = files_in(folder, [wanted = support::upper_case(name)](const fs::path& file) {
        return support::upper_case(file.filename().string()) == wanted;
    });
    return files.empty() ? std::nullopt : std::optional{files.front()};
}

/// The rank of the known IWAD that has this file name, or 0.
int rank_by_name(const fs::path& file, std::span<const KnownWad> known) {
    if (support::lower_case(file.extension().string()) != ".wad") {
        return 0;
    }
    const auto found = std::ranges::find_if(
        known, [&](const KnownWad& each) { return each.is_iwad() && each.is_named(file); });
    return found != known.end() ? found->rank : 0;
}

} // namespace

std::vector<fs::path> wad_folders() {
    std::vector<fs::path> folders{"."};
    if (const std::string folder = variable("DOOMWADDIR"); !folder.empty()) {
        folders.emplace_back(folder);
    }
    const std::string wad_path = variable("DOOMWADPATH");
    for (const std::string_view folder : support::words_of(wad_path, ":")) {
        folders.emplace_back(folder);
    }
    const std::string data_home = variable("XDG_DATA_HOME", variable("HOME") + "/.local/share");
    const std::string data_path =
        data_home + ':' + variable("XDG_DATA_DIRS", "/usr/local/share:/usr/share");
    for (const std::string_view folder : support::words_of(data_path, ":")) {
        folders.push_back(fs::path{folder} / "games/doom");
        folders.push_back(fs::path{folder} / "doom");
    }
    const char* windows_drives = variable("WSL_DISTRO_NAME").empty() ? "" : "/mnt";
    std::ranges::move(store_folders({variable("HOME"), data_home, windows_drives}),
                      std::back_inserter(folders));
    return folders;
}

std::vector<fs::path> find_iwads(std::span<const fs::path> folders,
                                 std::span<const KnownWad> known) {
    std::multimap<int, fs::path> by_rank;
    for (const fs::path& folder : folders) {
        const auto is_iwad = [&](const fs::path& file) { return rank_by_name(file, known) > 0; };
        for (const fs::path& file : files_in(folder, is_iwad)) {
            // Freedoom is often symlinked as doom2.wad, so rank a link by its target's name.
            std::error_code not_a_link;
            const int rank = rank_by_name(fs::read_symlink(file, not_a_link), known);
            by_rank.emplace(rank > 0 ? rank : rank_by_name(file, known), file);
        }
    }
    std::vector<fs::path> iwads;
    for (const auto& entry : by_rank) {
        iwads.push_back(entry.second);
    }
    return iwads;
}

std::vector<fs::path> find_add_ons(std::span<const fs::path> folders,
                                   std::span<const KnownWad> known) {
    // Each ZIP has to be opened, and the current folder may be full of downloads.
    int zips_left = 200;
    const auto is_add_on = [&](const fs::path& file) {
        const std::string name = support::lower_case(file.filename().string());
        // Ports keep their own resources beside the games.
        const bool is_a_ports =
            name.starts_with("prboom") || name.starts_with("dsda-doom") || name.starts_with('.');
        return !is_a_ports && (name.ends_with(".zip") ||
                               (name.ends_with(".wad") && rank_by_name(file, known) == 0));
    };
    std::map<std::string, fs::path> by_name;
    for (const fs::path& folder : folders) {
        for (const fs::path& file : files_in(folder, is_add_on)) {
            if (std::error_code ignored;
                !is_archive(file) || (zips_left-- > 0 && holds_add_on(file))) {
                by_name.emplace(support::lower_case(file.filename().string()),
                                absolute(file, ignored).lexically_normal());
            }
        }
    }
    std::vector<fs::path> files;
    std::ranges::copy(by_name | std::views::values, std::back_inserter(files));
    return files;
}

fs::path locate_wad(const fs::path& name, std::span<const fs::path> folders, bool is_patch) {
    std::error_code ignored;
    if (name.has_parent_path() || fs::is_regular_file(name, ignored)) {
        return name;
    }
    for (const fs::path& folder : folders) {
        for (const char* ending :
             is_patch ? std::array{"", ".deh", ".bex"} : std::array{"", ".wad", ".zip"}) {
            if (auto found = find_in(folder, name.string() + ending)) {
                return *found;
            }
        }
    }
    return name;
}

} // namespace doom
