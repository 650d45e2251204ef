// The parts of a map that change during play: moving planes, scrollers, lights and weak walls.
#pragma once

#include "world/heights.hpp"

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

} // namespace doom
