// What entities are made of. Components are plain data; the systems are functions over them.
#pragma once

#include "info/thing_info.hpp"
#include "physics/thrust.hpp"
#include "world/ecs.hpp"

namespace doom {

/// The tick of something that has not happened yet.
inline constexpr int long_ago = -1000;

struct Transform {
    Vec3 position; ///< of the body's low end
    double angle = 0;
    int sector = 0;
};

struct Motion {
    Vec3 velocity; ///< units a second
    bool grounded = false;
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
    double armor_absorbs = 0;
    std::array<int, ammo_count> ammo{};
    bool backpack = false; ///< doubles the ammo that can be carried
    double fuel = 0;
};

struct PhysicsMode {
    Gravity gravity = Gravity::normal;
    bool loose = false;  ///< follows the level's gravity; what sleeps or was placed does not
    Entity thrower = {}; ///< until it comes down
    int carried_at = long_ago;
};

struct Render {
    const State* state = nullptr; ///< the frame on show
    int hurt_at = long_ago;
};

/// What an entity is, and how far through which animation.
struct Actor {
    const ThingInfo* info = nullptr;
    StateLabel label = StateLabel::idle;
    std::size_t index = 0;
    int ticks_left = 0;
    bool dropped = false; ///< by a monster, and so half empty
};

struct MonsterAI {
    Entity target = {};
    bool ambush = false; ///< noise alone does not bring it out
    double heading = 0;
    int steps_on_heading = 0; ///< left; below 0, it is boxed in and has no heading
    int next_attack = 0;      ///< the tick before which it holds its fire
    int threshold_until = 0;  ///< the tick before which it keeps its target
    int stunned_until = long_ago;
    int volleys = 0; ///< fired in this attack
    bool charging = false;
    Vec2 home;
    int died_at = long_ago;
};

/// Who answers for the harm that a missile or a burst barrel does.
struct Owner {
    Entity entity;
    Entity tracer = {}; ///< that a missile homes in on
};

/// What a missile does, and how it flies.
struct MissileInfo {
    int damage = 0;
    int blast = 0;
    double blast_radius = 0;
    double weight = 0;       ///< its share of gravity
    std::string weapon = {}; ///< the plugin that launched it
};

/// The pickup of a plugin's weapon.
struct WeaponPickup {
    std::string weapon;
};

/// A cube on its way to hatch a monster.
struct SpawnCube {
    Vec3 spot;
    const ThingInfo* monster = nullptr;
};

inline constexpr int usual_message_seconds = 4;
inline constexpr int brief_message_seconds = 2;

/// Something to tell a player, as a key into the UI's strings.
struct Message {
    std::string key;
    int ticks_left = 0;
    std::string fallback = {}; ///< if the strings lack that key
};

struct Player {
    double pitch = 0;       ///< degrees toward the top of the screen
    int ticks_coasting = 0; ///< of a turn or a look whose key may be up already
    int ticks_turning = 0;
    int ticks_looking = 0;
    int ticks_since_look = 0;
    double eye_lag = 0; ///< the eye's distance from where it belongs, after a step
    Vec2 lunge;         ///< the part of this tick's move that a wall stopped
    Jetpack jetpack;
    KeyRing keys{};
    std::array<int, power_count> powers{}; ///< ticks left, or whole_level
    int dazed_until = 0;                   ///< by a teleport
    int ticks_dead = 0;
    double pain = 0;         ///< recent damage, which fades
    double pain_bearing = 0; ///< the angle toward what last hurt
    double view_kick = 0;    ///< degrees, which fade
    int streak = 0;          ///< kills in quick succession
    int killed_at = long_ago;
    int fired_at = long_ago;
    int picked_up_at = long_ago;
    int armed_at = long_ago; ///< with a new weapon
    Message message;

    [[nodiscard]] bool has(Key key) const { return keys[static_cast<std::size_t>(key)]; }
    [[nodiscard]] bool has(Power power) const { return ticks_of(power) != 0; }
    [[nodiscard]] int ticks_of(Power power) const {
        return powers[static_cast<std::size_t>(power)];
    }
};

using Entities = Registry<Transform, Motion, Body, Stats, PhysicsMode, Render, Actor, MonsterAI,
                          Owner, MissileInfo, WeaponPickup, SpawnCube, Player>;

} // namespace doom
