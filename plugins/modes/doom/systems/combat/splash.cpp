#include "systems/combat/splash.hpp"

#include "physics/trace.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/wall_damage.hpp"

namespace doom {
namespace {

constexpr double blast_height = 10;  // a body must see part of this height to be hit
constexpr double sight_share = 0.75; // of a body's height: where that sight check starts

struct Blast {
    Vec3 center;
    int sector;
    double radius;
    int damage;
    Entity attacker;
    SplashSource source;
    bool is_forced; ///< it hurts even what is immune to blasts
    std::optional<int> group;
};

/// Applies the splash to one body, if it is in range and in sight.
void splash_body(World& world, const Blast& blast, Entity other) {
    if ((world.has(other, flag::no_splash | flag::boss) && !blast.is_forced) ||
        (blast.group && blast.group == world.info_of(other).splash_group)) {
        return;
    }
    const Obstacle body = world.shape_of(other);
    const double across = std::max(square_gap(body, blast.center.xy()), 0.0);
    const double nearest_z =
        std::clamp(blast.center.z, body.position.z, body.position.z + body.height);
    const bool rocket_jump =
        blast.source == SplashSource::shot && world.is_player(other) && other == blast.attacker;
    const bool height_counts = world.is_aloft(other) || rocket_jump;
    const double distance = length(Vec2{across, height_counts ? nearest_z - blast.center.z : 0});
    if (distance >= blast.radius) {
        return;
    }
    const bool is_exposed =
        height_counts
            ? visible_part(world.map, blast.center, body).has_value()
            : visible_part(world.map, body.position + Vec3{0, 0, body.height * sight_share},
                           {blast.center - Vec3{0, 0, blast_height / 2}, 0, blast_height})
                  .has_value();
    if (!is_exposed ||
        world.map.rejects(world.entities.get<Transform>(other).sector, blast.sector)) {
        return;
    }
    const auto force =
        static_cast<int>(blast.damage * (blast.radius - std::floor(distance)) / blast.radius);
    const Vec3 from{blast.center.xy(), height_counts ? blast.center.z : nearest_z};
    if (world.can_be_hurt(other)) {
        hurt(world, other, {force, blast.attacker, from, true, rocket_jump});
    } else {
        push(world, other, from, force, true);
    }
}

} // namespace

void blast(World& world, Vec3 center, double radius, int damage, Entity attacker,
           SplashSource source, Entity origin) {
    const Blast blast{center,
                      world.map.sector_near(center.xy()),
                      radius,
                      damage,
                      attacker,
                      source,
                      origin && world.has(origin, flag::forces_splash),
                      origin ? world.info_of(origin).splash_group : std::nullopt};
    blast_walls(world, center, radius, damage);
    // Push corpses and dropped items first, so that a monster killed below is not pushed twice.
    world.entities.each<PhysicsMode>([&](Entity other, const PhysicsMode& mode) {
        if (mode.follows_gravity &&
            length(world.entities.get<Transform>(other).position.xy() - center.xy()) <
                2 * radius + 128 &&
            !world.is_alive(other) && world.info_of(other).role != Role::barrel &&
            !world.has(other, flag::no_blockmap) && other != origin) {
            splash_body(world, blast, other);
        }
    });
    world.bodies.near(Box::around(center.xy(), radius), [&](Entity other) {
        if (world.can_be_hurt(other)) {
            splash_body(world, blast, other);
        }
    });
}

} // namespace doom
