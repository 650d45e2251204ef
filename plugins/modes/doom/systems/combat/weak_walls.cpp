#include "systems/combat/weak_walls.hpp"

#include "systems/combat/wall_guard.hpp"

namespace doom {
namespace {

using Type = WeakWall::Type;

constexpr double shortest_grate = 48;
constexpr double narrowest_face = 32;
constexpr std::size_t most_plug_lines = 256;
constexpr double opposite = -0.7; // two faces are opposite if their normals' cosine is below this

bool is_grate(const Map& map, const Line& line) {
    return line.has(Line::impassable) && line.special == 0 &&
           map.opening(line).height() >= passable_height &&
           (line.sides[0].middle != no_texture || line.sides[1].middle != no_texture);
}

/// Whether two lines share a vertex and separate the same two sectors.
bool continues_grate(const Line& one, const Line& other) {
    return (one.a == other.a || one.a == other.b || one.b == other.a || one.b == other.b) &&
           std::minmax(one.sides[0].sector, one.sides[1].sector) ==
               std::minmax(other.sides[0].sector, other.sides[1].sector);
}

void add_grates(const Map& map, std::vector<WeakWall>& walls) {
    std::vector<bool> taken(map.lines.size());
    for (int first = 0; first < std::ssize(map.lines); ++first) {
        if (taken[first] || !is_grate(map, map.lines[first])) {
            continue;
        }
        WeakWall wall{Type::grate, {first}};
        taken[first] = true;
        double span = 0;
        for (std::size_t i = 0; i < wall.faces.size(); ++i) {
            const Line& line = map.lines[wall.faces[i]];
            span += line.length;
            for (const Vec2 end : {line.a, line.b}) {
                map.grid.near(Box::around(end, 1), [&](const LineGrid::Segment& next) {
                    if (!taken[next.line] && is_grate(map, map.lines[next.line]) &&
                        continues_grate(line, map.lines[next.line])) {
                        taken[next.line] = true;
                        wall.faces.push_back(next.line);
                    }
                });
            }
        }
        if (span >= shortest_grate) {
            walls.push_back(std::move(wall));
        }
    }
}

std::vector<int> faces_of(const Map& map, int sector) {
    std::vector<int> faces = map.sectors[sector].lines;
    std::erase_if(faces,
                  [&](int index) { return !map.is_room(map.lines[index].across_from(sector)); });
    return faces;
}

bool is_plug(const Map& map, int index) {
    const Sector& sector = map.sectors[index];
    if (sector.tag != 0 || sector.sky || map.is_room(index) ||
        sector.lines.size() > most_plug_lines ||
        std::ranges::any_of(sector.lines, [&](int line) { return map.lines[line].special != 0; })) {
        return false;
    }
    std::vector<Vec2> outward;
    for (const int face : faces_of(map, index)) {
        if (const Line& line = map.lines[face]; line.length > narrowest_face) {
            outward.push_back(unit(line.b - line.a).right() *
                              (line.sides[0].sector == index ? -1 : 1));
        }
    }
    const auto has_opposite = [&](Vec2 one) {
        return std::ranges::any_of(outward, [&](Vec2 other) { return dot(one, other) < opposite; });
    };
    return std::ranges::any_of(outward, has_opposite) &&
           passage_through(map, index).height() >= passable_height;
}

/// The lines that open this sector as a secret door; empty if it is not one.
std::vector<int> secret_door_faces(const World& world, int index) {
    const Map& map = world.map;
    std::vector<int> faces;
    for (const int face : map.sectors[index].lines) {
        const LineSpecial* special = world.rules.specials.line(map.lines[face].special);
        if (special != nullptr && special->is_manual_door() &&
            map.lines[face].sides[1].sector == index) {
            if (special->lock) {
                return {};
            }
            faces.push_back(face);
        }
    }
    const Sector& sector = map.sectors[index];
    const bool flagged =
        std::ranges::any_of(faces, [&](int face) { return map.lines[face].has(Line::secret); });
    return sector.tag == 0 && !map.is_room(index) && (flagged || !sector.door) ? faces
                                                                               : std::vector<int>{};
}

std::vector<WeakWall> find_candidates(const World& world) {
    const Map& map = world.map;
    std::vector<WeakWall> walls;
    if (!map.is_text) {
        add_grates(map, walls);
    }
    for (int index = 0; index < std::ssize(map.sectors); ++index) {
        if (map.is_text ? map.sectors[index].weak : is_plug(map, index)) {
            walls.push_back({Type::plug, faces_of(map, index), index});
        } else if (!map.is_text) {
            walls.push_back({Type::door, secret_door_faces(world, index), index});
        }
    }
    std::erase_if(walls, [](const WeakWall& wall) { return wall.faces.empty(); });
    return walls;
}

} // namespace

Opening passage_through(const Map& map, int plug) {
    Opening passage{-infinity, infinity};
    for (const int next : map.neighbors(plug)) {
        if (map.is_room(next)) {
            passage = {std::max(passage.bottom, map.sectors[next].floor),
                       std::min(passage.top, map.sectors[next].ceiling)};
        }
    }
    return passage.top < infinity ? passage
                                  : Opening{map.sectors[plug].floor, map.sectors[plug].ceiling};
}

void find_weak_walls(World& world) {
    world.weak_walls = find_candidates(world);
    if (!world.map.is_text) {
        keep_harmless_walls(world, world.weak_walls);
    }
    for (int index = 0; index < std::ssize(world.weak_walls); ++index) {
        for (const int face : world.weak_walls[index].faces) {
            world.map.lines[face].weak_wall = index;
        }
    }
}

} // namespace doom
