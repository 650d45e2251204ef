// The parts of a map that change in play: movers, scrollers, lights, switches and weak walls.
#pragma once

#include "physics/thrust.hpp"
#include "world/heights.hpp"

namespace doom {

/// The new flat and sector type that a floor or ceiling change applies.
struct FlatChange {
    TextureId flat = no_texture;
    int special = 0;
};

/// A floor or a ceiling in motion: an active door, lift, crusher, stair step and so on.
struct Mover {
    enum class Leg : std::uint8_t { out, back };
    static constexpr double at_once = 1e7; ///< a speed that arrives in one tick
    static constexpr std::string_view leg_names = "out back";

    const LineAction* action = nullptr;
    int sector = 0;
    Plane plane = Plane::floor;
    Height home;      ///< the end of the `back` leg
    Height goal;      ///< the end of the `out` leg
    double speed = 0; ///< units a second, measured without the added headroom
    Leg leg = Leg::out;
    int wait_ticks = 0; ///< before it starts that leg
    bool stopped = false;
    bool grinding = false;                      ///< a crusher slowed by its victim
    std::optional<FlatChange> flat_change = {}; ///< applied when it arrives

    /// Its key in `World::movers`.
    [[nodiscard]] std::pair<int, Plane> place() const { return {sector, plane}; }
};

/// A scroller line. It runs at a constant rate, or is driven by the height of its front sector, as
/// Boom's displacement and accelerative scrollers are.
struct Scroller {
    struct Target {
        enum Kind : std::uint8_t { wall, floor, ceiling, conveyor };

        Kind kind;
        int index; ///< of the line or the sector
        Vec2 rate; ///< map units for each unit of the scroller's `travelled`
    };

    int line = 0;
    LineAction::Scroll::Drive drive = {};
    std::vector<Target> targets = {};
    double height = 0; ///< the control sector's floor plus its ceiling, as of the last tick
    double pace = 0;   ///< what the last tick added to `travelled`
    double travelled = 0;
};

/// What a sector does to the bodies that touch it, by Boom's specials.
struct SectorForces {
    Vec2 conveyor; ///< how far its floor carries things in this tick
    // These two add to a velocity in each tick, in units a second.
    Vec2 wind;
    Vec2 current;
    Footing footing;
    bool carries = false; ///< it is a conveyor, even if at rest
    bool is_near = false; ///< this sector or a neighbour has any
};

/// Boom's point pusher, which pulls if its strength is below 0.
struct PointPusher {
    Vec2 place;
    int sector = 0;
    double strength = 0; ///< the length of its line. It reaches twice as far.
};

/// A sector's light effect: a flicker, a strobe or a glow.
struct SectorLight {
    Flashing flashing = Flashing::steady;
    int period = 1;
    int sector = 0;
    int bright = 0;
    int dark = 0;
    int phase = 0;
};

/// A repeatable switch that is waiting to pop back out.
struct PressedSwitch {
    int line = 0;
    int ticks_left = 0;
};

/// Where one of a text map's events stands.
struct EventState {
    static constexpr int never = -1;

    int due_at = never;         ///< the tick in which it happens next
    bool has_seen_kill = false; ///< the death of its group has set it off
    int times_set_off = 0;
    bool has_happened = false;
};

/// A wall that weapons can break open. systems/combat/weak_walls.hpp finds them.
struct WeakWall {
    enum class Type : std::uint8_t {
        grate, ///< impassable lines with a middle texture, such as bars
        plug,  ///< a sector too low to pass, between two rooms
        door,  ///< a secret door
    };

    Type type = Type::grate;
    std::vector<int> faces; ///< lines
    int sector = no_sector;
    int damage = 0;
    bool broken = false;
};

} // namespace doom
