// The attacks that weapons share: hitscan pellets, melee blows and missiles.
#pragma once

#include "support/abi/plugin.hpp"
#include "support/math/vector.hpp"

#include <agdoom/world.h>

namespace support {

/// The values of a weapon's options of the same names. An option that it does not declare is 0.
struct WeaponOptions {
    WeaponOptions(const agd_host* host, std::span<const agd_option> declared);

    int damage;
    int pellets;
    int rays;
    int blast;
    double spread;
    double range;
    double speed;
    double weight;
    double recoil;
};

/// Helpers that declare those options. `usual` is the default value.
namespace options {

constexpr agd_option damage(const char* usual, const char* help) {
    return option(AGD_OPTION_INTEGER, "damage", usual, 0, 1000, help);
}

constexpr agd_option pellets(const char* usual) {
    return option(AGD_OPTION_INTEGER, "pellets", usual, 1, 100, "Pellets in a shot.");
}

constexpr agd_option pellet_damage(const char* usual) {
    return damage(usual, "A pellet does one, two or three times this.");
}

constexpr agd_option blow_damage(const char* usual) {
    return damage(usual, "A blow does from one to ten times this.");
}

constexpr agd_option missile_damage(const char* usual) {
    return damage(usual, "A direct hit does from one to eight times this.");
}

constexpr agd_option spread(const char* usual) {
    return option(AGD_OPTION_NUMBER, "spread", usual, 0, 45,
                  "Degrees that a pellet may stray to either side.");
}

constexpr agd_option range(const char* usual) {
    return option(AGD_OPTION_NUMBER, "range", usual, 16, 4096, "Its reach, in map units.");
}

constexpr agd_option speed(const char* usual) {
    return option(AGD_OPTION_NUMBER, "speed", usual, 50, 2000,
                  "Of what it sends, in map units a second.");
}

constexpr agd_option weight(const char* usual) {
    return option(AGD_OPTION_NUMBER, "weight", usual, 0, 4,
                  "How much gravity pulls its missile; 1 is as it does a body.");
}

constexpr agd_option recoil(const char* usual) {
    return option(AGD_OPTION_NUMBER, "recoil", usual, 0, 1000,
                  "How fast a shot pushes you back in zero-G, in map units a second.");
}

} // namespace options

/// One pull of a trigger.
struct Shot {
    const agd_world& world;
    const WeaponOptions& numbers;
    bool repeated; ///< refire: the trigger has been held since the previous shot

    /// A die roll, from 1 to `faces`.
    [[nodiscard]] int roll(std::uint32_t faces) const;

    /// Plays the firing sound, alerts monsters, and applies the recoil.
    void report(const char* sound, double kick_degrees) const;

    /// Fires the hitscan pellets. Each argument is a multiplier of the `spread` option.
    void fire_pellets(double sideways, double upward = 0) const;

    /// One bullet, with its tracer, turned from the aim by these degrees.
    void fire_bullet(double left, double up, int damage) const;

    /// A melee attack. Returns whether it hit something that can be hurt.
    [[nodiscard]] bool melee(int multiple) const;

    void launch(const char* look) const;

    /// A random spread factor from -1 to 1, most often near 0 (a triangular distribution).
    [[nodiscard]] double stray() const;

    /// One hitscan. It starts at the eye, not the muzzle, so that whatever can be seen can be hit.
    [[nodiscard]] agd_hit strike(agd_vec3 direction, double range, int damage) const;
};

} // namespace support
