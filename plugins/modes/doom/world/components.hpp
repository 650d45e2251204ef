// The components that entities are made of. They are plain data; systems are functions over them.
#pragma once

#include "info/thing_info.hpp"
#include "physics/thrust.hpp"
#include "world/ecs.hpp"

namespace doom {

/// The timestamp, in ticks, of an event that has not happened yet.
inline constexpr int long_ago = -1000;

struct Transform {
    Vec3 position; ///< of the body's lowest point, even when it is upside down
    double angle = 0;
    int sector = 0;
};

struct Motion {
    Vec3 velocity; ///< units a second
    bool grounded = false;
};

/// The momentum that conveyors, wind, currents and pushers have given a player or a monster. It is
/// kept apart from Motion because it fades by Doom's friction, and their own by a far harder one.
struct Drift {
    Vec2 velocity;
};

struct Body {
    double radius = 0;
    double height = 0;
    bool solid = false;
    bool shootable = false;
};

struct Stats {
    int hp = 0;
    int armor = 0;
    double armor_absorbs = 0; ///< the armour's share of each hit
    std::array<int, ammo_count> ammo{};
    bool backpack = false; ///< doubles the ammo that can be carried
    double fuel = 0;
};

struct PhysicsMode {
    Gravity gravity = Gravity::normal;
    bool follows_gravity =
        false;           ///< follows the level's gravity, unlike sleeping monsters and map items
    Entity thrower = {}; ///< who threw this body, until it hits something or slows down
    int carried_at = long_ago; ///< the last tick in which a weapon held it in the air
    int burned_at = long_ago;  ///< the last tick in which a plate hurt it
    bool clings = false; ///< it keeps to the ceiling, even in a zone, until it follows gravity
};

struct Render {
    int hurt_at = long_ago;
};

/// An entity's type, and the state that it is in.
struct Actor {
    const ThingInfo* info = nullptr;
    const State* state = nullptr;
    int ticks_left = 0;  ///< 0 in a state that lasts for ever
    bool is_due = false; ///< it has entered its state, whose action is still to be run

    /// Change them with `set_flags`. MonsterAI has the truth of `ambush`, `friendly` and
    /// `skull_fly`.
    ThingFlags flags = 0;
};

struct MonsterAI {
    Entity target = {};
    bool ambush = false; ///< the deaf flag: a noise wakes it only once it can see a player
    double heading = 0;
    int steps_on_heading = 0; ///< steps left; below 0, the monster is boxed in and has no heading
    int next_attack = 0;      ///< the earliest tick for its next ranged attack
    int chases =
        0; ///< counts up to `ThingInfo::reaction_time`; a patched thing holds fire till then
    int threshold_until = 0; ///< infighting: until this tick, damage does not change its target
    int stunned_until = long_ago;
    int volleys = 0;        ///< fired in this attack
    bool is_friend = false; ///< MBF's: it fights for the players
    bool charging = false;  ///< in flight at its target, as a lost soul is
    Vec2 home;              ///< where it spawned, for nightmare respawn
    int died_at = long_ago;
    int group = 0;     ///< in a text map, for its events
    int next_cast = 0; ///< the earliest tick for its next change of gravity
    int casts = 0;     ///< how many it has made
};

/// Marks a monster that holds gravity around it, so that the few of them are found quickly.
struct Pin {};

/// Marks a pickup, so that a player need not look through a crowd for them.
struct Item {};

/// Who is blamed for the damage of a missile or an exploding barrel: the shooter, or whoever
/// destroyed the barrel. Doom calls that its target.
struct Owner {
    Entity entity;
    Entity tracer = {}; ///< the target of a homing missile
};

/// The damage and the flight of one launched missile.
struct Missile {
    int damage = 0;
    int blast = 0; ///< splash damage at the centre
    double blast_radius = 0;
    double weight = 0;           ///< the fraction of gravity that acts on it
    std::string weapon = {};     ///< the id of the weapon plugin that fired it; "" for a monster's
    bool is_as_in_table = false; ///< a weapon fired it with no numbers of its own

