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
    try {
        Wad wad;
        wad.add(file);
        for (const auto& [name, lumps] : find_maps(wad)) {
            candidate.maps.insert(name);
        }
    } catch (const support::Failure&) {
        candidate.maps.clear(); // A broken file is an error only if it is taken.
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

/// The likeliest to be the add-on itself comes first.
std::vector<Candidate> rank_candidates(const Archive& archive) {
    const std::string name = support::lower_case(archive.zip.stem().string());
    std::vector<Candidate> candidates;
    std::ranges::transform(archive.files, std::back_inserter(candidates), candidate_for);
    std::ranges::stable_sort(candidates, {}, [&](const Candidate& each) {
        return std::tuple{
            each.is_patch,     each.maps.empty(),      each.marks,
            each.stem != name, -std::ssize(each.maps), std::ranges::distance(each.file->path),
            each.stem.size()};
    });
    return candidates;
}

/// Whether a file is another edition's copy of one that lies beside the main WAD.
bool is_copy(const Candidate& one, const Candidate& main, std::span<const Candidate> all) {
    const std::filesystem::path twin = main.file->path.parent_path() / one.file->path.filename();
    return twin != one.file->path && std::ranges::any_of(all, [&](const Candidate& other) {
               return other.file->path == twin;
           });
}

} // namespace

ArchiveChoice choose_from(const Archive& archive) {
    constexpr std::size_t most_taken = 64;
    std::vector<Candidate> candidates = rank_candidates(archive);
    const Candidate usual = candidates.front();
    if (const auto named = std::ranges::find(candidates, archive.named, &Candidate::file);
        named != candidates.end() && !named->maps.empty()) {
        std::rotate(candidates.begin(), named, named + 1);
    }
    const Candidate main = candidates.front();
    const auto has_patch = [&](const std::string& stem) {
        return std::ranges::any_of(
            candidates, [&](const Candidate& each) { return each.is_patch && each.stem == stem; });
    };
    const std::string patch_stem = has_patch(main.stem) ? main.stem : usual.stem;

    ArchiveChoice choice;
    std::vector<Candidate> taken;
    std::set<std::string> stems_left_out;
    for (const Candidate& each : candidates) {
        const bool is_its_patch = each.is_patch && each.stem == patch_stem;
        const bool is_spare_patch = each.is_patch && !is_its_patch &&
                                    (has_patch(patch_stem) || stems_left_out.contains(each.stem));
        const bool is_extra =
            each.marks > (is_its_patch ? std::max(main.marks, usual.marks) : usual.marks);
        if (each.file != archive.named &&
            (is_extra || is_spare_patch || is_copy(each, main, candidates) ||
             taken.size() >= most_taken || std::ranges::any_of(taken, [&](const Candidate& other) {
                 return are_rivals(each, other);
             }))) {
            choice.left_out.push_back(archive.name_of(*each.file));
            stems_left_out.insert(each.stem);
        } else {
            taken.push_back(each);
        }
    }
    // A texture pack goes under the maps, and what is named after them, such as a fix, over them.
    std::ranges::stable_sort(taken, {}, [&](const Candidate& each) {
        const bool is_main = each.file == main.file;
        return std::tuple{each.is_patch, each.file == archive.named && !is_main,
                          is_main || (each.maps.empty() && each.stem.starts_with(main.stem)),
                          !is_main};
    });
    for (const Candidate& each : taken) {
        choice.taken.push_back(*each.file);
    }
    return choice;
}

} // namespace doom
