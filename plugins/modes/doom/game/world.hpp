// The whole state of a level in play.
#pragma once

#include "game/body_index.hpp"
#include "game/chance.hpp"
#include "game/heights.hpp"
#include "game/rules.hpp"
#include "physics/space.hpp"

namespace doom {

/// What a floor is made of.
struct Flooring {
    TextureId flat = no_texture;
    int special = 0;
};

/// A floor or a ceiling on its way.
struct Mover {
    enum class Leg : std::uint8_t { out, back };

    const Effect* effect = nullptr;
    int sector = 0;
    Height home;
    Height goal;
    double speed = 0; ///< units a second
    Leg leg = Leg::out;
    int wait_ticks = 0; ///< before it sets off on that leg
    bool stopped = false;
    bool grinding = false;                  ///< slowed by someone under it
    std::optional<Flooring> new_floor = {}; ///< for when it arrives
};

/// A sector whose light changes.
struct Lamp {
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

enum class Exit : std::uint8_t { none, normal, secret };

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
    std::vector<bool> seen = {};    ///< by line
    Tally tally = {};
    Exit exit = Exit::none;

    std::vector<SoundEvent> sounds = {}; ///< made during the last tick
    Message message = {};

    [[nodiscard]] const Tuning::Skill& difficulty() const {
        return rules.tuning.skills.at(skill - 1);
    }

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
