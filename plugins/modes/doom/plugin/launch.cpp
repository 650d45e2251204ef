#include "plugin/launch.hpp"

#include "client/ui/menu_actions.hpp"
#include "map/complevel.hpp"
#include "plugin/archive_choice.hpp"
#include "plugin/iwad.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"
#include "wad/dehacked.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace doom {

using support::Failure;

namespace {

int slot_named(std::string_view text) {
    const std::string word = support::lower_case(text);
    for (const auto& [slot, name] : named_slots) {
        if (word == name) {
            return slot;
        }
    }
    const int slot = support::to_integer(word).value_or(-1);
    if (slot < 0 || slot >= slot_count) {
        throw Failure{
            fmt::format(
                "--load {}: give a slot from 0 to {}, auto or quick; or interrupted or training",
                text, slot_count - 1),
            AGD_FAULT_USAGE};
    }
    return slot;
}

/// The patches that a loose one includes, which must lie beside it.
std::vector<WadFile> includes_of(const WadFile& patch) {
    Wad alone;
    alone.add(patch);
    const Bytes bytes = alone.read("DEHACKED");
    std::vector<WadFile> files;
    const std::vector<std::string> names = included_patches({bytes.begin(), bytes.end()});
    std::error_code ignored;
    for (const auto& entry : names.empty()
                                 ? std::filesystem::directory_iterator{}
                                 : std::filesystem::directory_iterator{
                                       absolute(patch.path, ignored).parent_path(), ignored}) {
        if (is_patch_name(entry.path()) &&
            std::ranges::count(names, support::upper_case(entry.path().filename().string())) > 0) {
            files.emplace_back(entry.path());
        }
    }
    std::ranges::sort(files, {}, [&](const WadFile& file) {
        return std::ranges::find(names, support::upper_case(file.path.filename().string()));
    });
    return files;
}

/// The WADs and patches that a file stands for. Where a ZIP holds alternatives, the player is told
/// which were taken.
std::vector<WadFile> open_add_on(const agd_host* host, const std::filesystem::path& path,
                                 bool is_patch) {
    if (!is_archive(path)) {
        WadFile file{path};
        file.is_patch = file.is_patch || is_patch;
        std::vector<WadFile> files = file.is_patch ? includes_of(file) : std::vector<WadFile>{};
        files.push_back(file);
        return files;
    }
    const ArchiveChoice choice = choose_from(Archive{path}, path.stem());
    if (!choice.left_out.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(choice.taken, std::back_inserter(names),
                               [](const WadFile& file) { return file.path.filename().string(); });
        host->log(host, AGD_LOG_NOTICE,
                  fmt::format("{0}: playing {1}, and not {2}. To play that, name it as {0}/{3}",
                              path.filename().string(), fmt::join(names, " + "),
                              fmt::join(choice.left_out, ", "), choice.left_out.front())
                      .c_str());
    }
    return choice.taken;
}

std::optional<std::filesystem::path> find_iwad_for(std::span<const WadFile> files,
                                                   std::string_view warp,
                                                   std::span<const KnownWad> known,
                                                   InstalledGames& installed) {
    Wad add_ons;
    for (const auto& file : files) {
        add_ons.add(file);
    }
    std::vector<std::filesystem::path> iwads{installed.iwads().begin(), installed.iwads().end()};
    // The remembered IWAD is preferred only if the PWADs have no maps: maps made for Doom II should
    // not be played on TNT just because TNT was played last.
    if (const auto chosen = installed.chosen(); chosen && find_maps(add_ons).empty()) {
        iwads.insert(iwads.begin(), *chosen);
    }
    return iwads.empty() ? std::nullopt : std::optional{choose_iwad(iwads, known, add_ons, warp)};
}

} // namespace

