#include "plugin/archive_choice.hpp"

#include "map/directory.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <algorithm>
#include <set>

namespace doom {
namespace {

/// The words in a file's or a folder's name that mark it as another edition, or as an extra.
constexpr std::string_view marks_of_an_extra =
    "alt alternate alternative backup beta bonus compat coop ctf deathmatch demo demos dev dm dos "
    "eternity extra extras gz gzdoom old optional source sources src test zandronum zdoom";

struct Candidate {
    const WadFile* file = nullptr;
    std::string stem;
    std::set<std::string> maps = {};
    long marks = 0;
    bool is_patch = false;
};

Candidate candidate_for(const WadFile& file) {
    const std::string path = support::lower_case(file.path.string());
    Candidate candidate{&file, std::filesystem::path{path}.stem()};
    candidate.is_patch = is_patch_name(path);
    const std::string inner = path.substr(std::min(path.rfind(".zip/"), path.size()));
    for (const std::string_view word : support::words_of(inner, "/ _-.()[]0123456789")) {
        candidate.marks += std::ranges::count(support::words_of(marks_of_an_extra), word);
    }
    Wad wad;
    wad.add(file);
    for (const auto& [name, lumps] : find_maps(wad)) {
        candidate.maps.insert(name);
    }
    return candidate;
}

/// Whether two WADs have a map in common, or one is for Doom and the other for Doom II.
bool are_rivals(const Candidate& one, const Candidate& other) {
    return !one.maps.empty() && !other.maps.empty() &&
           (naming_of(*one.maps.begin()) != naming_of(*other.maps.begin()) ||
            std::ranges::any_of(one.maps,
                                [&](const std::string& map) { return other.maps.contains(map); }));
}

} // namespace

ArchiveChoice choose_from(const Archive& archive, const std::string& name) {
    constexpr std::size_t most_taken = 64;
    std::vector<Candidate> candidates;
    std::ranges::transform(archive.files, std::back_inserter(candidates), candidate_for);
    std::ranges::stable_sort(candidates, {}, [&](const Candidate& each) {
        return std::tuple{each.is_patch,
                          each.maps.empty(),
                          each.marks,
                          each.stem != support::lower_case(name),
                          -std::ssize(each.maps),
                          std::ranges::distance(each.file->path),
                          each.stem.size()};
    });
    const Candidate main = candidates.front();
    const bool has_own_patch = std::ranges::any_of(
        candidates, [&](const Candidate& each) { return each.is_patch && each.stem == main.stem; });

    ArchiveChoice choice;
    std::vector<Candidate> taken;
    std::set<std::string> stems_left_out;
    for (const Candidate& each : candidates) {
        const bool is_spare_patch = each.is_patch && each.stem != main.stem &&
                                    (has_own_patch || stems_left_out.contains(each.stem));
        if (each.marks > main.marks || is_spare_patch || taken.size() == most_taken ||
            std::ranges::any_of(taken,
                                [&](const Candidate& other) { return are_rivals(each, other); })) {
            choice.left_out.push_back(each.file->path.filename());
            stems_left_out.insert(each.stem);
        } else {
            taken.push_back(each);
        }
    }
    // A texture pack goes under the maps, and what is named after them, such as a fix, over them.
    std::ranges::stable_sort(taken, {}, [&](const Candidate& each) {
        const bool is_main = each.file == main.file;
        return std::tuple{each.is_patch,
                          is_main || (each.maps.empty() && each.stem.starts_with(main.stem)),
                          !is_main};
    });
    for (const Candidate& each : taken) {
        choice.taken.push_back(*each.file);
    }
    return choice;
}

} // namespace doom
