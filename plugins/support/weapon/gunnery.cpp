#include "support/weapon/gunnery.hpp"

#include <algorithm>

namespace support {
namespace {

constexpr double bullet_range = 2048; // map units
constexpr double tracer_stride = 56;  // map units a tick
constexpr agd_color tracer_color = 0xFFE8A0;

// Die sizes. Damage is the `damage` option times one roll.
constexpr int pellet_die = 3;
constexpr int blow_die = 10;
constexpr int missile_die = 8;

} // namespace

WeaponOptions::WeaponOptions(const agd_host* host, std::span<const agd_option> declared) {
    const auto number = [&](const char* name) {
        const bool is_declared =
            std::ranges::count(declared, std::string_view{name}, &agd_option::name) > 0;
        return is_declared ? host->option_number(host, name) : 0;
    };
    damage = static_cast<int>(number("damage"));
    pellets = static_cast<int>(number("pellets"));
    rays = static_cast<int>(number("rays"));
    blast = static_cast<int>(number("blast"));
    spread = number("spread");
    range = number("range");
    speed = number("speed");
    weight = number("weight");
    recoil = number("recoil");
}

int Shot::roll(std::uint32_t faces) const {
    return static_cast<int>(1 + world.random(&world, faces));
}

double Shot::stray() const {
    const double first = roll(256);
    return (first - roll(256)) / 255;
}

void Shot::report(const char* sound, double kick_degrees) const {
    world.sound(&world, sound);
    world.noise(&world);
    world.recoil(&world, numbers.recoil, kick_degrees);
}

agd_hit Shot::strike(agd_vec3 direction, double range, int damage) const {
    agd_hit hit{};
    hit.size = sizeof hit;
    world.trace(&world, world.eye, direction, range, &hit);
    if (hit.kind != AGD_HIT_NOTHING) {
        world.effect(&world, hit.kind == AGD_HIT_FLESH ? "blood" : "puff", hit.point);
    }
    world.damage(&world, hit.entity, damage);
    return hit;
}

void Shot::fire_pellets(double sideways, double upward) const {
    for (int i = 0; i < numbers.pellets; ++i) {
        const double left = numbers.spread * sideways * stray();
        const double up = numbers.spread * upward * stray();
        fire_bullet(left, up, numbers.damage * roll(pellet_die));
    }
}

void Shot::fire_bullet(double left, double up, int damage) const {
    const agd_hit hit = strike(world.aim(&world, left, up), bullet_range, damage);
    const double ticks = length(hit.point - world.muzzle) / tracer_stride;
    world.spark(&world, world.muzzle, hit.point, static_cast<std::uint32_t>(ticks) + 2,
                tracer_color);
}

bool Shot::melee(int multiple) const {
    const int damage = numbers.damage * multiple * roll(blow_die);
    return strike(world.aim(&world, 0, 0), numbers.range, damage).entity != AGD_NO_ENTITY;
}

void Shot::launch(const char* look) const {
    const agd_missile missile{
        .size = sizeof(agd_missile),
        .look = look,
        .speed = numbers.speed,
        .weight = numbers.weight,
        .damage = numbers.damage * roll(missile_die),
        .blast = numbers.blast,
        .blast_radius = static_cast<double>(numbers.blast),
        .left = 0,
        .up = 0,
        .is_as_in_table = false,
        .right = 0,
        .above = 0,
    };
    world.launch(&world, &missile);
}

} // namespace support
