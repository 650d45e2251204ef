#include "systems/specials/teleports.hpp"

#include "systems/actors.hpp"
#include "systems/combat/damage.hpp"
#include "systems/motion.hpp"

namespace doom {
namespace {

constexpr int telefrag_damage = 10'000;
constexpr double fog_ahead = 24;

/// The freeze after a teleport: time to release a key before it walks the player off the pad, or
/// back onto it.
constexpr int freeze_ticks = 12;

/// Doom lets monsters telefrag on this map alone.
constexpr std::string_view boss_map = "MAP30";

/// The bodies that an arrival at `place` would telefrag. As in Doom the test is an infinitely tall
/// square, but height counts if the victim is aloft or the arrival is upside down.
std::vector<Entity> living_in(const World& world, const Obstacle& place, Entity except) {
    std::vector<Entity> found;
    world.bodies.near(Box::around(place.position.xy(), place.radius), [&](Entity other) {
        if (other == except || !world.can_be_hurt(other)) {
            return;
        }
        const Obstacle body = world.shape_of(other);
        const double rise = body.position.z - place.position.z;
        const bool is_level = rise < place.height && -rise < body.height;
        if (square_gap(body, place.position.xy()) < place.radius &&
            (is_level || !(world.is_aloft(other) || world.is_upside_down(except)))) {
            found.push_back(other);
        }
    });
    return found;
}

/// Where a teleport puts the traveller.
struct Arrival {
    Vec2 place;
    int sector;
    double turn; ///< degrees added to the traveller's angle and to its velocity's
};

std::optional<Arrival> arrival_at_spot(const World& world, const Line& line, double facing,
                                       bool silent) {
    const Thing* spot = teleport_spot(world, line.tag);
    if (spot == nullptr) {
        return std::nullopt;
    }
    // Boom's silent teleport turns the wrong way if the spot faces along the line. Maps rely on it.
    const double straight_in = angle_of(line.b - line.a) + 90;
    return Arrival{spot->position, world.map.sector_at(spot->position),
                   silent ? straight_in - spot->angle : spot->angle - facing};
}

/// A line-to-line teleport. The traveller arrives just past the other line with the tag, at the
/// same fraction of its length.
std::optional<Arrival> arrival_at_line(const Map& map, int index, Vec2 position, bool reversed) {
    constexpr double clearance = 1.0 / 8;
    const Line& entry = map.lines[index];
    const auto tagged = map.lines_tagged(entry.tag);
    const auto other = std::ranges::find_if(tagged, [&](int each) {
        return each != index && map.lines[each].two_sided() && map.lines[each].length > 0;
    });
    if (other == tagged.end() || entry.length == 0) {
        return std::nullopt;
    }
    const Line& exit = map.lines[*other];
    const Vec2 run = entry.b - entry.a;
    const double along = std::clamp(dot(position - entry.a, run) / dot(run, run), 0.001, 0.999);
    const Vec2 foot = exit.a + (exit.b - exit.a) * (reversed ? along : 1 - along);
    const Vec2 outward = unit(exit.b - exit.a).right() * (reversed ? -1 : 1);
    const int sector = exit.sides[reversed ? 1 : 0].sector;
    const Vec2 place =
        foot + outward * std::max(std::abs(dot(position - entry.a, unit(run).right())), clearance);
    return Arrival{map.sector_at(place) == sector ? place : foot + outward * clearance, sector,
                   angle_of(exit.b - exit.a) - angle_of(run) + (reversed ? 0 : 180)};
}

/// The arrival's z: on the floor, or on the ceiling in inverted gravity. With `keeps`, as in a
/// silent teleport, the traveller keeps its present height above that surface.
double height_on_arrival(const World& world, Entity traveller, const Arrival& arrival, bool keeps) {
    const Hull hull = hull_of(world, traveller);
    const auto& transform = world.entities.get<Transform>(traveller);
    const Space space{world.map, hull};
    const auto ground = [&](double floor, double ceiling) {
        return world.is_upside_down(traveller) ? std::max(ceiling - hull.height, floor) : floor;
    };
    const Gap here = space.gap_at(transform.position, transform.sector);
    const Sector& room = world.map.sectors[arrival.sector];
    const double z = ground(room.floor, room.ceiling) +
                     (keeps ? transform.position.z - ground(here.floor, here.ceiling) : 0);
    const Gap there = space.gap_at({arrival.place, z}, arrival.sector);
    return std::max(std::min(z, there.ceiling - hull.height), there.floor);
}

} // namespace

void find_teleport_spots(World& world) {
    const Map& map = world.map;
    std::map<int, int> sectors; // by tag: the lowest-numbered sector that has a destination
    world.teleport_destinations.clear();
    for (int index = 0; index < std::ssize(map.things); ++index) {
        const Thing& thing = map.things[index];
        const bool is_spot = thing.type == Thing::teleport_spot && thing.appears_at(world.skill);
        if (const int sector = is_spot ? map.sector_at(thing.position) : no_sector;
            sector != no_sector) {
            const auto [first, is_new] = sectors.emplace(map.sectors[sector].tag, sector);
            if (is_new || sector < first->second) {
                first->second = sector;
                world.teleport_destinations[first->first] = index;
            }
        }
    }
}

const Thing* teleport_spot(const World& world, int tag) {
    const auto found = world.teleport_destinations.find(tag);
    return found != world.teleport_destinations.end() ? &world.map.things[found->second] : nullptr;
}

namespace {

bool arrive(World& world, Entity traveller, const std::optional<Arrival>& arrival,
            const LineAction::Teleport& options) {
    auto& transform = world.entities.get<Transform>(traveller);
    if (!arrival || world.has(traveller, flag::missile) ||
        world.entities.find<PhysicsMode>(traveller) == nullptr) {
        return false;
    }
    const Obstacle body = world.shape_of(traveller);
    const Vec3 place{arrival->place, height_on_arrival(world, traveller, *arrival, options.silent)};
    if (!world.player_behind(traveller) && world.map.name != boss_map &&
        !living_in(world, {place, body.radius, body.height}, traveller).empty()) {
        return false;
    }
    transform = {place, normal_angle(transform.angle + arrival->turn), arrival->sector};
    auto& motion = world.entities.get<Motion>(traveller);
    motion.velocity = turned(motion.velocity, arrival->turn);
    if (auto* drift = world.entities.find<Drift>(traveller)) {
        drift->velocity =
            options.silent ? turned({drift->velocity, 0}, arrival->turn).xy() : Vec2{};
    }
    if (auto* ai = world.entities.find<MonsterAI>(traveller); ai != nullptr && options.silent) {
        ai->heading = normal_angle(ai->heading + arrival->turn);
    }
    if (!options.silent) {
        show_teleport(world, body.position);
        show_teleport(world, place + Vec3{direction(transform.angle) * fog_ahead, 0});
        motion = {{}, world.entities.get<PhysicsMode>(traveller).gravity != Gravity::zero_g};
    }
    if (auto* player = world.entities.find<Player>(traveller);
        player != nullptr && !options.silent) {
        player->frozen_until = world.tick + freeze_ticks;
        player->pitch = 0;
    }
    telefrag(world, traveller);
    world.bodies.update(world.entities, traveller);
    return true;
}

} // namespace

bool teleport(World& world, Entity traveller, int line, const LineAction::Teleport& options) {
    const auto& transform = world.entities.get<Transform>(traveller);
    return arrive(
        world, traveller,
        options.to_line
            ? arrival_at_line(world.map, line, transform.position.xy(), options.reversed)
            : arrival_at_spot(world, world.map.lines[line], transform.angle, options.silent),
        options);
}

bool teleport_to_spot(World& world, Entity traveller, int tag) {
    const Thing* spot = teleport_spot(world, tag);
    return spot != nullptr &&
           arrive(world, traveller,
                  Arrival{spot->position, world.map.sector_near(spot->position),
                          spot->angle - world.entities.get<Transform>(traveller).angle},
                  {});
}

void telefrag(World& world, Entity arrival) {
    for (const Entity victim : living_in(world, world.shape_of(arrival), arrival)) {
        hurt(world, victim, {telefrag_damage, arrival});
    }
}

void show_teleport(World& world, Vec3 position) {
    show_effect(world, "teleport_fog", position);
}

} // namespace doom