Launch::Launch(const agd_launch& launch) {
    settings.seed = launch.seed;
    for (const agd_argument& argument : std::span{launch.arguments, launch.argument_count}) {
        const std::string_view name = argument.name;
        if (name == "iwad") {
            iwad = argument.value;
        } else if (name == "warp" ||
                   (name == "wad" && support::lower_case(argument.value).ends_with(".toml"))) {
            warp = argument.value;
        } else if (name == "file" || name == "wad" || name == "deh") {
            files.push_back({argument.value, name == "deh"});
            has_bare_file = has_bare_file || name == "wad";
        } else if (name == "mod") {
            named_mods.emplace_back(argument.value);

        } else if (name == "load") {
            slot = slot_named(argument.value);
        } else if (name == "replay") {
            replay = true;
        } else if (name == "headless") {
            headless = true;
        } else if (name == "check") {
            check = true;
        } else if (name == "nomonsters") {
            settings.monsters = false;
        } else if (name == "fast" || name == "respawn") {
            (name == "fast" ? settings.fast : settings.respawn) = true;
        } else if (name == "complevel") {
            complevel = read_complevel(argument.value);
            if (!complevel) {
                throw Failure{fmt::format("--complevel {}: give a number from 0 to 24, or vanilla, "
                                          "boom, mbf or mbf21",
                                          argument.value),
                              AGD_FAULT_USAGE};
            }
        } else if (name == "skill") {
            settings.skill = support::to_integer(argument.value).value_or(0);
            if (settings.skill < 1 || settings.skill > skill_count) {
                throw Failure{fmt::format("--skill {}: give a number from 1 to {}", argument.value,
                                          skill_count),
                              AGD_FAULT_USAGE};
            }
        }
    }
}

Wad open_wads(const agd_host* host, const Launch& launch, std::span<const KnownWad> known,
              InstalledGames& installed) {
    std::vector<WadFile> files;
    if (!launch.iwad.empty()) {
        files = open_add_on(host, installed.locate(launch.iwad), false);
    }
    const std::size_t iwad_files = files.size();
    for (const Launch::File& file : launch.files) {
        std::ranges::copy(open_add_on(host, installed.locate(file.name), file.is_patch),
                          std::back_inserter(files));
    }
    // What --iwad names is the game even if it does not look like one, and is then refused for
    // that.
    const auto candidates = std::span{files}.first(iwad_files > 0 ? iwad_files : files.size());
    const auto game = std::ranges::find_if(candidates, [&](const WadFile& file) {
        return iwad_files == 1 || is_whole_game(file, known);
    });
    std::optional<WadFile> iwad;
    if (game != candidates.end() || iwad_files > 0) {
        const auto place =
            files.begin() + (game != candidates.end() ? game - candidates.begin() : 0);
        iwad = *place;
        files.erase(place);
    }

    std::vector<WadFile> add_ons;
    for (const char* pattern : {"*.wad", "*.deh", "*.bex"}) {
        support::each_asset(host, pattern, [&](const agd_asset& asset) {
            if (asset.origin == AGD_ASSET_MOD) {
                add_ons.emplace_back(asset.path, asset.label).is_patch = is_patch_name(pattern);
            }
        });
    }
    add_ons.insert(add_ons.end(), files.begin(), files.end());
    if (const auto found =
            iwad ? std::nullopt : find_iwad_for(add_ons, launch.warp, known, installed)) {
        iwad.emplace(*found);
    }
    if (!iwad && !files.empty()) {
        throw Failure{fmt::format("{}: an add-on needs an IWAD, and none was found; install "
                                  "freedoom, or name one with --iwad",
                                  files.front().path.string())};
    }

    Wad wad;
    if (iwad) {
        wad.add(*iwad);
        for (const WadFile& file : add_ons) {
            wad.add(file);
        }
        require_fitting_iwad(wad);
    } else if (!add_ons.empty()) {
        host->log(host, AGD_LOG_NOTICE,
                  fmt::format("{} is left out, since an add-on needs an IWAD; install freedoom, or "
                              "name one with --iwad",
                              add_ons.front().path.string())
                      .c_str());
    }
    return wad;
}

} // namespace doom
