#include "map/binary_map.hpp"

#include "support/abi/plugin.hpp"

namespace doom {
namespace {

using Part = MapLumps::Part;

constexpr std::size_t doom_line_size = 14;
constexpr std::size_t hexen_line_size = 16;

Vec2 point_in(const Fields& record) {
    return {static_cast<double>(record.i16(0)), static_cast<double>(record.i16(2))};
}

int side_number(int field) {
    return field == 0xFFFF ? RawMap::no_side : field;
}

/// A BEHAVIOR lump marks a Hexen map. That lump may be missing, or belong to another map, so the
/// sizes of LINEDEFS and THINGS are checked too.
bool is_hexen(const MapLumps& lumps) {
    const std::size_t size = lumps[Part::linedefs] != nullptr ? lumps[Part::linedefs]->size : 0;
    const bool fits_doom = size % doom_line_size == 0;
    const bool fits_hexen = size % hexen_line_size == 0;
    if (lumps[Part::behavior] != nullptr) {
        return fits_hexen || !fits_doom;
    }
    const Lump* things = lumps[Part::things];
    return fits_hexen && !fits_doom && things != nullptr && things->size % 20 == 0;
}

RawMap::Edge doom_edge(const Fields& record) {
    // Old editors set all the linedef flags that Doom did not use. Boom reserves this bit to detect
    // that: if it is set, only Doom's own flags are kept.
    constexpr unsigned reserved = 0x800;
    const auto flags = static_cast<unsigned>(record.u16(4));
    return {{record.u16(0), record.u16(2)},
            {side_number(record.u16(10)), side_number(record.u16(12))},
            (flags & reserved) != 0 ? flags & (Line::passes_use - 1) : flags,
            record.u16(6),
            record.u16(8)};
}

RawMap::Edge hexen_edge(const Fields& record) {
    return {{record.u16(0), record.u16(2)},
            {side_number(record.u16(12)), side_number(record.u16(14))},
            static_cast<unsigned>(record.u16(4)) & (Line::passes_use - 1),
            record.u8(6),
            record.u8(7)};
}

/// A binary map has three flags for the five skills: easy, medium and hard.
unsigned skills_in(unsigned flags) {
    return ((flags & 1U) != 0 ? 0b00011U : 0U) | ((flags & 2U) != 0 ? 0b00100U : 0U) |
           ((flags & 4U) != 0 ? 0b11000U : 0U);
}

Thing doom_thing(const Fields& record) {
    constexpr unsigned reserved =
        0x100; // as for lines: if it is set, the flags after Doom's are junk
    const auto flags = static_cast<unsigned>(record.u16(8));
    const unsigned known = Thing::ambush | Thing::multiplayer |
                           ((flags & reserved) == 0 ? unsigned{Thing::friendly} : 0U);
    return {point_in(record), static_cast<double>(record.i16(4)), record.u16(6), flags & known,
            skills_in(flags)};
}

Thing hexen_thing(const Fields& record) {
    constexpr unsigned for_a_lone_player = 0x100;
    const auto flags = static_cast<unsigned>(record.u16(12));
    Thing thing{point_in(record.from(2)), static_cast<double>(record.i16(8)), record.u16(10),
                flags & Thing::ambush, skills_in(flags)};
    thing.flags |= (flags & for_a_lone_player) == 0 ? unsigned{Thing::multiplayer} : 0U;
    if (thing.type == Thing::player_start && record.u8(15) != 0) {
        thing.type = Thing::teleport_spot; // A hub start, for a player who comes from another map.
    }
    return thing;
}

} // namespace

RawMap read_binary_map(const Wad& wad, const MapLumps& lumps) {
    RawMap raw;
    Map& map = raw.map;
    const auto read = [&](Part part, std::string_view what, std::size_t size, auto& list,
                          auto parse) {
        const std::size_t count = lumps[part] != nullptr ? lumps[part]->size / size : 0;
        if (count == 0 && part != Part::things) {
            throw support::Failure{
                fmt::format("has no {}", MapLumps::names[static_cast<std::size_t>(part)])};
        }
        check_limit(count, what);
        const Bytes bytes = count > 0 ? wad.read(*lumps[part]) : Bytes{};
        list.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            list.push_back(parse(Fields{bytes}.from(i * size)));
        }
    };
    const bool hexen = is_hexen(lumps);
    raw.dialect = hexen ? "in the Hexen format" : "";
    read(Part::things, "things", hexen ? 20 : 10, map.things, hexen ? hexen_thing : doom_thing);
    read(Part::linedefs, "lines", hexen ? hexen_line_size : doom_line_size, raw.edges,
         hexen ? hexen_edge : doom_edge);
    read(Part::vertexes, "vertices", 4, raw.vertices, point_in);
    read(Part::sectors, "sectors", 26, map.sectors, [&](const Fields& record) {
        return Sector{
            .floor = static_cast<double>(record.i16(0)),
            .ceiling = static_cast<double>(record.i16(2)),
            .floor_flat = map.flats.add(record.name(4)),
            .ceiling_flat = map.flats.add(record.name(12)),
            .light = record.i16(20),
            .special = record.u16(22),
            .tag = record.u16(24),
        };
    });
    read(Part::sidedefs, "sides", 30, raw.sides, [&](const Fields& record) {
        return Side{
            .sector = record.u16(28),
            .offset = point_in(record),
            .upper = map.walls.add(record.name(4)),
            .middle = map.walls.add(record.name(20)),
            .lower = map.walls.add(record.name(12)),
        };
    });
    return raw;
}

} // namespace doom
