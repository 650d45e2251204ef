#include "map/map_catalog.hpp"

#include "map/headroom.hpp"
#include "map/missing_textures.hpp"
#include "map/text_map.hpp"
#include "map/wad_map.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

std::string find_add_on_start(const Wad& wad, const std::map<std::string, MapLumps>& maps) {
    const Naming usual = wad.versions("MAP01").empty() || wad.versions("MAP01").back()->file > 0
                             ? Naming::episodes
                             : Naming::numbers;
    std::string first;
    std::pair<std::size_t, bool> best{0, true};
    for (const auto& [name, lumps] : maps) {
        if (const std::pair claim{lumps.marker->file, naming_of(name) == usual}; claim > best) {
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

MapCatalog::MapCatalog(const Wad& wad, std::filesystem::path training_file, double ceiling_scale,
                       std::span<const KnownWad> known)
    : wad_(wad),
      graphics_(wad),
      lumps_(find_maps(wad)),
      add_on_start_(find_add_on_start(wad, lumps_)),
      training_file_(std::move(training_file)),
      ceiling_scale_(ceiling_scale) {
    for (std::size_t file = 0; file < wad.file_count(); ++file) {
        known_by_file_.push_back(identify(known, wad, file));
    }
    for (const auto& entry : lumps_) {
        const KnownWad* source = known_wad_of(entry.first);
        if (source == nullptr || source->last_map.empty() || entry.first <= source->last_map) {
            wad_maps_.push_back(entry.first);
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

bool MapCatalog::in_wad(const std::string& level) const {
    return lumps_.contains(level);
}

std::string MapCatalog::resolve(std::string_view wanted) const {
    if (wanted.empty() && !add_on_start_.empty()) {
        return add_on_start_;
    }
    if (wanted.empty()) {
        return wad_maps_.empty() ? std::string{training} : wad_maps_.front();
    }
    const std::string name = support::upper_case(wanted);
    if (name == support::upper_case(training)) {
        return std::string{training};
    }
    if (name.ends_with(".TOML")) {
        return std::string{wanted};
    }
    for (const std::string& meant : map_names_meant_by(name)) {
        if (in_wad(meant)) {
            return meant;
        }
    }
    throw support::Failure{
        fmt::format("there is no map {}; the maps are: {}{}{}", wanted, fmt::join(wad_maps_, " "),
                    wad_maps_.empty() ? "" : " ", training) +
            (wad_.empty() ? " (no IWAD was found: install freedoom, or name one with --iwad)" : ""),
        wad_.empty() ? AGD_FAULT_ENVIRONMENT : AGD_FAULT_USAGE};
}

MapSource MapCatalog::source_of(const std::string& level) const {
    if (in_wad(level)) {
        return {level, {}, ceiling_scale_};
    }
    return {level, support::read_text(level == training ? training_file_.string() : level).text,
            ceiling_scale_};
}

Map MapCatalog::load(const MapSource& source) const {
    Map map;
    if (source.text) {
        const std::string file = source.level == training ? training_file_.string() : source.level;
        map = read_text_map({file, *source.text});
    } else if (in_wad(source.level)) {
        map = read_wad_map(wad_, lumps_.at(source.level));
        const KnownMap known = known_map(source.level);
        map.sky = known.sky.empty() ? sky_of(source.level, graphics_) : known.sky;
        if (known.single_player_thing >= 0 && known.single_player_thing < std::ssize(map.things)) {
            map.things[known.single_player_thing].flags &= ~unsigned{Thing::multiplayer};
        }
        replace_missing_textures(map, graphics_);
    } else {
        throw support::Failure{fmt::format("there is no map {}", source.level)};
    }
    add_headroom(map, source.ceiling_scale);
    measure_textures(map, graphics_);
    return map;
}

} // namespace doom
