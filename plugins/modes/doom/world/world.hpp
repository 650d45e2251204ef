// The whole state of a level in play.
#pragma once

#include "info/plugin_link.hpp"
#include "info/rules.hpp"
#include "physics/space.hpp"
#include "world/body_index.hpp"
#include "world/rng.hpp"
#include "world/sector_state.hpp"

#include <deque>
#include <functional>

namespace doom {

struct Particle {
    Vec3 position;
    Vec3 velocity;
    agd_color color = 0;
    double size = 0;
    int ticks_left = 0;
    bool glows = false; ///< a glowing particle also ignores gravity and walls
};

/// A glowing line, which a plugin has drawn.
struct Beam {
    Vec3 from;
    Vec3 to;
    double width = 0;
    agd_color color = 0;
    int ticks_left = 0;
};

/// Something that has happened in this tick, queued for the rules plugins.
struct RulesEvent {
    enum class Kind : std::uint8_t { kill, pickup, gravity };

    Kind kind;
    Entity subject; ///< the victim, or the player
    Entity killer = {};
    std::string name = {}; ///< of the victim, or of what was picked up
    Gravity gravity = {};
};

/// What a hitscan, or one tick of a missile's flight, has hit.
struct HitscanResult {
    enum class Result : std::uint8_t { nothing, sky, wall, body };

    Result result = Result::nothing;
    Entity body;
    Vec3 point;         ///< just short of what was hit
    int weak_wall = -1; ///< an index into `World::weak_walls`, or -1
};

/// A missile's hit, queued to be reported to the weapon plugin that fired it.
struct Impact {
    Entity shooter;
    std::string weapon;
    HitscanResult shot;
    Vec3 heading;
};

/// The sound source for a player's weapon. It is separate from their body, so that a pain sound
/// does not cut off a shot. The value matches no entity's handle.
inline std::uint64_t weapon_source(Entity player) {
    return UINT32_MAX - player.index;
}

struct SoundEvent {
    std::string name;
    Vec3 position;
    std::uint64_t source; ///< a new sound cuts off the last from the same source; 0 for none

    /// If set, this replaces `position`: each listener hears the sound from the nearest point of
    /// the area, at their own height.
    std::optional<Box> area = {};
    const PluginLink* plugin = nullptr; ///< the one that asked for it, if any did
};

/// The `area` of a sound that is heard at full volume all over the level.
inline constexpr Box everywhere{{-infinity, -infinity}, {infinity, infinity}};

struct Score {
    int found = 0;
    int total = 0;
};

/// The counts that the intermission screen shows.
struct LevelStats {
    Score kills;
    Score items;
    Score secrets;
};

struct World {
    const Rules& rules;
    Map map;
    int skill;
    Rng rng;

    int tick = 0;
    Entities entities = {};
    std::vector<Entity> players = {}; ///< one or more, living or dead
    Gravity level_gravity = map.zone.gravity.value_or(Gravity::normal);
    BodyIndex bodies = {};
    BodyIndex corpses = {};
    std::map<std::pair<int, Plane>, Mover> movers = {};
    std::vector<Scroller> scrollers = {};
    std::vector<SectorForces> forces = {}; ///< by sector; empty if none has any
    std::vector<PointPusher> pushers = {};
    std::map<int, int> teleport_destinations =
        {}; ///< teleport destinations: tag to index in map.things
    std::vector<WeakWall> weak_walls = {};
    std::deque<Particle> particles = {};
    std::vector<Beam> beams = {};
    std::vector<EventState> events = {}; ///< in the order of the map's
    std::vector<bool> held_back = {};    ///< by group: its things are still waiting for an event
    int checkpoints = 0;                 ///< how many have been passed
    std::vector<SectorLight> lights = {};
    std::vector<PressedSwitch> switches = {};
    std::vector<Entity> sound_targets = {}; ///< by sector: whom its last noise gave away
    std::vector<bool> seen = {};            ///< by line: on the automap, which all players share
    LevelStats level_stats = {};
    Exit exit = Exit::none;
    bool exit_disarms = false;       ///< the exit that was taken leads to a pistol start
    bool fast = false;               ///< monsters are as fast as on the last skill
    bool respawns = false;           ///< and come back as they do there
    bool has_killing_floors = false; ///< for monsters
    bool may_have_charges = true;    ///< false only while no monster is charging
    bool has_healers = false;        ///< without one, `corpses` is not kept
    bool has_touchy = false;         ///< whether any thing has ever had that flag
    bool has_friends = false;        ///< whether any monster has ever been one

