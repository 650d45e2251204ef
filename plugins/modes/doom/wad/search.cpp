#include "wad/search.hpp"

#include "support/text.hpp"

#include <cstdlib>
#include <optional>

namespace doom {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view known_iwads = "doom.wad doomu.wad freedoom1.wad doom1.wad doom2.wad "
                                         "freedoom2.wad plutonia.wad tnt.wad";

std::string variable(const char* name, const std::string& fallback = "") {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

std::optional<fs::path> find_in(const fs::path& folder, std::string_view name) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator{folder, ignored}) {
        if (support::upper_case(entry.path().filename().string()) == support::upper_case(name) &&
            entry.is_regular_file(ignored)) {
            return entry.path();
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<fs::path> wad_folders() {
    std::vector<fs::path> folders;
    if (const std::string folder = variable("DOOMWADDIR"); !folder.empty()) {
        folders.emplace_back(folder);
    }
    const std::string wad_path = variable("DOOMWADPATH");
    for (const std::string_view folder : support::words_of(wad_path, ":")) {
        folders.emplace_back(folder);
    }
    const std::string data_path = variable("XDG_DATA_HOME", variable("HOME") + "/.local/share") +
                                  ':' + variable("XDG_DATA_DIRS", "/usr/local/share:/usr/share");
    for (const std::string_view folder : support::words_of(data_path, ":")) {
        folders.push_back(fs::path{folder} / "games/doom");
        folders.push_back(fs::path{folder} / "doom");
    }
    return folders;
}

std::vector<fs::path> find_iwads(std::span<const fs::path> folders) {
    std::vector<fs::path> iwads;
    for (const fs::path& folder : folders) {
        for (const std::string_view name : support::words_of(known_iwads)) {
            if (const auto found = find_in(folder, name)) {
                iwads.push_back(*found);
            }
        }
    }
    return iwads;
}

fs::path locate_wad(const fs::path& name, std::span<const fs::path> folders) {
    std::error_code ignored;
    if (name.has_parent_path() || fs::is_regular_file(name, ignored)) {
        return name;
    }
    std::vector<fs::path> places{"."};
    places.insert(places.end(), folders.begin(), folders.end());
    for (const fs::path& folder : places) {
        for (const char* ending : {"", ".wad"}) {
            if (auto found = find_in(folder, name.string() + ending)) {
                return *found;
            }
        }
    }
    return name;
}

} // namespace doom
