#include "map/map_catalog.hpp"

#include "map/complevel.hpp"
#include "map/headroom.hpp"
#include "map/missing_textures.hpp"
#include "map/wad_map.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

namespace doom {
namespace {

/// Each episode has its own sky; Doom II changes it at maps 12 and 21.
std::string sky_of(std::string_view name, const Graphics& graphics) {
    const auto [naming, episode, number] = read_map_name(name);
    if (naming == Naming::numbers) {
        return fmt::format("SKY{}", 1 + (number >= 12 ? 1 : 0) + (number >= 21 ? 1 : 0));
    }
    if (episode <= 4) {
        return fmt::format("SKY{}", std::max(episode, 1));
    }
    // Episodes after the fourth come from PWADs, with their own skies. SIGIL's names end in "_ZD".
    for (const char* ending : {"_ZD", ""}) {
        if (std::string sky = fmt::format("SKY{}{}", episode, ending); graphics.has(sky)) {
            return sky;
        }
    }
    return graphics.has("SKY3") ? "SKY3" : "SKY1";
}

bool is_map_file(std::string_view name) {
    return support::upper_case(name).ends_with(".TOML");
}

/// CRATER, for "doom/maps/crater.toml" or "crater".
std::string level_of_file(const std::filesystem::path& file) {
    return support::upper_case(
        (is_map_file(file.string()) ? file.stem() : file.filename()).string());
}

std::string find_add_on_start(const Wad& wad, const std::map<std::string, MapLumps>& maps) {
    const Naming usual = wad.versions("MAP01").empty() || wad.versions("MAP01").back()->file > 0
                             ? Naming::episodes
                             : Naming::numbers;
    std::string first;
    std::pair<std::size_t, bool> best{0, true};
    for (const auto& [name, lumps] : maps) {
        if (const std::pair claim{lumps.marker->file, naming_of(name) == usual};
            claim > best || (claim == best && !first.empty() && comes_before(name, first))) {
            best = claim;
            first = name;
        }
    }
    return first;
}

} // namespace

std::vector<std::string> map_names_meant_by(std::string_view wanted) {
    if (const auto number = support::to_integer(wanted)) {
        return {fmt::format("MAP{:02}", *number), fmt::format("E{}M1", *number)};
    }
    return {support::upper_case(wanted)};
}

MapCatalog::MapCatalog(const Wad& wad, TextMaps texts, double ceiling_scale,
                       std::span<const KnownWad> known)
    : wad_(wad),
      graphics_(wad),
      infos_(wad),
      lumps_(find_maps(wad)),
      add_on_start_(find_add_on_start(wad, lumps_)),
      texts_(std::move(texts)),
      ceiling_scale_(ceiling_scale),
      complevel_(complevel_of(wad)) {
    for (std::size_t i = 0; i < texts_.named.size(); ++i) {
        named_[level_of_file(texts_.named[i].asset)] = i;
    }
    for (std::size_t file = 0; file < wad.file_count(); ++file) {
        known_by_file_.push_back(identify(known, wad, file));
    }
    for (const auto& entry : lumps_) {
        const KnownWad* source = known_wad_of(entry.first);
        if (source == nullptr || source->last_map.empty() || entry.first <= source->last_map) {
            wad_maps_.push_back(entry.first);
        }
    }
    std::ranges::sort(wad_maps_, comes_before);
    // An add-on may come in several files, of which the last need not have its first map.
    for (auto level = std::ranges::find(wad_maps_, add_on_start_);
         level != wad_maps_.end() && level != wad_maps_.begin() && file_of(level[-1]) > 0 &&
         naming_of(level[-1]) == naming_of(*level);) {
        add_on_start_ = *--level;
    }
    // An add-on's own first episode starts it, even if that is not its lowest map.
    for (const MapInfos::Episode& episode : infos_.episodes | std::views::reverse) {
        if (!add_on_start_.empty() && in_wad(episode.level) && file_of(episode.level) > 0) {
            add_on_start_ = episode.level;
        }
    }
}

const KnownWad* MapCatalog::known_wad_of(const std::string& level) const {
    return in_wad(level) ? known_by_file_[file_of(level)] : nullptr;
}

KnownMap MapCatalog::known_map(const std::string& level) const {
    const KnownWad* source = known_wad_of(level);
    return source != nullptr && source->maps.contains(level) ? source->maps.at(level) : KnownMap{};
}

const MapInfo& MapCatalog::info(const std::string& level) const {
    static const MapInfo none;
    const MapInfo* found = in_wad(level) ? infos_.find(level) : nullptr;
    return found != nullptr ? *found : none;
}

bool MapCatalog::in_wad(const std::string& level) const {
    return lumps_.contains(level) && !is_mod_map(level);
}

bool MapCatalog::has(const std::string& level) const {
    std::error_code ignored;
    return lumps_.contains(level) || is_mod_map(level) || level == training ||
           (is_map_file(level) && std::filesystem::exists(level, ignored));
}

std::vector<std::string> MapCatalog::levels() const {
    std::vector<std::string> all;
    all.reserve(named_.size() + wad_maps_.size());
    for (const auto& [level, index] : named_) {
        all.push_back(level);
    }
    std::ranges::copy_if(wad_maps_, std::back_inserter(all),
                         [&](const std::string& level) { return in_wad(level); });
    return all;
}

bool MapCatalog::has_maps_of(const std::string& mod) const {
    return std::ranges::count(texts_.named, mod, &support::Layer::mod) > 0;
}

std::string MapCatalog::mod_of(const std::string& level) const {
    return is_mod_map(level) ? texts_.named[named_.at(level)].mod : "";
}

bool MapCatalog::is_episode_map(const std::string& level) const {
    return std::ranges::count(texts_.episodes, mod_of(level), &support::Mod::id) > 0;
}

std::string MapCatalog::episode_start() const {
    return texts_.episodes.empty() ? "" : level_of_file(texts_.episodes.front().start);
}

std::vector<std::string> MapCatalog::foreign_plugins(const std::string& level) const {
    std::vector<std::string> ids;
    for (const support::Mod& episode : texts_.episodes) {
        for (const std::string_view id : support::words_of(episode.own_plugins)) {
            ids.emplace_back(id);
        }
    }
    if (const auto own = std::ranges::find(texts_.episodes, mod_of(level), &support::Mod::id);
        own != texts_.episodes.end()) {
        for (const std::string_view id : support::words_of(own->own_plugins)) {
            std::erase(ids, id);
        }
    }
    return ids;
}

const MapFacts& MapCatalog::facts(const std::string& level) const {
    const auto [entry, is_new] = facts_.try_emplace(level);
    try {
        if (is_new && !in_wad(level)) {
            entry->second =
                read_map_facts(support::Record{{level, source_of(level).text.value_or("")}});
        }
    } catch (const support::Failure&) {
        entry->second = {}; // The error is reported when the map is played.
    }
    return entry->second;
}

std::string MapCatalog::named_by(const std::string& level, const std::string& next) const {
    const std::string name = level_of_file(next);
    if (is_map_file(level)) {
        const std::filesystem::path folder =
            (std::filesystem::path{level}.parent_path() / next).parent_path();
        std::error_code ignored;
        for (const auto& entry :
             std::filesystem::directory_iterator{folder.empty() ? "." : folder, ignored}) {
            if (is_map_file(entry.path().string()) && level_of_file(entry.path()) == name) {
                return folder / entry.path().filename();
            }
        }
    }
    return name == support::upper_case(training) ? std::string{training} : name;
}

std::string MapCatalog::first() const {
    if (!texts_.start.empty()) {
        return named_by("", texts_.start);
    }
    if (!add_on_start_.empty()) {
        return add_on_start_;
    }
    return wad_maps_.empty() ? std::string{training} : wad_maps_.front();
}

std::string MapCatalog::resolve(std::string_view wanted) const {
    if (wanted.empty()) {
        return resolve(first());
    }
    std::string name = support::upper_case(wanted);
    if (name == support::upper_case(training)) {
        return std::string{training};
    }
    if (is_map_file(name)) {
        return std::string{wanted};
    }
    if (is_mod_map(name)) {
        return name;
    }
    for (const std::string& meant : map_names_meant_by(name)) {
        if (has(meant)) {
            return meant;
        }
    }
    std::vector<std::string> all = levels();
    all.emplace_back(training);
    throw support::Failure{
        fmt::format("there is no map {}; the maps are: {}", wanted, fmt::join(all, " ")) +
            (wad_.empty() ? " (no IWAD was found: install freedoom, or name one with --iwad)" : ""),
        wad_.empty() ? AGD_FAULT_ENVIRONMENT : AGD_FAULT_USAGE};
}

support::Layer MapCatalog::text_file_of(const std::string& level) const {
    if (is_mod_map(level)) {
        return texts_.named[named_.at(level)];
    }
    return level == training ? texts_.training : support::Layer{{level, ""}, AGD_ASSET_PLAYER};
}

MapSource MapCatalog::source_of(const std::string& level) const {
    if (is_mod_map(level) || level == training) {
        return {level, text_file_of(level).file.text, ceiling_scale_};
    }
    return {level,
            is_map_file(level) ? std::optional{support::read_text(level).text} : std::nullopt,
            ceiling_scale_, complevel_};
}

Map MapCatalog::load_from_wad(const MapSource& source) const {
    Map map = read_wad_map(wad_, lumps_.at(source.level));
    const KnownMap known = known_map(source.level);
    const MapInfo& own = info(source.level);
    map.sky = known.sky.empty() ? sky_of(source.level, graphics_) : known.sky;
    map.sky = graphics_.has(own.sky) ? own.sky : map.sky;
    map.boss_actions = own.boss_actions;
    if (known.single_player_thing >= 0 && known.single_player_thing < std::ssize(map.things)) {
        map.things[known.single_player_thing].flags &= ~unsigned{Thing::multiplayer};
    }
    for (const Thing& thing : map.things) {
        if (const int song = thing.type - Thing::music_changer;
            song > 0 && song <= Thing::most_songs) {
            map.sectors[map.sector_near(thing.position)].song = song;
        }
    }
    if (source.complevel) {
        apply_complevel(map, *source.complevel);
    }
    replace_missing_textures(map, graphics_);
    return map;
}

Map MapCatalog::load(const MapSource& source) const {
    Map map;
    if (source.text) {
        support::Layer file = text_file_of(source.level);
        file.file.text = *source.text;
        map = read_text_map(file, texts_.vocabulary,
                            is_map_file(source.level) ? "TEXT" : source.level);
        facts_[source.level] = map.facts;
    } else if (in_wad(source.level)) {
        map = load_from_wad(source);
    } else {
        throw support::Failure{fmt::format("there is no map {}", source.level)};
    }
    std::ranges::copy(foreign_plugins(source.level), std::back_inserter(map.disabled));
    add_headroom(map, map.facts.ceiling_scale.value_or(source.ceiling_scale));
    measure_textures(map, graphics_);
    return map;
}

} // namespace doom
