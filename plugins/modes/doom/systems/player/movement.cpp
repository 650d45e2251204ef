#include "systems/player/movement.hpp"

#include "physics/kick.hpp"
#include "systems/gravity.hpp"
#include "systems/motion.hpp"
#include "systems/specials/line_triggers.hpp"
#include "world/viewpoint.hpp"

#include <algorithm>

namespace doom {
namespace {

/// A turn starts slowly, so that a tap is fine enough to aim with.
constexpr double first_turn_share = 0.3;
constexpr double fastest_first_turn = 48; // degrees a second
constexpr int ticks_to_full_turn = 8;

/// While its key may be released already, a turn slows to a creep. So a tap turns under 8 degrees,
/// yet a held key keeps turning until it auto-repeats. Both are shares of the starting speed.
constexpr double coast_fading = 0.67; // the share that is left after each tick
constexpr double creep_share = 0.1;

constexpr int ticks_before_levelling = 2 * ticks_a_second;
constexpr double levelling = 0.92;   // the share of the pitch left after each tick of walking
constexpr double eye_settling = 0.7; // the share of `eye_lag` left after each tick
constexpr double pain_fading = 0.6;
constexpr double kick_fading = 0.8;
constexpr double hard_landing = 400;        // units a second
constexpr double longest_blocked_move = 16; // about one tick of running in Doom

/// A fading value snaps to 0 below these.
constexpr double least_pitch = 0.5;
constexpr double least_lag = 0.1;
constexpr double least_pain = 0.5;
constexpr double least_kick = 0.1;

double faded(double value, double share_left, double least) {
    return std::abs(value) < least ? 0 : value * share_left;
}

/// Whether some of the actions are held, but none for certain.
bool is_unsure(const Command& command, std::initializer_list<Action> actions) {
    return std::ranges::any_of(actions, [&](Action each) { return command.holds(each); }) &&
           std::ranges::none_of(actions, [&](Action each) { return command.surely_holds(each); });
}

/// The degrees to turn in this tick. `way` is 1, -1 or 0, and `ticks` is the progress of the
/// acceleration, with the sign of its direction.
double ramped_turn(int way, int& ticks, double speed, int ticks_coasting) {
    const double first_speed = std::min(first_turn_share * speed, fastest_first_turn);
    const int so_far = std::clamp(way * ticks, 0, ticks_to_full_turn);
    if (ticks_coasting > 0) {
        ticks = way * std::max(so_far - 1, 0); // A late key repeat resumes at nearly full speed.
        double share = 1;
        for (int i = 0; i < ticks_coasting; ++i) { // std::pow differs between machines
            share *= coast_fading;
        }
        return way * first_speed * (share + creep_share) * tick_seconds;
    }
    ticks = way * (so_far + 1);
    return way * std::lerp(first_speed, speed, 1.0 * so_far / ticks_to_full_turn) * tick_seconds;
}

void look_around(World& world, Entity player, const Command& command) {
    auto& self = world.entities.get<Player>(player);
    double& angle = world.entities.get<Transform>(player).angle;
    const bool turn_coasts = is_unsure(command, {Action::turn_left, Action::turn_right});
    const bool look_coasts = is_unsure(command, {Action::look_up, Action::look_down});
    self.ticks_coasting =
        turn_coasts || look_coasts ? std::clamp(self.ticks_coasting, 0, ticks_a_second) + 1 : 0;
    angle = normal_angle(angle + ramped_turn(command.axis(Action::turn_left, Action::turn_right),
                                             self.ticks_turning, command.controls.turn_speed,
                                             turn_coasts ? self.ticks_coasting : 0));

    const int way = command.axis(Action::look_up, Action::look_down);
    const double limit = world.rules.tuning.steepest_look;
    const double pitch =
        self.pitch + ramped_turn(way, self.ticks_looking, command.controls.look_speed,
                                 look_coasts ? self.ticks_coasting : 0);
    // Stop at level when the pitch crosses 0, since keys could never hit it exactly.
    self.pitch = pitch * self.pitch < 0 ? 0 : std::clamp(pitch, -limit, limit);

    self.ticks_since_look = way != 0 ? 0 : self.ticks_since_look + 1;
    if (self.ticks_since_look > ticks_before_levelling && command.holds(Action::forward) &&
        world.entities.get<Motion>(player).grounded) {
        self.pitch = faded(self.pitch, levelling, least_pitch);
    }
}

void kick_off_wall(World& world, Entity player) {
    const Tuning::Antigravity& tuning = world.rules.tuning.antigravity;
    const auto& transform = world.entities.get<Transform>(player);
    const auto heading =
        kick_direction(Space{world.map, hull_of(world, player)}, transform.position,
                       transform.sector, facing_of(world, player), tuning.kick_reach);
    if (world.gravity_of(player) != Gravity::zero_g || !heading) {
        world.tell(player, "message.no_kick", brief_message_seconds);
        return;
    }
    world.entities.get<Motion>(player).velocity = *heading * tuning.kick_speed;
    world.sound("PUNCH", player);
}

void move_player(World& world, Entity player, const Wish& wish) {
    Entities& entities = world.entities;
    auto& self = entities.get<Player>(player);
    auto& motion = entities.get<Motion>(player);
    auto& stats = entities.get<Stats>(player);

    const Flight flight = steer({motion.velocity, motion.grounded, stats.fuel, self.jetpack}, wish,
                                world.gravity_of(player), world.rules.tuning.movement);
    if (flight.jetpack.ticks_burning == 1) {
        world.sound("FIRSHT", player);
    }
    motion.grounded = flight.grounded;
    stats.fuel = flight.fuel;
    self.jetpack = flight.jetpack;

    const Move move = try_move(world, player, flight.velocity);
    motion.velocity = move.end.velocity;
    const Vec2 lost = flight.velocity.xy() - move.end.velocity.xy();
    self.blocked_move = unit(lost) * std::min(length(lost) * tick_seconds, longest_blocked_move);
    commit_move(world, player, move);
    const double lag = (self.eye_lag - move.stepped) * eye_settling;
    self.eye_lag = std::abs(lag) < least_lag ? 0 : lag;
    if (move.impact > hard_landing && stats.hp > 0) {
        world.sound("OOF", player);
    }
}

} // namespace

void run_player(World& world, Entity player, const Command& command) {
    auto& self = world.entities.get<Player>(player);
    self.pain = faded(self.pain, pain_fading, least_pain);
    self.view_kick = faded(self.view_kick, kick_fading, least_kick);
    for (int& ticks : self.powers) {
        ticks -= ticks > 0 ? 1 : 0;
    }
    self.ticks_dead += world.is_alive(player) ? 0 : 1;
    if (self.ticks_dead > 0 || world.tick < self.frozen_until) {
        move_player(world, player, {});
        return;
    }
    look_around(world, player, command);
    if (command.presses(Action::gravity)) {
        flip_gravity(world, player);
    }
    if (command.presses(Action::kick)) {
        kick_off_wall(world, player);
    }
    move_player(world, player,
                {
                    .forward = 1.0 * command.axis(Action::forward, Action::back),
                    .right = 1.0 * command.axis(Action::strafe_right, Action::strafe_left),
                    .angle = world.entities.get<Transform>(player).angle,
                    .pitch = pitch_of(world, player),
                    .run = command.holds(Action::run) != command.controls.always_run,
                    .boost = command.holds(Action::boost),
                    .descend = command.holds(Action::descend),
                    .tiptoe = is_unsure(command, {Action::forward, Action::back,
                                                  Action::strafe_left, Action::strafe_right}),
                });
    if (command.presses(Action::use)) {
        use_line_ahead(world, player);
    }
}

} // namespace doom