    std::vector<SoundEvent> sounds = {}; ///< made during the last tick
    std::vector<Entity> due = {};        ///< see `Actor::is_due`
    int actions_left = 0;                ///< that states may still run in this tick
    std::vector<Impact> impacts = {};
    std::vector<Entity> moved_dolls = {}; ///< voodoo dolls moved in this tick, to pick up items

    std::vector<RulesEvent> rules_events = {};
    /// Set only while rules plugins run. It gives the damage that a hit is to do.
    std::function<int(Entity target, Entity attacker, int damage)> judge_harm = {};

    /// The gravity in a place, for bodies that follow it (`PhysicsMode::follows_gravity`).
    [[nodiscard]] Gravity gravity_in(int sector) const {
        return map.has_zones ? map.sectors[sector].zone.gravity.value_or(level_gravity)
                             : level_gravity;
    }
    [[nodiscard]] Gravity gravity_at(Vec3 place) const {
        const int sector = map.has_zones ? map.sector_at(place.xy()) : no_sector;
        return pinned_at(place.xy())
            .value_or(sector != no_sector ? gravity_in(sector) : level_gravity);
    }

    /// As `gravity_at`, where a body is.
    [[nodiscard]] Gravity gravity_around(Entity entity) const {
        if (!map.has_zones && !entities.has_any<Pin>()) {
            return level_gravity;
        }
        const auto& transform = entities.get<Transform>(entity);
        return pinned_at(transform.position.xy()).value_or(gravity_in(transform.sector));
    }

    /// The gravity that the nearest pinning monster holds at a place, if one reaches that far.
    [[nodiscard]] std::optional<Gravity> pinned_at(Vec2 place) const {
        std::optional<Gravity> gravity;
        double least = infinity;
        entities.each<Pin>([&](Entity monster, const Pin&) {
            const double distance = length(entities.get<Transform>(monster).position.xy() - place);
            if (const auto& pins = info_of(monster).pins;
                pins && distance < std::min(least, pins->radius) && is_alive(monster)) {
                least = distance;
                gravity = pins->gravity;
            }
        });
        return gravity;
    }

    /// Whether a monster cannot be hurt, because one of the kind that guards it is alive.
    [[nodiscard]] bool is_guarded(Entity entity) const {
        bool found = false;
        if (const ThingInfo* guard = info_of(entity).guarded_by) {
            entities.each<MonsterAI>([&](Entity other, const MonsterAI&) {
                found = found || (info_of(other).family == guard->family && other != entity &&
                                  is_alive(other));
            });
        }
        return found;
    }

    // What works for a player in a sector.
    [[nodiscard]] bool allows_jetpack(int sector) const {
        return allows(sector, &Zone::jetpack, rules.tuning.has_jetpack);
    }
    [[nodiscard]] bool allows_gravity_switch(int sector) const {
        return allows(sector, &Zone::gravity_switch, rules.tuning.has_gravity_switch);
    }
    [[nodiscard]] bool allows(int sector, std::optional<bool> Zone::* what, bool usually) const {
        return (map.sectors[sector].zone.*what).value_or((map.zone.*what).value_or(usually));
    }

    [[nodiscard]] int sector_of(Entity entity) const {
        return entities.get<Transform>(entity).sector;
    }

    /// The gravity acting on a body now. A sleeping monster or a placed item keeps normal gravity.
    [[nodiscard]] Gravity gravity_of(Entity entity) const {
        const auto* mode = entities.find<PhysicsMode>(entity);
        return mode != nullptr ? mode->gravity : Gravity::normal;
    }

    [[nodiscard]] bool is_player(Entity entity) const {
        return std::ranges::find(players, entity) != players.end();
    }

    /// The player whose keys, pickups and damage this body shares, or no entity. A player's body
    /// gives that player, and a voodoo doll gives the first player.
    [[nodiscard]] Entity player_behind(Entity entity) const {
        if (is_player(entity)) {
            return entity;
        }
        return info_of(entity).doll ? players.front() : Entity{};
    }

    /// Prefers any living player to a dead one.
    [[nodiscard]] Entity nearest_player(Vec2 place) const {
        return std::ranges::min(players, {}, [&](Entity player) {
            const Vec2 apart = entities.get<Transform>(player).position.xy() - place;
            return std::pair{!is_alive(player), dot(apart, apart)};
        });
    }

    [[nodiscard]] bool has_living_player() const {
        return std::ranges::any_of(players, [&](Entity player) { return is_alive(player); });
    }

    /// Call after bodies have moved, spawned or been removed.
    void index_bodies() {
        bodies.rebuild(entities, BodyIndex::Of::obstacles);
        if (has_healers) {
            corpses.rebuild(entities, BodyIndex::Of::corpses);
        }
    }

