#include "plugin/installed_games.hpp"

#include "plugin/iwad.hpp"
#include "support/abi/plugin.hpp"
#include "wad/search.hpp"

#include <agdoom/ext/plugins.h>
#include <agdoom/ext/settings.h>

namespace doom {

std::string game_name(std::span<const KnownWad> known, const Wad& wad) {
    const KnownWad* game = identify(known, wad, 0);
    return game != nullptr ? game->name : wad.paths().front().filename().string();
}

std::span<const std::filesystem::path> InstalledGames::folders() {
    if (!folders_) {
        folders_ = wad_folders();
    }
    return *folders_;
}

std::filesystem::path InstalledGames::locate(const std::filesystem::path& name, bool is_patch) {
    return name.has_parent_path() ? name : locate_wad(name, folders(), is_patch);
}

std::span<const std::filesystem::path> InstalledGames::iwads() {
    if (!iwads_) {
        iwads_ = find_iwads(folders(), known_);
    }
    return *iwads_;
}

std::span<const std::filesystem::path> InstalledGames::add_ons() {
    if (!add_ons_) {
        add_ons_ = find_add_ons(folders(), known_);
    }
    return *add_ons_;
}

std::optional<std::filesystem::path> InstalledGames::chosen() {
    const std::string name = remembers_ ? host_->option_text(host_, "iwad") : "";
    if (name.empty()) {
        return std::nullopt;
    }
    const std::filesystem::path path = locate(name);
    std::error_code ignored;
    return is_regular_file(path, ignored) ? std::optional{path} : std::nullopt;
}

std::span<const GameChoice> InstalledGames::choices() {
    if (choices_) {
        return *choices_;
    }
    std::vector<GameChoice>& games = choices_.emplace();
    const auto offer = [&](const std::filesystem::path& path) {
        if (const auto iwad = open_iwad(path)) {
            const std::string name = game_name(known_, *iwad);
            if (std::ranges::count(games, name, &GameChoice::name) == 0) {
                std::error_code ignored;
                games.push_back({name, absolute(path, ignored).lexically_normal()});
            }
        }
    };
    std::ranges::for_each(iwads(), offer);
    if (const auto path = chosen()) {
        offer(*path); // It may be outside the search folders.
    }
    return games;
}

bool InstalledGames::has_several() {
    const auto is_another = [&](const std::filesystem::path& path) {
        const auto has_both_names = [&](const KnownWad& game) {
            return game.is_named(path) && game.is_named(iwads().front());
        };
        return std::ranges::none_of(known_, has_both_names);
    };
    if (std::ranges::any_of(iwads(), is_another)) {
        return true;
    }
    return iwads().size() + (chosen() ? 1 : 0) > 1 && choices().size() > 1;
}

void InstalledGames::choose(const std::filesystem::path& iwad) {
    const auto& settings = support::extension<agd_host_settings>(host_, AGD_HOST_SETTINGS);
    // A config that cannot be written does not stop the change, which then holds for this run.
    if (const char* complaint = settings.set(host_, "plugin.doom.iwad", iwad.c_str())) {
        host_->log(host_, AGD_LOG_WARNING, complaint);
    }
    support::extension<agd_host_plugins>(host_, AGD_HOST_PLUGINS).follow_with(host_, "doom");
}

} // namespace doom
