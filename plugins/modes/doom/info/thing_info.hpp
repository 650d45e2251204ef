// Thing types (mobjinfo, in Doom's terms), as the tables in assets/doom/things define them.
#pragma once

#include "info/locks.hpp"
#include "info/state.hpp"
#include "info/thing_flags.hpp"
#include "map/zone.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace doom {

// The largest body that a patch may give a thing.
inline constexpr double widest_radius = 1024;
inline constexpr double tallest_body = 8192;

/// Doom's gravity as a multiple of ours. What a patch lets fall has this weight, so that it keeps
/// the arc that its author gave it.
inline constexpr double doom_weight = 3.9;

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

/// A random amount: `unit` times a roll from 1 to `faces`.
struct Dice {
    int unit = 0;
    int faces = 1;

    bool operator==(const Dice&) const = default;
};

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

    bool operator==(const Attack&) const = default;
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
    int limit = 0; ///< the most that this pickup raises health to
    int armor_limit = 0;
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
    ThingFlags flag = 0;    ///< MBF21's flag that stands for it, if there is one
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
    std::string family;    ///< the first of the things that it is like
    std::size_t index = 0; ///< its place in the catalog
    int number = 0;        ///< the editor number (doomednum)
    int table_number = 0;  ///< the same before any patch. Weapon plugins name their pickups by it.
    int dehacked = 0;      ///< the number that patches and UMAPINFO know it by, or 0
    Role role = Role::scenery;
    double radius = 0;
    double height = 0;
    ThingFlags flags = 0;       ///< that a thing starts with
    ThingFlags table_flags = 0; ///< the same before any patch
    bool fast = false;          ///< faster on nightmare, like the demon and the imp's fireball
    bool doll = false;          ///< a voodoo doll

    /// A patch has changed it or its states. Where we differ from Doom, it then gets Doom's rule.
    bool is_patched = false;

    std::array<const State*, label_count> starts{}; ///< null where it has none
    std::array<std::vector<const State*>, label_count>
        states; ///< its animations, as the tables have them

    int health = 0;
    double mass = 0;        ///< a patch may make it negative, so that a hit pulls the thing
    double stride = 0;      ///< units moved in each state of the chase animation
    double fast_stride = 0; ///< on nightmare, if not 0
    double pain_chance = 0;
    int reaction_time = 8;             ///< in calls of Chase, before a patched thing may shoot
    std::optional<double> melee_range; ///< as MBF21 measures it, if a patch gives one
    bool has_melee_frame = true;       ///< in Doom's table. The cacodemon has none, yet bites.
    bool vanishes = false;             ///< its death leaves no corpse

    // Things of one group do not fight, or are not hurt by each other's missiles or blasts.
    std::optional<int> infighting_group;
    std::optional<int> projectile_group; ///< below 0 for none. Without it, its family is its group.
    std::optional<int> splash_group;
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
    std::string rip_sound;

    const State*& start(StateLabel label) { return starts[static_cast<std::size_t>(label)]; }
    [[nodiscard]] const State* start(StateLabel label) const {
        return starts[static_cast<std::size_t>(label)];
    }

    std::vector<std::string>& sounds_for(StateLabel label) {
        return sounds[static_cast<std::size_t>(label)];
    }
    [[nodiscard]] const std::vector<std::string>& sounds_for(StateLabel label) const {
        return sounds[static_cast<std::size_t>(label)];
    }

    /// Whether it starts with any of these flags.
    [[nodiscard]] bool has(ThingFlags any) const { return (flags & any) != 0; }

    [[nodiscard]] bool hangs() const { return has(flag::spawn_ceiling) && has(flag::no_gravity); }

    /// Adds the key that it is, or that it drops.
    void add_keys_to(KeyRing& keys) const {
        for (const ThingInfo* item : {this, drops}) {
            if (item != nullptr && item->gives.key) {
                keys.at(static_cast<std::size_t>(*item->gives.key)) = true;
            }
        }
    }

    [[nodiscard]] bool is_mortal() const {
        return role == Role::monster || role == Role::player || role == Role::barrel;
    }

    /// What it falls by while it lives, if not by the gravity of its place.
    [[nodiscard]] std::optional<Gravity> living_gravity() const {
        return has(flag::no_gravity) ? Gravity::zero_g : own_gravity;
    }

    [[nodiscard]] bool has_ai() const { return role == Role::monster || role == Role::spawner; }

    [[nodiscard]] bool can(StateLabel label) const { return start(label) != nullptr; }
};

} // namespace doom