    [[nodiscard]] const Tuning::Skill& difficulty() const {
        return rules.tuning.skills.at(skill - 1);
    }

    [[nodiscard]] double haste() const {
        return (fast ? rules.tuning.skills.back() : difficulty()).haste;
    }

    [[nodiscard]] bool is_friend(Entity entity) const {
        const auto* ai = entities.find<MonsterAI>(entity);
        return ai != nullptr && ai->is_friend;
    }

    /// A player, or a monster on the players' side.
    [[nodiscard]] bool is_ally(Entity entity) const {
        return is_player(entity) || is_friend(entity);
    }

    /// Whether its death counts as one of the level's kills.
    [[nodiscard]] bool counts_as_kill(Entity monster) const {
        return has(monster, flag::count_kill) && !is_friend(monster);
    }

    /// Whether it has any of these flags now.
    [[nodiscard]] bool has(Entity entity, ThingFlags any) const {
        return (entities.get<Actor>(entity).flags & any) != 0;
    }

    /// Doom's target: whom a monster is after, or who is behind anything else. It may be gone.
    [[nodiscard]] Entity target_of(Entity entity) const {
        if (const auto* ai = entities.find<MonsterAI>(entity)) {
            return ai->target;
        }
        const auto* owner = entities.find<Owner>(entity);
        return owner != nullptr ? owner->entity : Entity{};
    }

    [[nodiscard]] Entity tracer_of(Entity entity) const {
        const auto* owner = entities.find<Owner>(entity);
        return owner != nullptr ? owner->tracer : Entity{};
    }

    /// A thing that cannot be hurt has all that its type starts with.
    [[nodiscard]] int health_of(Entity entity) const {
        const auto* stats = entities.find<Stats>(entity);
        return stats != nullptr ? stats->hp : info_of(entity).health;
    }

    [[nodiscard, gnu::always_inline]] const ThingInfo& info_of(Entity entity) const {
        return *entities.get<Actor>(entity).info;
    }

    [[nodiscard]] Obstacle shape_of(Entity entity) const {
        const Body& body = entities.get<Body>(entity);
        return {entities.get<Transform>(entity).position, body.radius, body.height};
    }

    [[nodiscard]] Vec3 center_of(Entity entity) const {
        const Obstacle shape = shape_of(entity);
        return shape.position + Vec3{0, 0, shape.height / 2};
    }

    [[nodiscard]] bool is_upside_down(Entity entity) const {
        return gravity_of(entity) == Gravity::inverted;
    }

    /// Whether the entity exists and has health left.
    [[nodiscard]] bool is_alive(Entity entity) const {
        const Stats* stats = entities.alive(entity) ? entities.find<Stats>(entity) : nullptr;
        return stats != nullptr && stats->hp > 0;
    }

    /// Alive and shootable, or the voodoo doll of a living player.
    [[nodiscard]] bool can_be_hurt(Entity entity) const {
        return is_alive(entity)
                   ? has(entity, flag::shootable)
                   : entities.alive(entity) && info_of(entity).doll && is_alive(players.front());
    }

    /// Whether a player or a loose body is airborne or in altered gravity. Doom's infinitely tall
    /// things assume neither, so checks on such a body use its real height.
    [[nodiscard]] bool is_aloft(Entity entity) const {
        const auto* mode = entities.find<PhysicsMode>(entity);
        return mode != nullptr && (mode->follows_gravity || is_player(entity)) &&
               (mode->gravity != Gravity::normal || !entities.get<Motion>(entity).grounded);
    }

    /// At the limit, the oldest beam is dropped.
    void add_beam(const Beam& beam) {
        constexpr std::size_t most_beams = 256;
        beams.erase(beams.begin(), beams.begin() + (beams.size() < most_beams ? 0 : 1));
        beams.push_back(beam);
    }

    /// An empty name makes no sound.
    void sound(const std::string& name, Vec3 position, std::uint64_t source = 0) {
        if (!name.empty()) {
            sounds.push_back({name, position, source});
        }
    }

    void sound(const std::string& name, Entity source) {
        sound(name, center_of(source), source.handle());
    }

    void sound(const std::string& name, const Box& area, std::uint64_t source = 0) {
        if (!name.empty()) {
            sounds.push_back({name, {}, source, area});
        }
    }

    /// Shows a player the message that has this key in the UI's strings.
    void tell(Entity player, std::string key, int seconds = usual_message_seconds) {
        entities.get<Player>(player).message = {std::move(key), seconds * ticks_a_second};
    }

    /// Shows a player the string with this key or, if there is none, the text itself.
    void say(Entity player, const std::string& text) {
        entities.get<Player>(player).message = {text, usual_message_seconds * ticks_a_second, text};
    }
};

} // namespace doom
