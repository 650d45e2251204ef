// How velocity changes in a tick: friction, acceleration, gravity and the jetpack. These are pure
// functions, and know nothing of walls.
#pragma once

#include "map/geometry.hpp"
#include "physics/gravity.hpp"

namespace doom {

struct Wish;

/// assets/doom/tuning.toml has the values, with their units and meanings.
struct Movement {
    struct Gait {
        double speed = 0;
        double friction = 0;
        double acceleration = 0;
    };

    double gravity = 0;
    double top_speed = 0;
    double step_height = 0;
    double stop_speed = 0;
    Gait walk;
    Gait run;
    Gait tiptoe;
    double air_acceleration = 0;
    double zero_g_drag = 0;
    double zero_g_acceleration = 0;

    double jet_thrust = 0;
    double jet_lift_off = 0;
    double jet_climb = 0;
    int tap_ticks = 0;
    int hover_ticks = 0;
    double tank = 0;
    double burn = 0;
    double hover_burn = 0;
    double refill = 0;

    [[nodiscard]] const Gait& gait_for(const Wish& wish) const;
};

/// How a floor takes a body's feet, as shares of what an ordinary one does. Ice has little of
/// both, and mud much friction but little grip.
struct Footing {
    double friction = 1;
    double grip = 1;

    /// The share of the usual top speed.
    [[nodiscard]] double pace() const { return grip < friction ? grip / friction : 1; }
};

/// The movement that a player's input asks for.
struct Wish {
    double forward = 0; ///< -1 to 1
    double right = 0;
    double angle = 0;
    double pitch = 0; ///< steers only in zero-G
    bool run = false;
    bool boost = false;
    bool descend = false;
    bool tiptoe = false; ///< slow, while a key may be a tap or a hold; overrules `run`
    bool refills = true; ///< whether fuel comes back while the jetpack rests
};

struct Jetpack {
    int ticks_burning = 0;
    int ticks_of_hover = 0; ///< left of the hover that follows a short tap
};

struct Flight {
    Vec3 velocity;
    bool grounded = false; ///< standing on the floor or, inverted, on the ceiling
    double fuel = 0;
    Jetpack jetpack;
    Footing footing = {};
};

/// Applies one tick of input, friction, gravity and jetpack to a player's body.
Flight steer(Flight flight, const Wish& wish, Gravity gravity, const Movement& movement);

/// Applies one tick of friction and gravity to a body that has no input.
Vec3 coast(Vec3 velocity, bool grounded, Gravity gravity, const Movement& movement,
           Footing footing = {});

/// Doom's friction: the share of its speed that a sliding thing keeps after each tick.
inline constexpr double skid_share = 29.0 / 32;

/// Applies one tick of Doom's floor friction. It has to match, since mappers time conveyors and
/// barrel chains by it.
Vec3 skid(Vec3 velocity, Footing footing = {});

} // namespace doom
