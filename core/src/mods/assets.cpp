#include "mods/assets.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include <fnmatch.h>

namespace agd {
namespace {

bool fits_pattern(const std::string& name, const std::string& pattern) {
    return fnmatch(pattern.c_str(), name.c_str(), FNM_PATHNAME | FNM_PERIOD | FNM_CASEFOLD) == 0;
}

} // namespace

OpenablePath Asset::open() const {
    return mod != nullptr ? mod->files->open(mod->files->all().at(name)) : OpenablePath{label};
}

Assets::Assets(std::filesystem::path stock, std::span<const std::filesystem::path> players)
    : stock_(std::move(stock)) {
    for (const std::filesystem::path& folder : players) {
        const auto is_same = [&](const std::filesystem::path& other) {
            std::error_code ignored;
            return std::filesystem::equivalent(folder, other, ignored);
        };
        if (!folder.empty() && !is_same(stock_) && std::ranges::none_of(players_, is_same)) {
            players_.push_back(folder);
        }
    }
}

std::vector<Assets::Folder> Assets::folders(const std::filesystem::path& beside) const {
    std::vector<Folder> result{{AGD_ASSET_STOCK, stock_}, {AGD_ASSET_STOCK, beside}};
    for (const std::filesystem::path& folder : players_) {
        result.emplace_back(AGD_ASSET_PLAYER, folder);
    }
    std::erase_if(result, [](const Folder& folder) { return folder.second.empty(); });
    return result;
}

bool Assets::is_stock(const std::string& name) const {
    std::error_code ignored;
    return std::filesystem::exists(stock_ / name, ignored);
}

std::optional<Asset> Assets::top(const std::string& name, const std::filesystem::path& beside,
                                 std::span<const Mod> mods) {
    const std::string key = lower_case(name);
    asked_for_.insert(key);
    const auto from_mods = [&](bool episodes) -> std::optional<Asset> {
        for (const Mod& mod : std::views::reverse(mods)) {
            if (const auto file = mod.files->all().find(key);
                mod.is_episode == episodes && file != mod.files->all().end()) {
                return Asset{AGD_ASSET_MOD, key, file->second.label, &mod};
            }
        }
        return std::nullopt;
    };
    if (auto asset = from_mods(false)) {
        return asset;
    }
    const std::vector<Folder> layers = folders(beside);
    for (const auto& [origin, folder] : std::views::reverse(layers)) {
        const std::filesystem::path path = folder / name;
        if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
            sources_.insert(path);
            return Asset{origin, key, path};
        }
    }
    return from_mods(true);
}

std::vector<Asset> Assets::matching(const std::string& pattern, const std::filesystem::path& beside,
                                    std::span<const Mod> mods) {
    asked_for_.insert(lower_case(pattern));
    const std::filesystem::path inner = std::filesystem::path{pattern}.parent_path();
    std::vector<Asset> found;
    for (const auto& [origin, folder] : folders(beside)) {
        const auto first = std::ssize(found);
        std::error_code error;
        for (std::filesystem::directory_iterator entry{folder / inner, error}, end;
             !error && entry != end; entry.increment(error)) {
            const std::string name = lower_case((inner / entry->path().filename()).string());
            if (std::error_code ignored;
                fits_pattern(name, pattern) && entry->is_regular_file(ignored)) {
                found.push_back({origin, name, entry->path()});
                sources_.insert(entry->path());
            }
        }
        if (origin == AGD_ASSET_PLAYER && !inner.empty()) {
            sources_.insert(folder / inner);
        }
        std::ranges::sort(found.begin() + first, found.end(), {}, [&](const Asset& asset) {
            return std::pair{is_stock(asset.name), asset.name};
        });
    }
    for (const Mod& mod : mods) {
        for (const auto& [name, file] : mod.files->all()) {
            if (fits_pattern(name, pattern)) {
                found.push_back({AGD_ASSET_MOD, name, file.label, &mod});
            }
        }
    }
    // An episode lies beneath even the game's own files, so that it can only add to them.
    std::ranges::stable_partition(
        found, [](const Asset& asset) { return asset.mod != nullptr && asset.mod->is_episode; });
    return found;
}

TextList Assets::unused(const Mod& mod) const {
    const TextList data_types = split(".toml .json .art .csv .wad .deh .bex .mid .ogg .flac .mp3");
    TextList warnings;
    for (const auto& entry : mod.files->all()) {
        const std::string& name = entry.first;
        const std::string folder = name.substr(0, name.find('/') + 1);
        const bool is_for_another_game =
            !folder.empty() && is_stock(folder) &&
            std::ranges::none_of(
                asked_for_, [&](const std::string& asked) { return asked.starts_with(folder); });
        if (std::ranges::count(data_types, std::filesystem::path{name}.extension().string()) > 0 &&
            name != manifest_name && !is_stock(name) && !is_for_another_game &&
            std::ranges::none_of(
                asked_for_, [&](const std::string& asked) { return fits_pattern(name, asked); })) {
            warnings.push_back(fmt::format(
                "{}: this game reads no file of that name; agdoom-mod(7) shows where each goes",
                entry.second.label));
        }
    }
    return warnings;
}

} // namespace agd
