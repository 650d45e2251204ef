#include "map/wad_map.hpp"

#include "map/binary_map.hpp"
#include "map/udmf.hpp"
#include "support/abi/plugin.hpp"

namespace doom {
namespace {

RawMap read_raw_map(const Wad& wad, const MapLumps& lumps) {
    const Lump* textmap = lumps[MapLumps::Part::textmap];
    if (textmap == nullptr) {
        return read_binary_map(wad, lumps);
    }
    if (textmap->size > Wad::largest_lump) {
        throw support::Failure{"has a TEXTMAP of over the limit of 64 MB"};
    }
    const Bytes bytes = wad.read(*textmap);
    return read_udmf({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

/// Empty if the lump is too short for the map, and so stale, or is all zeros and rejects nothing.
Bytes read_reject(const Wad& wad, const Lump* lump, std::size_t sectors) {
    const std::size_t size = (sectors * sectors + 7) / 8;
    if (lump == nullptr || lump->size < size || size > Wad::largest_lump) {
        return {};
    }
    Bytes table = wad.read(*lump, size);
    return std::ranges::all_of(table, [](auto byte) { return byte == 0; }) ? Bytes{} : table;
}

/// A map that uses any of Boom's linedef specials is assumed to have been tested in Boom.
Compatibility compatibility_of(const Map& map) {
    const auto is_booms = [](const Line& line) {
        constexpr int last_of_dooms = 141;
        constexpr int last_of_booms = 0x7FFF; // Old editors left junk above it.
        return line.special > last_of_dooms && line.special <= last_of_booms;
    };
    return std::ranges::any_of(map.lines, is_booms) ? Compatibility::boom : Compatibility::doom;
}

} // namespace

Map read_wad_map(const Wad& wad, const MapLumps& lumps) {
    try {
        Map map = assemble(read_raw_map(wad, lumps));
        map.name = lumps.marker->name;
        map.reject = read_reject(wad, lumps[MapLumps::Part::reject], map.sectors.size());
        map.compatibility = compatibility_of(map);
        return map;
    } catch (const support::Failure& failure) {
        throw support::Failure{fmt::format("{}: map {} {}", wad.file_of(*lumps.marker),
                                           lumps.marker->name, failure.what())};
    }
}

Map read_wad_map(const Wad& wad, const std::string& name) {
    const auto maps = find_maps(wad);
    if (!maps.contains(name)) {
        throw support::Failure{fmt::format("there is no map {}", name)};
    }
    return read_wad_map(wad, maps.at(name));
}

} // namespace doom