    /// Whether the blasts of its states count. A weapon's own numbers take their place.
    [[nodiscard]] bool has_table_blasts() const {
        return is_as_in_table || (weapon.empty() && blast == 0);
    }
};

/// An item that gives a plugin's weapon.
struct WeaponPickup {
    std::string weapon;
};

/// An Icon of Sin spawn cube in flight to its spawn spot.
struct SpawnCube {
    Vec3 spot;
    const ThingInfo* monster = nullptr;
};

inline constexpr int usual_message_seconds = 4;
inline constexpr int brief_message_seconds = 2;

inline constexpr std::size_t most_map_marks = 9;

/// Something to tell a player, as a key into the UI's strings.
struct Message {
    std::string key;
    int ticks_left = 0;
    std::string fallback = {}; ///< the text to show if the strings lack that key
};

/// The text that a plugin has put on a player's HUD.
struct HudNote {
    std::string plugin;
    std::string text;
    agd_color color = 0;
};

/// What a player has switched on with cheat codes. It lasts from level to level.
struct Cheats {
    bool god = false;
    bool noclip = false;
    int automap = 0; ///< 1 shows every line, and 2 every thing as well
};

struct Player {
    double pitch = 0;       ///< degrees toward the top of the screen
    int ticks_coasting = 0; ///< spent turning or looking on a key that may be released already
    int ticks_turning = 0;
    int ticks_looking = 0;
    int ticks_since_look = 0;
    int turn_taps = 0;     ///< quick taps of a turn key in a row, with the sign of their direction
    double turn_to_go = 0; ///< degrees left of a turn that finishes by itself
    Entity locked_on = {};
    int lock_seen_at = long_ago;    ///< the last tick in which that monster was in sight
    int fire_wanted_at = long_ago;  ///< the last tick in which firing was sure, or had a target
    int boost_wanted_at = long_ago; ///< the last tick in which `boost` was not in doubt
    double eye_lag = 0; ///< the eye's offset from its resting height, which smooths out steps
    Vec2 blocked_move;  ///< the part of this tick's move that a wall stopped
    Jetpack jetpack;
    KeyRing keys{};
    std::array<int, power_count> powers{}; ///< ticks left, or whole_level
    int frozen_until = 0;                  ///< the tick until which a teleport freezes the player
    int ticks_dead = 0;
    double pain = 0;          ///< recent damage, which fades
    double pain_bearing = 0;  ///< the angle toward the source of the last damage
    double view_kick = 0;     ///< recoil in degrees, which fades
    int streak = 0;           ///< kills in quick succession
    int killed_at = long_ago; ///< the tick of this player's latest kill
    int gravity_changed_at = long_ago;
    int switch_cool_at = 0; ///< the tick by which their gravity switch will have cooled
    int fired_at = long_ago;
    int picked_up_at = long_ago;
    int armed_at = long_ago; ///< the tick of the latest pickup of a new weapon
    Message message;
    Message announcement; ///< from a map's event, kept apart from pickups; its `fallback` fills the
                          ///< text's gap
    std::vector<HudNote> notes; ///< by the plugins' ids
    int plate = -1;             ///< the one that the player touched in the last tick, if any
    int song = 0;    ///< that of the last sector with a music changer; see `Sector::song`
    int song_at = 0; ///< the tick from which it plays
    Cheats cheats;
    std::vector<Vec2> map_marks; ///< the oldest first

    [[nodiscard]] bool has(Key key) const { return keys[static_cast<std::size_t>(key)]; }
    [[nodiscard]] bool has(Power power) const { return ticks_of(power) != 0; }
    [[nodiscard]] int ticks_of(Power power) const {
        return powers[static_cast<std::size_t>(power)];
    }
};

using Entities = Registry<Transform, Motion, Body, Stats, PhysicsMode, Render, Actor, MonsterAI,
                          Owner, Missile, WeaponPickup, SpawnCube, Player, Pin, Item, Drift>;

} // namespace doom
