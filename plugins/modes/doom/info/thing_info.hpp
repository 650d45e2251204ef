// Thing types (mobjinfo, in Doom's terms), as the tables in assets/doom/things define them.
#pragma once

#include "info/animation.hpp"
#include "info/locks.hpp"
#include "map/zone.hpp"

#include <array>
#include <cstdint>

namespace doom {

/// The largest radius that a thing type may have.
inline constexpr double widest_radius = 128;

enum class Ammo : std::uint8_t { bullets, shells, rockets, cells };
inline constexpr std::string_view ammo_names = "bullets shells rockets cells";
inline constexpr std::size_t ammo_count = 4;

enum class Power : std::uint8_t { invulnerability, berserk, invisibility, suit, map, visor };
inline constexpr std::string_view power_names =
    "invulnerability berserk invisibility suit map visor";
inline constexpr std::size_t power_count = 6;

/// The duration, in place of a tick count, of a power-up that lasts until the level ends.
inline constexpr int whole_level = -1;

enum class Role : std::uint8_t {
    scenery,
    pickup,
    barrel,
    monster,
    spawner,
    missile,
    effect,
    player
};
inline constexpr std::string_view role_names =
    "scenery pickup barrel monster spawner missile effect player";

/// Names one of a thing's animations. `strike` is a melee attack with frames of its own, as the
/// revenant has. `heal` is the arch-vile resurrecting a corpse, and `raise` is that corpse rising.
/// `cast` is a monster changing gravity.
enum class StateLabel : std::uint8_t {
    idle,
    chase,
    strike,
    attack,
    heal,
    pain,
    death,
    gibs,
    raise,
    cast
};
inline constexpr std::string_view label_names =
    "idle chase strike attack heal pain death gibs raise cast";
inline constexpr std::size_t label_count = 10;

/// A random amount: `unit` times a roll from 1 to `faces`.
struct Dice {
    int unit = 0;
    int faces = 1;
};

struct ThingInfo;

struct Attack {
    Dice damage;
    std::string sound;
    double nearest = 0; ///< the attack is used only between these distances
    double farthest = 0;
    double boldness = 1; ///< multiplies the usual chance of attacking

    int bullets = 0;   ///< hitscans in each shot
    double spread = 0; ///< degrees to either side

    const ThingInfo* missile = nullptr;
    std::vector<std::vector<double>> fan; ///< for each volley in turn, its missiles' angles

    double charge = 0;                  ///< the speed of a lost soul's charge
    const ThingInfo* summons = nullptr; ///< what a pain elemental spawns

    const ThingInfo* burns = nullptr; ///< the arch-vile's fire, shown on the victim during wind-up
    int blast = 0;                    ///< that fire's splash damage, and also its radius
    double toss = 0; ///< the upward speed that it gives the victim, in units a second
};

/// A burst of particles.
struct Spray {
    agd_color color = 0;
    int count = 0;
    double speed = 0; ///< at most, in units a second
    double size = 0;
    int ticks = 0; ///< at most
    bool glows = false;
};

/// What a pickup gives.
struct PickupInfo {
    int health = 0;
    int armor = 0;
    int limit = 0;      ///< the most that this pickup raises health or armour to
    double absorbs = 0; ///< the share of damage that this armour absorbs
    std::array<int, ammo_count> ammo{};
    double fuel = 0;
    bool backpack = false;
    std::optional<Key> key;
    std::optional<Power> power;
    int power_ticks = 0;
};

/// A line action that a monster's death triggers, such as E1M8's boss death lowering tag 666.
struct DeathAction {
    std::string map; ///< or "any"
    std::string action;
    int tag = 0;
    bool last_only = false; ///< only when no other monster of the type is alive
    std::string place = {}; ///< its file and line
};

/// The gravity that a living monster holds around itself, at any height.
struct Pinning {
    Gravity gravity = Gravity::normal;
    double radius = 0;
};

/// A monster's changes of the whole level's gravity.
struct Casting {
    std::vector<Gravity> gravities; ///< in turn
    int ticks_between = 0;
};

struct ThingInfo {
    /// A monster that a spawn cube can become, and its weight in the random choice.
    struct SpawnWeight {
        const ThingInfo* info;
        int chances;
    };

    std::string name;
    std::string family; ///< its species for infighting: missiles do not hurt the same family
    int number = 0;     ///< the editor number (doomednum)
    int dehacked = 0;   ///< the number that patches and UMAPINFO know it by, or 0
    Role role = Role::scenery;
    double radius = 0;
    double height = 0;
    bool solid = false;
    bool hangs = false;   ///< from the ceiling
    bool counted = false; ///< toward the level's total of kills or of items
    bool flies = false;
    bool fuzzy = false; ///< partly invisible, like the spectre
    bool boss = false;  ///< immune to splash damage; its sight and death sounds carry everywhere
    bool fast = false;  ///< faster on nightmare, like the demon and the imp's fireball
    bool doll = false;  ///< a voodoo doll
    std::array<Animation, label_count> animations;

    int health = 0;
    double mass = 0;
    double stride = 0; ///< units moved in each state of the chase animation
    double pain_chance = 0;
    std::optional<Attack> melee;
    std::optional<Attack> ranged;
    std::optional<Gravity>
        own_gravity; ///< what it falls by while it lives, whatever the level's is
    double swim_stride =
        0; ///< if not 0, its stride in zero-G, and its ranged attack works only there
    std::optional<Pinning> pins;
    std::optional<Casting> casts;
    const ThingInfo* guarded_by = nullptr; ///< it cannot be hurt while one of this family is alive
    std::optional<agd_color>
        tint; ///< what a monster's colour tends to with distance, if not the usual red
    std::string
        title; ///< if not empty, its health is shown under this text, or key into the strings
    const ThingInfo* drops = nullptr;
    const ThingInfo* bursts_into = nullptr; ///< spawned on death, as by a pain elemental
    int burst_count = 0;
    std::vector<DeathAction> death_actions;
    std::vector<SpawnWeight> spawn_table; ///< for the Icon of Sin's spawn cubes

    double speed = 0;         ///< of a missile, in units a second
    double fast_speed = 0;    ///< on nightmare; if 0, `fast` decides
    bool trips_lines = false; ///< the missile triggers walk-over lines as a monster does
    double weight = 0;        ///< the fraction of gravity that acts on it
    double homing = 0;        ///< its turn rate, in degrees a second
    Dice damage;
    int blast = 0; ///< splash damage at the centre, and also its radius
    const ThingInfo* trail = nullptr;

    Spray spray; ///< thrown when an effect spawns, or when a missile or a barrel explodes
    PickupInfo gives;

    /// For each label, the sounds from which one is picked as its animation starts. A chasing
    /// monster also plays its idle sound now and then, as its active sound.
    std::array<std::vector<std::string>, label_count> sounds;
    std::string pickup_sound;

    [[nodiscard]] const Animation& animation(StateLabel label) const {
        return animations[static_cast<std::size_t>(label)];
    }

    [[nodiscard]] bool is_mortal() const {
        return role == Role::monster || role == Role::player || role == Role::barrel;
    }

    /// What it falls by while it lives, if not by the gravity of its place.
    [[nodiscard]] std::optional<Gravity> living_gravity() const {
        return flies ? Gravity::zero_g : own_gravity;
    }

    [[nodiscard]] bool has_ai() const { return role == Role::monster || role == Role::spawner; }

    [[nodiscard]] bool can(StateLabel label) const { return !animation(label).states.empty(); }
};

} // namespace doom
