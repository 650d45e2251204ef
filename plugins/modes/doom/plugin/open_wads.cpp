#include "plugin/open_wads.hpp"

#include "client/ui/menu_actions.hpp"
#include "plugin/archive_choice.hpp"
#include "plugin/iwad.hpp"
#include "plugin/mod_content.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"
#include "wad/dehacked.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace doom {

using support::Failure;

namespace {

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
    const Archive archive{path};
    const ArchiveChoice choice = choose_from(archive);
    if (!choice.left_out.empty() && archive.named == nullptr) {
        std::vector<std::string> names;
        std::ranges::transform(choice.taken, std::back_inserter(names),
                               [&](const WadFile& file) { return archive.name_of(file); });
        host->log(host, AGD_LOG_NOTICE,
                  fmt::format("{0}: playing {1}, and not {2}. To play that, name it as {0}/{3}",
                              path.filename().string(), fmt::join(names, " + "),
                              fmt::join(choice.left_out, ", "), choice.left_out.front())
                      .c_str());
    }
    return choice.taken;
}

/// An episode is in play in every game, so it may bring nothing that would change another.
std::vector<WadFile> files_of_mods(const agd_host* host, std::span<const support::Mod> mods) {
    std::vector<WadFile> files;
    for (const char* pattern : {"*.wad", "*.deh", "*.bex"}) {
        support::each_asset(host, pattern, [&](const agd_asset& asset) {
            const auto mod = std::ranges::find(mods, asset.mod, &support::Mod::id);
            if (mod != mods.end() && mod->is_episode) {
                host->log(host, AGD_LOG_WARNING,
                          fmt::format("{} is left out, since an episode may not change other games",
                                      asset.label)
                              .c_str());
            } else if (asset.origin == AGD_ASSET_MOD) {
                files.emplace_back(asset.path, asset.label).is_patch = is_patch_name(pattern);
            }
        });
    }
    return files;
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

Wad open_wads(const agd_host* host, const Launch& launch, std::span<const support::Mod> mods,
              std::span<const KnownWad> known, InstalledGames& installed) {
    std::vector<WadFile> files;
    if (!launch.iwad.empty()) {
        files = open_add_on(host, installed.locate(launch.iwad), false);
    }
    const std::size_t iwad_files = files.size();
    for (const Launch::File& file : launch.files) {
        std::ranges::copy(
            open_add_on(host, installed.locate(file.name, file.is_patch), file.is_patch),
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

    std::vector<WadFile> add_ons = files_of_mods(host, mods);
    add_ons.insert(add_ons.end(), files.begin(), files.end());
    const bool warps_to_wad =
        std::ranges::any_of(map_names_meant_by(launch.warp), [](const std::string& name) {
            return naming_of(name) != Naming::other;
        });
    if (const auto found =
            iwad ? std::nullopt
                 : find_iwad_for(add_ons, warps_to_wad ? launch.warp : wad_map_named_by(host, mods),
                                 known, installed)) {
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
