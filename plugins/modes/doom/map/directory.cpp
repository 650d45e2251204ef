#include "map/directory.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <algorithm>

#include <zlib.h>

namespace doom {
namespace {

constexpr std::size_t most_maps = 2000;

/// The map lumps that node builders and editors add, and that agdoom does not use.
bool is_derived(std::string_view name) {
    static const auto names =
        support::words_of("SEGS SSECTORS NODES BLOCKMAP ZNODES SCRIPTS DIALOGUE ENDMAP");
    return name.starts_with("GL_") || std::ranges::count(names, name) > 0;
}

void add_maps(std::span<const Lump> lumps, std::map<std::string, MapLumps>& maps) {
    MapLumps* map = nullptr;
    const Lump* marker = nullptr; // the likeliest map marker since the last map lump
    const auto is_usual = [](const Lump* lump) { return naming_of(lump->name) != Naming::other; };
    for (const Lump& lump : lumps) {
        const auto part = static_cast<std::size_t>(std::ranges::find(MapLumps::names, lump.name) -
                                                   MapLumps::names.begin());
        if (part == MapLumps::names.size()) {
            if (!is_derived(lump.name) &&
                (marker == nullptr || !is_usual(marker) || is_usual(&lump) || lump.size == 0)) {
                marker = &lump;
            }
            continue;
        }
        const bool is_first = lump.name == "THINGS" || lump.name == "TEXTMAP";
        const bool has_it = map != nullptr && (map->parts[part] != nullptr ||
                                               (*map)[MapLumps::Part::textmap] != nullptr);
        const bool may_start_a_map = lump.name != "BEHAVIOR" && lump.name != "REJECT";
        if (marker != nullptr && may_start_a_map &&
            (map == nullptr || has_it || is_usual(marker) || (is_first && marker->size == 0))) {
            map = &(maps[marker->name] = {marker});
        }
        if (map != nullptr && (map->parts[part] == nullptr || map->parts[part]->size == 0)) {
            map->parts[part] = &lump;
        }
        marker = nullptr;
    }
}

} // namespace

std::map<std::string, MapLumps> find_maps(const Wad& wad) {
    std::map<std::string, MapLumps> maps;
    for (std::size_t file = 0; file < wad.file_count(); ++file) {
        add_maps(wad.lumps_in(file), maps);
        if (maps.size() > most_maps) {
            throw support::Failure{fmt::format("{}: its maps are over the limit of {}",
                                               wad.paths()[file].string(), most_maps)};
        }
    }
    return maps;
}

std::map<std::string, MapLumps> find_maps(const Wad& wad, std::size_t file) {
    std::map<std::string, MapLumps> maps;
    add_maps(wad.lumps_in(file), maps);
    return maps;
}

std::uint32_t map_checksum(const Wad& wad, const MapLumps& map) {
    uLong sum = 0;
    for (const Lump* part : map.parts) {
        if (part != nullptr && part->size > 0 && part != map[MapLumps::Part::reject]) {
            const Bytes bytes = wad.read(*part, Wad::largest_lump);
            sum = crc32_z(sum, bytes.data(), bytes.size());
        }
    }
    return static_cast<std::uint32_t>(sum);
}

} // namespace doom
