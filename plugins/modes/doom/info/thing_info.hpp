// The kinds of thing in a level, as the tables in assets/doom/things describe them.
#pragma once

#include "info/animation.hpp"
#include "info/locks.hpp"

#include <array>
#include <cstdint>

namespace doom {

/// The most that a kind's radius may be.
inline constexpr double widest_radius = 128;

enum class Ammo : std::uint8_t { bullets, shells, rockets, cells };
inline constexpr std::string_view ammo_names = "bullets shells rockets cells";
inline constexpr std::size_t ammo_count = 4;

enum class Power : std::uint8_t { invulnerability, berserk, invisibility, suit, map, visor };
inline constexpr std::string_view power_names =
    "invulnerability berserk invisibility suit map visor";
inline constexpr std::size_t power_count = 6;

/// The ticks of a power that lasts as long as the level.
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

/// `strike` is for a monster whose blow has frames of its own; `heal` is raising another.
enum class StateLabel : std::uint8_t {
    idle,
    chase,
    strike,
    attack,
    heal,
    pain,
    death,
    gibs,
    raise
};
inline constexpr std::string_view label_names =
    "idle chase strike attack heal pain death gibs raise";
inline constexpr std::size_t label_count = 9;

/// `unit` times a roll of one die.
struct Dice {
    int unit = 0;
    int faces = 1;
};

struct ThingInfo;

struct Attack {
    Dice damage;
    std::string sound;
    double nearest = 0; ///< it is used only between these distances
    double farthest = 0;
    double boldness = 1; ///< times the usual chance of using it

    int bullets = 0;
    double spread = 0; ///< degrees to either side

    const ThingInfo* missile = nullptr;
    std::vector<std::vector<double>> fan; ///< for each volley in turn, its missiles' angles

    double charge = 0; ///< the speed at which the monster throws itself
    const ThingInfo* summons = nullptr;

    const ThingInfo* burns = nullptr; ///< the flame on its victim, until it strikes
    int blast = 0;
    double toss = 0; ///< upward, in units a second
};

/// Particles that fly from something.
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
    int limit = 0;      ///< that the health or armour can be brought up to
    double absorbs = 0; ///< the share of damage that this armour takes
    std::array<int, ammo_count> ammo{};
    bool backpack = false;
    std::optional<Key> key;
    std::optional<Power> power;
    int power_ticks = 0;
};

/// What a death does to the level.
struct DeathAction {
    std::string map; ///< or "any"
    std::string action;
    int tag = 0;
    bool last_only = false; ///< of its kind
};

struct ThingInfo {
    struct Share {
        const ThingInfo* info;
        int chances;
    };

    std::string name;
    std::string family; ///< whose missiles cannot hurt it
    int number = 0;     ///< in a map's list of things
    Role role = Role::scenery;
    double radius = 0;
    double height = 0;
    bool solid = false;
    bool hangs = false;
    bool counted = false; ///< toward the tally of kills or of items
    bool flies = false;
    bool blurred = false;
    bool boss = false;  ///< proof against blasts, and heard everywhere
    bool hasty = false; ///< on the hardest skill
    bool doll = false;  ///< a voodoo doll
    std::array<Animation, label_count> animations;

    int health = 0;
    double mass = 0;
    double stride = 0; ///< units for each step of the chase animation
    double pain_chance = 0;
    std::optional<Attack> melee;
    std::optional<Attack> ranged;
    const ThingInfo* drops = nullptr;
    const ThingInfo* bursts_into = nullptr;
    int burst_count = 0;
    std::vector<DeathAction> death_actions;
    std::vector<Share> spawn_table;

    double speed = 0;         ///< of a missile, in units a second
    double hasty_speed = 0;   ///< on the hardest skill, or 0 if `hasty` decides
    bool trips_lines = false; ///< as a monster that crosses them would
    double weight = 0;        ///< its share of gravity
    double homing = 0;        ///< degrees a second
    Dice damage;
    int blast = 0; ///< damage at the centre, and also the radius
    const ThingInfo* trail = nullptr;

    Spray spray; ///< as an effect appears, or anything else dies
    PickupInfo gives;

    /// For each state, the sounds of which one is played as it begins. While it chases, it also
    /// makes its idle sound now and then.
    std::array<std::vector<std::string>, label_count> sounds;
    std::string pickup_sound;

    [[nodiscard]] const Animation& animation(StateLabel label) const {
        return animations[static_cast<std::size_t>(label)];
    }

    [[nodiscard]] bool is_mortal() const {
        return role == Role::monster || role == Role::player || role == Role::barrel;
    }

    [[nodiscard]] bool has_ai() const { return role == Role::monster || role == Role::spawner; }

    [[nodiscard]] bool can(StateLabel label) const { return !animation(label).states.empty(); }
};

} // namespace doom
