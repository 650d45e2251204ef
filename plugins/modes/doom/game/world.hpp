// The whole state of a level in play.
#pragma once

#include "game/body_index.hpp"
#include "game/chance.hpp"
#include "game/rules.hpp"
#include "physics/space.hpp"

namespace doom {

/// A door, a lift or a floor on its way.
struct Mover {
    enum class Leg : std::uint8_t { out, waiting, back };

    const Travel* travel;
    int sector;
    double home;
    double goal;
    double speed; ///< units a second
    Leg leg = Leg::out;
    int ticks_left = 0; ///< of the wait
};

/// A sector whose light changes.
struct Lamp {
    const SectorSpecial* special;
    int sector;
    int bright;
    int dark;
    int phase;
};

/// A switch that will spring back.
struct PressedSwitch {
    int line;
    int ticks_left;
};

struct SoundEvent {
    std::string name;
    Vec3 position;
    std::uint64_t source; ///< a new sound from a source cuts off its last; 0 for none
};

/// Something to tell the player, as a key into the UI's strings.
struct Message {
    std::string key;
    int ticks_left = 0;
};

struct Score {
    int found = 0;
    int total = 0;
};

struct Tally {
    Score kills;
    Score items;
    Score secrets;
};

struct World {
    const Rules& rules;
    Map map;
    int skill;
    Chance chance;

    int tick = 0;
    Entities entities = {};
    Entity player = {};
    BodyIndex bodies = {};
    std::vector<Mover> movers = {};
    std::vector<Lamp> lamps = {};
    std::vector<PressedSwitch> switches = {};
    std::vector<bool> alarmed = {}; ///< by sector: the player's shots have been heard there
    Tally tally = {};
    bool exited = false;

    std::vector<SoundEvent> sounds = {}; ///< made during the last tick
    Message message = {};

    [[nodiscard]] const Kind& kind_of(Entity entity) const {
        return *entities.get<Actor>(entity).kind;
    }

    [[nodiscard]] Obstacle shape_of(Entity entity) const {
        const Body& body = entities.get<Body>(entity);
        return {entities.get<Transform>(entity).position, body.radius, body.height};
    }

    [[nodiscard]] Vec3 center_of(Entity entity) const {
        const Obstacle shape = shape_of(entity);
        return shape.position + Vec3{0, 0, shape.height / 2};
    }

    /// Still there to be fought.
    [[nodiscard]] bool is_alive(Entity entity) const {
        const Stats* stats = entities.alive(entity) ? entities.find<Stats>(entity) : nullptr;
        return stats != nullptr && stats->hp > 0;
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

    void say(std::string key, int seconds = 4) {
        message = {std::move(key), seconds * ticks_a_second};
    }
};

} // namespace doom
