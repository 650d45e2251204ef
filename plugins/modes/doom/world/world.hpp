// The whole state of a level in play.
#pragma once

#include "info/rules.hpp"
#include "physics/space.hpp"
#include "world/body_index.hpp"
#include "world/heights.hpp"
#include "world/rng.hpp"

namespace doom {

/// What a floor or a ceiling is made of.
struct FloorChange {
    TextureId flat = no_texture;
    int special = 0;
};

/// A floor or a ceiling on its way.
struct Mover {
    enum class Leg : std::uint8_t { out, back };
    static constexpr double at_once = 1e7; ///< as a speed
    static constexpr std::string_view leg_names = "out back";

    const LineAction* action = nullptr;
    int sector = 0;
    Plane plane = Plane::floor;
    Height home;
    Height goal;
    double speed = 0; ///< units a second, of the height that the mapper drew
    Leg leg = Leg::out;
    int wait_ticks = 0; ///< before it sets off on that leg
    bool stopped = false;
    bool grinding = false;                        ///< slowed by someone under it
    std::optional<FloorChange> floor_change = {}; ///< for when it arrives

    /// What the list of them is sorted by.
    [[nodiscard]] std::pair<int, Plane> place() const { return {sector, plane}; }
};

/// A line that scrolls things, steadily or as the sector before it moves.
struct Scroller {
    struct Target {
        enum Kind : std::uint8_t { wall, floor, ceiling, conveyor };

        Kind kind;
        int index; ///< of the line or the sector
        Vec2 rate; ///< units, for each one that the scroller travels
    };

    int line = 0;
    LineAction::Scroll::Drive drive = {};
    std::vector<Target> targets = {};
    double height = 0; ///< of that sector's floor and ceiling together, when last seen
    double pace = 0;   ///< in the last tick
    double travelled = 0;
};

struct Conveyor {
    Vec2 step;            ///< by which this sector's floor carries things in this tick
    bool is_near = false; ///< it or a neighbour can
};

/// A sector whose light changes.
struct SectorLight {
    Flashing flashing = Flashing::steady;
    int period = 1;
    int sector = 0;
    int bright = 0;
    int dark = 0;
    int phase = 0;
};

/// A switch that will spring back.
struct PressedSwitch {
    int line = 0;
    int ticks_left = 0;
};

struct WeakWall {
    enum class Type : std::uint8_t {
        grate, ///< lines with bars in them
        plug,  ///< a sector too low to pass, between rooms
        door,  ///< a secret one
    };

    Type type = Type::grate;
    std::vector<int> faces; ///< lines
    int sector = no_sector;
    int damage = 0;
    bool broken = false;
};

struct Particle {
    Vec3 position;
    Vec3 velocity;
    agd_color color = 0;
    double size = 0;
    int ticks_left = 0;
    bool glows = false; ///< and is weightless, and passes through walls
};

/// Where a bullet or a missile ends up.
struct HitscanResult {
    enum class Result : std::uint8_t { nothing, sky, wall, body };

    Result result = Result::nothing;
    Entity body;
    Vec3 point; ///< just short of what was hit
    int weak_wall = -1;
};

/// A hit that a weapon's plugin has yet to hear of.
struct Impact {
    std::string weapon;
    HitscanResult shot;
    Vec3 heading;
};

/// The source of a weapon's sounds, so that a cry of pain does not cut them off.
inline constexpr std::uint64_t weapon_voice = UINT32_MAX;

struct SoundEvent {
    std::string name;
    Vec3 position;
    std::uint64_t source; ///< a new sound from a source cuts off its last; 0 for none
};

inline constexpr int usual_message_seconds = 4;
inline constexpr int brief_message_seconds = 2;

/// Something to tell the player, as a key into the UI's strings.
struct Message {
    std::string key;
    int ticks_left = 0;
    std::string fallback = {}; ///< if the strings lack that key
};

struct Score {
    int found = 0;
    int total = 0;
};

struct LevelStats {
    Score kills;
    Score items;
    Score secrets;
};

enum class Exit : std::uint8_t { none, normal, secret };
inline constexpr std::string_view exit_names = "none normal secret";

struct World {
    const Rules& rules;
    Map map;
    int skill;
    Rng rng;

    int tick = 0;
    Entities entities = {};
    Entity player = {};
    BodyIndex bodies = {};
    BodyIndex corpses = {};
    std::vector<Mover> movers = {};
    std::vector<Scroller> scrollers = {};
    std::vector<Conveyor> conveyors = {}; ///< by sector; empty if no floor carries
    std::map<int, int> spots = {};        ///< by a teleport's tag: the thing that it leads to
    std::vector<WeakWall> weak_walls = {};
    std::vector<Particle> particles = {};
    std::vector<SectorLight> lights = {};
    std::vector<PressedSwitch> switches = {};
    std::vector<bool> heard_noise = {}; ///< by sector: the player's shots have been heard there
    std::vector<bool> seen = {};        ///< by line
    LevelStats level_stats = {};
    Exit exit = Exit::none;

    std::vector<SoundEvent> sounds = {}; ///< made during the last tick
    std::vector<Impact> impacts = {};
    std::vector<Entity> moved_dolls = {}; ///< in this tick; only a doll that moves picks things up
    Message message = {};

    /// The player's gravity is the level's.
    [[nodiscard]] Gravity gravity() const { return entities.get<PhysicsMode>(player).gravity; }

    /// A voodoo doll stands on a spare start. It crosses lines, picks things up and is hurt as the
    /// player would, and mappers script their levels with it.
    [[nodiscard]] bool acts_as_player(Entity entity) const {
        return entity == player || info_of(entity).doll;
    }

    /// After bodies have moved, come or gone.
    void index_bodies() {
        bodies.rebuild(entities, BodyIndex::Of::obstacles);
        corpses.rebuild(entities, BodyIndex::Of::corpses);
    }

    [[nodiscard]] const Tuning::Skill& difficulty() const {
        return rules.tuning.skills.at(skill - 1);
    }

    [[nodiscard]] const ThingInfo& info_of(Entity entity) const {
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
        const auto* mode = entities.find<PhysicsMode>(entity);
        return mode != nullptr && mode->gravity == Gravity::inverted;
    }

    /// Still there to be fought.
    [[nodiscard]] bool is_alive(Entity entity) const {
        const Stats* stats = entities.alive(entity) ? entities.find<Stats>(entity) : nullptr;
        return stats != nullptr && stats->hp > 0;
    }

    /// Alive, or the voodoo doll of a living player.
    [[nodiscard]] bool can_be_hurt(Entity entity) const {
        return is_alive(entity) ||
               (entities.alive(entity) && info_of(entity).doll && is_alive(player));
    }

    /// Whether the jetpack or gravity has taken it off the floor. Doom has no such thing, so its
    /// rules of any height do not hold for it.
    [[nodiscard]] bool is_aloft(Entity entity) const {
        const auto* mode = entities.find<PhysicsMode>(entity);
        return mode != nullptr && (mode->loose || entity == player) &&
               (mode->gravity != Gravity::normal || !entities.get<Motion>(entity).grounded);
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

    void say(std::string key, int seconds = usual_message_seconds) {
        message = {std::move(key), seconds * ticks_a_second};
    }
};

} // namespace doom
