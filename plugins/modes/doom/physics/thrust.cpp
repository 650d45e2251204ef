#include "physics/thrust.hpp"

namespace doom {
namespace {

constexpr double rest_speed = 0.5; // units a second; a slower drift in zero-G ends

double approach(double value, double goal, double most) {
    return std::clamp(goal, value - most, value + most);
}

/// Below `stop_speed` friction is constant, so that a body stops in a finite time.
Vec3 with_friction(Vec3 velocity, double friction, const Movement& movement, Footing footing) {
    const double speed = length(velocity.xy());
    const double loss = std::max(speed, movement.stop_speed * footing.pace()) * friction *
                        footing.friction * tick_seconds;
    return {velocity.xy() * (speed > loss ? 1 - loss / speed : 0), velocity.z};
}

/// Only the speed along the wished direction is limited. Momentum in any other is left alone,
/// which is what gives inertia and lets a jump be steered.
Vec3 accelerated(Vec3 velocity, Vec3 heading, double speed, double acceleration) {
    const double lacking = std::max(speed - dot(velocity, heading), 0.0);
    return velocity + heading * std::min(lacking, acceleration * speed * tick_seconds);
}

Vec3 with_gravity(Vec3 velocity, Gravity gravity, const Movement& movement) {
    if (gravity == Gravity::zero_g) {
        return length(velocity) > rest_speed ? velocity * movement.zero_g_drag : Vec3{};
    }
    velocity.z -= up_of(gravity) * movement.gravity * tick_seconds;
    return velocity;
}

Vec3 limited(Vec3 velocity, const Movement& movement) {
    return length(velocity) > movement.top_speed ? unit(velocity) * movement.top_speed : velocity;
}

Vec3 wished_heading(const Wish& wish, Gravity gravity) {
    const Vec3 ahead = direction(wish.angle, gravity == Gravity::zero_g ? wish.pitch : 0);
    return unit(ahead * wish.forward + Vec3{direction(wish.angle).right(), 0} * wish.right);
}

void run_jetpack(Flight& flight, const Wish& wish, Gravity gravity, const Movement& movement) {
    Jetpack& jetpack = flight.jetpack;
    const double push = movement.jet_thrust * tick_seconds;
    double climb = flight.velocity.z * up_of(gravity);
    double fuel_rate = 0;

    if (wish.boost && flight.fuel > 0) {
        climb = flight.grounded ? movement.jet_lift_off
                                : std::max(climb, approach(climb, movement.jet_climb, push));
        flight.grounded = false;
        const bool still_a_tap = ++jetpack.ticks_burning <= movement.tap_ticks;
        jetpack.ticks_of_hover =
            still_a_tap && gravity != Gravity::zero_g ? movement.hover_ticks : 0;
        fuel_rate = -movement.burn;
    } else if (jetpack.ticks_of_hover > 0 && flight.fuel > 0 && !flight.grounded && !wish.descend &&
               gravity != Gravity::zero_g) {
        climb = approach(climb, 0, climb > 0 ? push / 4 : push);
        jetpack = {.ticks_of_hover = jetpack.ticks_of_hover - 1};
        fuel_rate = -movement.hover_burn;
    } else {
        jetpack = {};
        fuel_rate = wish.boost || !wish.refills ? 0 : movement.refill;
    }
    if (wish.descend && !flight.grounded) {
        climb = std::min(climb, approach(climb, -movement.jet_climb, push));
    }
    flight.velocity.z = climb * up_of(gravity);
    flight.fuel = std::clamp(flight.fuel + fuel_rate * tick_seconds, 0.0, movement.tank);
}

} // namespace

const Movement::Gait& Movement::gait_for(const Wish& wish) const {
    const Gait& stride = wish.run ? run : walk;
    return wish.tiptoe ? tiptoe : stride;
}

Flight steer(Flight flight, const Wish& wish, Gravity gravity, const Movement& movement) {
    const Movement::Gait& gait = movement.gait_for(wish);
    double acceleration = movement.air_acceleration;
    double speed = gait.speed;
    if (gravity == Gravity::zero_g) {
        flight.grounded = false;
        acceleration = movement.zero_g_acceleration;
    } else if (flight.grounded) {
        flight.velocity = with_friction(flight.velocity, gait.friction, movement, flight.footing);
        speed *= flight.footing.pace();
        acceleration = gait.acceleration * flight.footing.grip / flight.footing.pace();
    }
    flight.velocity = with_gravity(flight.velocity, gravity, movement);
    flight.velocity =
        accelerated(flight.velocity, wished_heading(wish, gravity), speed, acceleration);
    run_jetpack(flight, wish, gravity, movement);
    flight.velocity = limited(flight.velocity, movement);
    return flight;
}

Vec3 coast(Vec3 velocity, bool grounded, Gravity gravity, const Movement& movement,
           Footing footing) {
    if (grounded && gravity != Gravity::zero_g) {
        velocity = with_friction(velocity, movement.walk.friction, movement, footing);
    }
    return limited(with_gravity(velocity, gravity, movement), movement);
}

Vec3 skid(Vec3 velocity, Footing footing) {
    constexpr double stop_speed = ticks_a_second / 16.0;
    const bool stops = std::max(std::abs(velocity.x), std::abs(velocity.y)) < stop_speed;
    return {velocity.xy() * (stops ? 0 : 1 - (1 - skid_share) * footing.friction), velocity.z};
}

} // namespace doom
