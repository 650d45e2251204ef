#include "systems/combat/wall_damage.hpp"

#include "physics/trace.hpp"
#include "systems/ai/senses.hpp"
#include "systems/combat/weak_walls.hpp"
#include "systems/particles.hpp"
#include "systems/specials/riders.hpp"

namespace doom {
namespace {

using Type = WeakWall::Type;

constexpr int debris_pieces = 120;
constexpr double tallest_debris = 256;
constexpr std::array<agd_color, 4> debris_colors{0xB0A090, 0x8C7058, 0x70685C, 0xC8C0B0};
constexpr Spray rubble{.count = 1, .speed = 170, .size = 6, .ticks = 5 * ticks_a_second};

void shed_debris(World& world, const WeakWall& wall) {
    Rng& rng = world.rng;
    const auto share = [&] { return rng.between(5, 95) / 100.0; };
    for (int i = 0; i < debris_pieces; ++i) {
        const Line& line = world.map.lines[wall.faces[i % wall.faces.size()]];
        const Opening gap = world.map.opening(line);
        const Vec2 place = line.a + (line.b - line.a) * share();
        Spray piece = rubble;
        piece.color = debris_colors[rng.below(debris_colors.size())];
        piece.size *= 0.4 + share();
        spray(world, {place, gap.bottom + std::min(gap.height(), tallest_debris) * share()}, piece);
    }
}

void open_sector(World& world, const WeakWall& wall) {
    const Sector& sector = world.map.sectors[wall.sector];
    const Opening passage = passage_through(world.map, wall.sector);
    const double raised =
        find_height(world.map, wall.sector, Plane::ceiling, PlaneMove::Goal::lowest_ceiling).raised;
    world.movers.erase({wall.sector, Plane::floor});
    world.movers.erase({wall.sector, Plane::ceiling});
    const double floor = wall.type == Type::plug ? passage.bottom : sector.floor;
    move_planes(world, index_riders(world), wall.sector, {floor, {passage.top, raised}}, true);
}

void break_wall(World& world, const WeakWall& wall) {
    if (wall.type != Type::grate) {
        open_sector(world, wall);
    }
    for (const int index : wall.faces) {
        Line& line = world.map.lines[index];
        line.flags &=
            ~unsigned{Line::impassable | Line::blocks_monsters | Line::blocks_sound | Line::secret};
        line.sides[0].middle = line.sides[1].middle = no_texture;
        line.special = 0;
        line.weak_wall = -1;
        line.changed = true;
    }
    shed_debris(world, wall);
    const Line& face = world.map.lines[wall.faces.front()];
    const Vec2 middle = (face.a + face.b) * 0.5;
    world.sound("BAREXP", Box::around(middle, 0));
    const Entity nearest = world.nearest_player(middle);
    noise_alert(world, nearest, world.sector_of(nearest));
}

bool is_within_reach(const World& world, Entity player, const Line& face) {
    const Vec2 from = world.shape_of(player).position.xy();
    const Vec2 way = nearest_on(face.a, face.b, from) - from;
    bool open = face.side_of(from) == 0;
    const double range = std::max(length(way) - world.rules.tuning.use_range, 0.0);
    world.map.grid.cast(nudged(from), unit(way), range, [&](const Crossing& crossing) {
        const Line& line = world.map.lines[crossing.line];
        open = open && !line.has(Line::impassable) &&
               world.map.opening(line).height() >= passable_height;
        return open;
    });
    return open;
}

} // namespace

int weak_wall_at(const World& world, int line) {
    const int wall = line >= 0 ? world.map.lines[line].weak_wall : -1;
    const bool is_door = wall >= 0 && world.weak_walls[wall].type == Type::door;
    const auto can_open_it = [&](Entity player) {
        return is_within_reach(world, player, world.map.lines[line]);
    };
    return is_door && std::ranges::none_of(world.players, can_open_it) ? -1 : wall;
}

void damage_wall(World& world, int wall, int amount) {
    if (wall < 0 || wall >= std::ssize(world.weak_walls) || amount <= 0 ||
        world.weak_walls[wall].broken) {
        return;
    }
    WeakWall& weak = world.weak_walls[wall];
    weak.damage += amount;
    weak.broken = weak.damage >= world.rules.tuning.walls.strength;
    if (weak.broken) {
        break_wall(world, weak);
    }
}

void blast_walls(World& world, Vec3 center, double radius, int damage) {
    std::map<int, int> forces;
    world.map.grid.near(Box::around(center.xy(), radius), [&](const LineGrid::Segment& segment) {
        const int wall = weak_wall_at(world, segment.line);
        const Vec2 way = nearest_on(segment.a, segment.b, center.xy()) - center.xy();
        if (wall >= 0 && length(way) < radius &&
            !trace_walls(world.map, center, {unit(way), 0}, length(way) - 1)) {
            const double force =
                damage * (1 - length(way) / radius) * world.rules.tuning.walls.blast_factor;
            forces[wall] = std::max(forces[wall], static_cast<int>(force));
        }
    });
    for (const auto& [wall, force] : forces) {
        damage_wall(world, wall, force);
    }
}

void wear_grates(World& world, Vec3 from, Vec3 to, int amount) {
    world.map.grid.cast(nudged(from.xy()), (to - from).xy(), 1, [&](const Crossing& crossing) {
        const int wall = world.map.lines[crossing.line].weak_wall;
        if (wall >= 0 && world.weak_walls[wall].type == Type::grate) {
            damage_wall(world, wall, amount);
        }
        return true;
    });
}

} // namespace doom
