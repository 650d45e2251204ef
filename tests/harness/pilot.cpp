#include "harness/pilot.hpp"

#include "systems/player/command.hpp"

namespace harness {
namespace {

using namespace doom;

constexpr double close_enough = 2;   // degrees
constexpr double braking = 7;        // target speed in units a second, per unit of distance left
constexpr double air_speed = 150;    // the top speed at which the bot can still steer in the air
constexpr double straightness = 0.9; // the bot runs if the cosine of the route's bend exceeds this
constexpr double clearance = 6;      // height to keep above a ledge
constexpr double hop = 64;           // extra height to climb when stuck
constexpr std::size_t steps_to_climb_for = 3;

std::uint64_t either(double way, Action plus, Action minus) {
    if (way == 0) {
        return 0;
    }
    return bit(way > 0 ? plus : minus);
}

/// Simulates each combination of movement keys with the game's own movement code, and returns the
/// one that comes closest to `velocity`.
std::uint64_t keys_for(const World& world, Vec2 velocity, bool run) {
    const auto& motion = world.entities.get<Motion>(world.players.front());
    const double angle = world.entities.get<Transform>(world.players.front()).angle;
    std::uint64_t best = 0;
    double least = infinity;
    for (const double forward : {0, 1, -1}) {
        for (const double right : {0, 1, -1}) {
            const Flight flight =
                steer({motion.velocity, motion.grounded, 0, {}},
                      {.forward = forward, .right = right, .angle = angle, .run = run},
                      Gravity::normal, world.rules.tuning.movement);
            if (const double error = length(flight.velocity.xy() - velocity); error < least) {
                least = error;
                best = either(forward, Action::forward, Action::back) |
                       either(right, Action::strafe_right, Action::strafe_left);
            }
        }
    }
    return best | (run ? bit(Action::run) : 0);
}

/// The jetpack keys that keep the feet within `heights`, or within a step's height of them.
std::uint64_t jet_for(const World& world, Opening heights, bool stuck) {
    const Movement& movement = world.rules.tuning.movement;
    const auto& motion = world.entities.get<Motion>(world.players.front());
    const double z = world.shape_of(world.players.front()).position.z;
    const double fuel = world.entities.get<Stats>(world.players.front()).fuel;
    if (z > heights.top + clearance) {
        return bit(Action::descend);
    }
    const double rise = heights.bottom + (stuck ? hop : 0) - z;
    if (motion.grounded) {
        const double needed = movement.burn * (1 + rise / movement.jet_climb);
        return rise > movement.step_height && fuel >= std::min(needed, movement.tank)
                   ? bit(Action::boost)
                   : 0;
    }
    const double coasting =
        std::max(motion.velocity.z, 0.0) * motion.velocity.z / (2 * movement.gravity);
    const bool low =
        coasting < rise + clearance && (rise > movement.step_height / 2 || motion.velocity.z > 0);
    return low && fuel > 0 ? bit(Action::boost) : 0;
}

} // namespace

std::uint64_t turn_toward(const World& world, Vec2 point) {
    const auto& self = world.entities.get<Transform>(world.players.front());
    const double turn = turn_between(self.angle, angle_of(point - self.position.xy()));
    return either(std::abs(turn) > close_enough ? turn : 0, Action::turn_left, Action::turn_right);
}

std::uint64_t brake(const World& world) {
    return keys_for(world, {}, false);
}

std::uint64_t fly_toward(const World& world, const Order& order, std::span<const Order> ahead,
                         bool stuck) {
    const Movement& movement = world.rules.tuning.movement;
    const Vec3 feet = world.shape_of(world.players.front()).position;
    const Vec2 way = order.point.xy() - feet.xy();
    const Vec2 farthest = (ahead.empty() ? order : ahead.back()).point.xy();

    Opening heights = order.heights;
    for (const Order& later : ahead.first(std::min(ahead.size(), steps_to_climb_for))) {
        if (later.heights.height() >= 0 && later.heights.bottom <= heights.top) {
            heights.bottom = std::max(heights.bottom, later.heights.bottom);
        }
    }
    const bool level = std::ranges::all_of(ahead, [&](const Order& later) {
        return later.heights.height() >= 0 && std::abs(later.heights.bottom - feet.z) <= hop;
    });
    const bool run = level && dot(unit(way), unit(farthest - feet.xy())) > straightness;
    const bool grounded = world.entities.get<Motion>(world.players.front()).grounded;
    const double fastest = grounded ? (run ? movement.run : movement.walk).speed : air_speed;
    const double speed =
        std::min(fastest, braking * std::max(length(way), length(farthest - feet.xy()) / 2));
    return keys_for(world, unit(way) * speed, speed > movement.walk.speed) |
           turn_toward(world, farthest) | jet_for(world, heights, stuck);
}

} // namespace harness
