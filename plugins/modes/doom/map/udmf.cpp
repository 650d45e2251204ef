#include "map/udmf.hpp"

#include "map/udmf_syntax.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

using NamedFlag = std::pair<std::string_view, unsigned>;

constexpr std::array line_flags{
    NamedFlag{"blocking", Line::impassable},
    NamedFlag{"blockeverything", Line::impassable},
    NamedFlag{"blockmonsters", Line::blocks_monsters},
    NamedFlag{"dontpegtop", Line::upper_unpegged},
    NamedFlag{"dontpegbottom", Line::lower_unpegged},
    NamedFlag{"secret", Line::secret},
    NamedFlag{"blocksound", Line::blocks_sound},
    NamedFlag{"dontdraw", Line::unmapped},
    NamedFlag{"mapped", Line::mapped},
    NamedFlag{"passuse", Line::passes_use},
    NamedFlag{"blocklandmonsters", Line::blocks_land_monsters},
    NamedFlag{"blockplayers", Line::blocks_players},
};

constexpr std::array skill_flags{
    NamedFlag{"skill1", 0x01}, NamedFlag{"skill2", 0x02}, NamedFlag{"skill3", 0x04},
    NamedFlag{"skill4", 0x08}, NamedFlag{"skill5", 0x10},
};

unsigned flags_in(const UdmfBlock& block, std::span<const NamedFlag> names) {
    unsigned flags = 0;
    for (const auto& [name, flag] : names) {
        flags |= block.flag(name) ? flag : 0;
    }
    return flags;
}

/// A coordinate or a height, rounded to 256ths of a unit, which LineGrid's floats hold exactly.
double length_in(const UdmfBlock& block, std::string_view key) {
    return snapped(std::clamp(block.number(key), -RawMap::farthest, RawMap::farthest));
}

std::string name_in(const UdmfBlock& block, std::string_view key) {
    constexpr std::size_t longest = 64;
    return support::upper_case(block.text(key).substr(0, longest));
}

RawMap::Edge udmf_edge(const UdmfBlock& block) {
    // In the Doom namespace a linedef's tag should be in both arg0 and id, but editors differ.
    const int tag = block.integer("arg0");
    return {
        {block.integer("v1", -1), block.integer("v2", -1)},
        {block.integer("sidefront", RawMap::no_side), block.integer("sideback", RawMap::no_side)},
        flags_in(block, line_flags),
        block.integer("special"),
        tag != 0 ? tag : std::max(block.integer("id"), 0)};
}

Side udmf_side(const UdmfBlock& block, Map& map) {
    return {
        .sector = block.integer("sector", no_sector),
        .offset = {length_in(block, "offsetx"), length_in(block, "offsety")},
        .upper = map.walls.add(name_in(block, "texturetop")),
        .middle = map.walls.add(name_in(block, "texturemiddle")),
        .lower = map.walls.add(name_in(block, "texturebottom")),
    };
}

/// user_gravity is a name, or its place among the names, since an editor may offer only numbers.
Zone udmf_zone(const UdmfBlock& block, Map& map) {
    Zone zone;
    const auto names = support::words_of(gravity_names);
    const std::string name = support::lower_case(name_in(block, "user_gravity"));
    const int number = block.integer("user_gravity", -1);
    if (const auto found = std::ranges::find(names, name); found != names.end()) {
        zone.gravity = static_cast<Gravity>(found - names.begin());
    } else if (number >= 0 && number < gravity_count) {
        zone.gravity = static_cast<Gravity>(number);
    } else if (!name.empty() || number >= 0) {
        const std::string flaw = fmt::format(
            "a sector's user_gravity is ignored, since it is none of: {}", gravity_names);
        if (std::ranges::count(map.flaws, flaw) == 0) {
            map.flaws.push_back(flaw);
        }
    }
    zone.jetpack = block.flag("user_no_jetpack") ? std::optional{false} : std::nullopt;
    zone.gravity_switch =
        block.flag("user_no_gravity_switch") ? std::optional{false} : std::nullopt;
    return zone;
}

int udmf_ceiling_plate(const UdmfBlock& block, Map& map) {
    const int damage = block.integer("user_ceiling_damage");
    if (damage <= 0) {
        return no_plate;
    }
    map.plates.push_back({.damage = std::min(damage, 10'000)});
    return static_cast<int>(map.plates.size()) - 1;
}

Sector udmf_sector(const UdmfBlock& block, Map& map) {
    constexpr int usual_light = 160;
    return {
        .floor = length_in(block, "heightfloor"),
        .ceiling = length_in(block, "heightceiling"),
        .floor_flat = map.flats.add(name_in(block, "texturefloor")),
        .ceiling_flat = map.flats.add(name_in(block, "textureceiling")),
        .light = block.integer("lightlevel", usual_light),
        .special = block.integer("special"),
        .tag = block.integer("id"),
        .zone = udmf_zone(block, map),
        .plates = {no_plate, udmf_ceiling_plate(block, map)},
    };
}

Thing udmf_thing(const UdmfBlock& block) {
    return {{length_in(block, "x"), length_in(block, "y")},
            length_in(block, "angle"),
            block.integer("type"),
            (block.flag("ambush") ? unsigned{Thing::ambush} : 0U) |
                (block.flag("friend") ? unsigned{Thing::friendly} : 0U) |
                (block.flag("single") ? 0U : unsigned{Thing::multiplayer}),
            flags_in(block, skill_flags)};
}

} // namespace

RawMap read_udmf(std::string_view text) {
    RawMap raw;
    Map& map = raw.map;
    const auto add = [](auto& list, std::string_view what, auto element) {
        check_limit(list.size() + 1, what);
        list.push_back(std::move(element));
    };
    read_udmf_blocks(text, [&](const UdmfBlock& block) {
        if (block.is("vertex")) {
            add(raw.vertices, "vertices", Vec2{length_in(block, "x"), length_in(block, "y")});
        } else if (block.is("linedef")) {
            add(raw.edges, "lines", udmf_edge(block));
        } else if (block.is("sidedef")) {
            add(raw.sides, "sides", udmf_side(block, map));
        } else if (block.is("sector")) {
            add(map.sectors, "sectors", udmf_sector(block, map));
        } else if (block.is("thing")) {
            add(map.things, "things", udmf_thing(block));
        } else if (const std::string space = support::lower_case(name_in(block, "namespace"));
                   block.is("") && !space.empty()) {
            const bool is_dooms = space == "doom" || space == "zdoomtranslated";
            raw.dialect = is_dooms ? "" : fmt::format("UDMF in the {} namespace", space);
        }
    });
    return raw;
}

} // namespace doom
