#include "plugin/launch.hpp"

#include "client/ui/menu_actions.hpp"
#include "plugin/iwad.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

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
        } else if (name == "file" || name == "wad") {
            files.emplace_back(argument.value);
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
    std::vector<std::filesystem::path> files;
    files.reserve(launch.files.size());
    for (const auto& file : launch.files) {
        files.push_back(installed.locate(file));
    }
    const auto is_game = [&](const auto& file) { return is_whole_game(file, known); };
    std::optional<std::filesystem::path> iwad;
    if (!launch.iwad.empty()) {
        iwad = installed.locate(launch.iwad);
    } else if (const auto named = std::ranges::find_if(files, is_game); named != files.end()) {
        iwad = *named;
        files.erase(named);
    }

    std::vector<WadFile> add_ons;
    support::each_asset(host, "*.wad", [&](const agd_asset& asset) {
        if (asset.origin == AGD_ASSET_MOD) {
            add_ons.emplace_back(asset.path, asset.label);
        }
    });
    for (const auto& file : files) {
        add_ons.emplace_back(file);
    }
    if (!iwad) {
        iwad = find_iwad_for(add_ons, launch.warp, known, installed);
    }
    if (!iwad && !files.empty()) {
        throw Failure{fmt::format("{}: an add-on needs an IWAD, and none was found; install "
                                  "freedoom, or name one with --iwad",
                                  files.front().string())};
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
