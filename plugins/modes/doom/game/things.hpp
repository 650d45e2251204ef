// The kinds of thing in a level, as assets/doom/things.toml describes them.
#pragma once

#include "support/record.hpp"

#include <array>
#include <cstdint>

namespace doom {

enum class Ammo : std::uint8_t { bullets, shells, rockets, cells };
inline constexpr std::string_view ammo_names = "bullets shells rockets cells";
inline constexpr std::size_t ammo_count = 4;

enum class Key : std::uint8_t { red, blue, yellow };
inline constexpr std::string_view key_names = "red blue yellow";
inline constexpr std::size_t key_count = 3;

enum class Role : std::uint8_t { scenery, pickup, barrel, monster, missile, effect, player };

enum class State : std::uint8_t { idle, chase, attack, pain, death, gibs };
inline constexpr std::size_t state_count = 6;

/// One frame of an animation.
struct Step {
    std::string frame; ///< the sprite and its letter: "TROOA"
    int ticks = 0;     ///< 0 is for ever
    bool bright = false;
    bool cue = false; ///< the attack lands, or the barrel blows
};

/// `unit` times a roll of one die.
struct Dice {
    int unit = 0;
    int faces = 1;
};

struct Kind;

struct Attack {
    Dice damage;
    int bullets = 0;
    double spread = 0; ///< degrees to either side
    const Kind* missile = nullptr;
    std::string sound;
};

/// What a pickup gives.
struct Gift {
    int health = 0;
    int armor = 0;
    int limit = 0;      ///< that the health or armour can be brought up to
    double absorbs = 0; ///< the share of damage that this armour takes
    Ammo ammo = Ammo::bullets;
    int rounds = 0;
    std::optional<Key> key;
};

struct Kind {
    std::string name;
    int number = 0; ///< in a map's list of things
    Role role = Role::scenery;
    double radius = 0;
    double height = 0;
    bool solid = false;
    bool hangs = false;
    bool counted = false; ///< toward the tally of kills or of items
    std::array<std::vector<Step>, state_count> animations;

    int health = 0;
    double mass = 0;
    double stride = 0; ///< units for each step of the chase animation
    double speed = 0;  ///< of a missile, in units a second
    double pain_chance = 0;
    std::optional<Attack> melee;
    std::optional<Attack> ranged;
    Dice damage;   ///< of a missile
    int blast = 0; ///< damage at the centre, and also the radius
    const Kind* drops = nullptr;
    Gift gift;

    /// For each state, the sounds of which one is played as it begins. While it chases, it also
    /// makes its idle sound now and then.
    std::array<std::vector<std::string>, state_count> sounds;
    std::string pickup_sound;

    [[nodiscard]] const std::vector<Step>& animation(State state) const {
        return animations[static_cast<std::size_t>(state)];
    }
};

class Catalog {
public:
    /// Throws Failure with the file and the line.
    explicit Catalog(const support::Record& table);

    // Kinds point at one another.
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog() = default;

    // Null if there is none.
    [[nodiscard]] const Kind* named(std::string_view name) const;
    [[nodiscard]] const Kind* numbered(int number) const;

    [[nodiscard]] const Kind& player() const { return *player_; }
    [[nodiscard]] std::span<const Kind> all() const { return kinds_; }

private:
    void read_kind(const support::Record& entry, Kind& kind) const;
    [[nodiscard]] std::optional<Attack> read_attack(const support::Record& kind,
                                                    std::string_view key) const;
    [[nodiscard]] const Kind* reference(const support::Record& entry, std::string_view key) const;

    std::vector<Kind> kinds_;
    const Kind* player_ = nullptr;
};

} // namespace doom
