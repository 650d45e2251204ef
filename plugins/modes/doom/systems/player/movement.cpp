#include "systems/player/movement.hpp"

#include "physics/kick.hpp"
#include "physics/trace.hpp"
#include "systems/gravity.hpp"
#include "systems/motion.hpp"
#include "systems/specials/line_triggers.hpp"

#include <algorithm>

namespace doom {
namespace {

/// A turn starts slowly, so that a tap is fine enough to aim with.
constexpr double first_turn_share = 0.3;
constexpr double fastest_first_turn = 48; // degrees a second
constexpr int ticks_to_full_turn = 8;

/// While its key may be up already, a turn eases off to a creep. So a tap stays under 8 degrees,
/// and a hold does not stand still until its key repeats. Both are shares of the first speed.
constexpr double coast_fading = 0.67; // is left after each tick
constexpr double creep_share = 0.1;

constexpr int ticks_before_levelling = 2 * ticks_a_second;
constexpr double levelling = 0.92;   // of the pitch is left after each tick of walking
constexpr double eye_settling = 0.7; // of the lag is left after each tick
constexpr double pain_fading = 0.6;
constexpr double kick_fading = 0.8;
constexpr Vec3 muzzle_offset{18, 6, 7}; // ahead, to the right, and down
constexpr double hard_landing = 400;    // units a second
constexpr double longest_lunge = 16;    // about a tick of Doom's run
constexpr double fallen_eye_height = 10;
constexpr double fall_ticks = 20;

/// Below these, what fades is gone.
constexpr double least_pitch = 0.5;
constexpr double least_lag = 0.1;
constexpr double least_pain = 0.5;
constexpr double least_kick = 0.1;

double faded(double value, double share_left, double least) {
    return std::abs(value) < least ? 0 : value * share_left;
}

/// Whether some of the actions are held, but none beyond doubt.
bool is_unsure(const Command& command, std::initializer_list<Action> actions) {
    return std::ranges::any_of(actions, [&](Action each) { return command.holds(each); }) &&
           std::ranges::none_of(actions, [&](Action each) { return command.means(each); });
}

/// Degrees to turn in this tick. `ticks` counts how far this way has got up to speed.
double ramped_turn(int way, int& ticks, double speed, int ticks_coasting) {
    const double first_speed = std::min(first_turn_share * speed, fastest_first_turn);
    const int so_far = std::clamp(way * ticks, 0, ticks_to_full_turn);
    if (ticks_coasting > 0) {
        ticks = way * std::max(so_far - 1, 0); // A repeat that comes late finds most of its speed.
        double share = 1;
        for (int i = 0; i < ticks_coasting; ++i) { // std::pow differs between machines
            share *= coast_fading;
        }
        return way * first_speed * (share + creep_share) * tick_seconds;
    }
    ticks = way * (so_far + 1);
    return way * std::lerp(first_speed, speed, 1.0 * so_far / ticks_to_full_turn) * tick_seconds;
}

void look_around(World& world, const Command& command, const Controls& controls) {
    auto& player = world.entities.get<Player>(world.player);
    double& angle = world.entities.get<Transform>(world.player).angle;
    const bool turn_coasts = is_unsure(command, {Action::turn_left, Action::turn_right});
    const bool look_coasts = is_unsure(command, {Action::look_up, Action::look_down});
    player.ticks_coasting =
        turn_coasts || look_coasts ? std::clamp(player.ticks_coasting, 0, ticks_a_second) + 1 : 0;
    angle = normal_angle(angle + ramped_turn(command.axis(Action::turn_left, Action::turn_right),
                                             player.ticks_turning, controls.turn_speed,
                                             turn_coasts ? player.ticks_coasting : 0));

    const int way = command.axis(Action::look_up, Action::look_down);
    const double limit = world.rules.tuning.steepest_look;
    const double pitch = player.pitch + ramped_turn(way, player.ticks_looking, controls.look_speed,
                                                    look_coasts ? player.ticks_coasting : 0);
    // The view catches at level on its way past, or it could never be found again.
    player.pitch = pitch * player.pitch < 0 ? 0 : std::clamp(pitch, -limit, limit);

    player.ticks_since_look = way != 0 ? 0 : player.ticks_since_look + 1;
    if (player.ticks_since_look > ticks_before_levelling && command.holds(Action::forward) &&
        world.entities.get<Motion>(world.player).grounded) {
        player.pitch = faded(player.pitch, levelling, least_pitch);
    }
}

void kick_off_wall(World& world) {
    const Tuning::Flips& tuning = world.rules.tuning.flips;
    const auto& transform = world.entities.get<Transform>(world.player);
    const auto heading =
        kick_direction(Space{world.map, hull_of(world, world.player)}, transform.position,
                       transform.sector, facing_of(world), tuning.kick_reach);
    if (world.gravity() != Gravity::zero_g || !heading) {
        world.say("message.no_kick", brief_message_seconds);
        return;
    }
    world.entities.get<Motion>(world.player).velocity = *heading * tuning.kick_speed;
    world.sound("PUNCH", world.player);
}

void fly(World& world, const Wish& wish) {
    Entities& entities = world.entities;
    auto& player = entities.get<Player>(world.player);
    auto& motion = entities.get<Motion>(world.player);
    auto& stats = entities.get<Stats>(world.player);

    const Flight flight = steer({motion.velocity, motion.grounded, stats.fuel, player.jetpack},
                                wish, world.gravity(), world.rules.tuning.movement);
    if (flight.jetpack.ticks_burning == 1) {
        world.sound("FIRSHT", world.player);
    }
    motion.grounded = flight.grounded;
    stats.fuel = flight.fuel;
    player.jetpack = flight.jetpack;

    const Move move = try_move(world, world.player, flight.velocity);
    motion.velocity = move.end.velocity;
    const Vec2 lost = flight.velocity.xy() - move.end.velocity.xy();
    player.lunge = unit(lost) * std::min(length(lost) * tick_seconds, longest_lunge);
    commit_move(world, world.player, move);
    const double lag = (player.eye_lag - move.stepped) * eye_settling;
    player.eye_lag = std::abs(lag) < least_lag ? 0 : lag;
    if (move.impact > hard_landing && stats.hp > 0) {
        world.sound("OOF", world.player);
    }
}

} // namespace

void run_player(World& world, const Command& command, const Controls& controls) {
    auto& player = world.entities.get<Player>(world.player);
    player.pain = faded(player.pain, pain_fading, least_pain);
    player.view_kick = faded(player.view_kick, kick_fading, least_kick);
    for (int& ticks : player.powers) {
        ticks -= ticks > 0 ? 1 : 0;
    }
    player.ticks_dead += world.is_alive(world.player) ? 0 : 1;
    if (player.ticks_dead > 0 || world.tick < player.dazed_until) {
        fly(world, {});
        return;
    }
    look_around(world, command, controls);
    if (command.presses(Action::gravity)) {
        flip_gravity(world);
    }
    if (command.presses(Action::kick)) {
        kick_off_wall(world);
    }
    fly(world, {
                   .forward = 1.0 * command.axis(Action::forward, Action::back),
                   .right = 1.0 * command.axis(Action::strafe_right, Action::strafe_left),
                   .angle = world.entities.get<Transform>(world.player).angle,
                   .pitch = pitch_of(world),
                   .run = command.holds(Action::run) != controls.always_run,
                   .boost = command.holds(Action::boost),
                   .descend = command.holds(Action::descend),
                   .tiptoe = is_unsure(command, {Action::forward, Action::back, Action::strafe_left,
                                                 Action::strafe_right}),
               });
    if (command.presses(Action::use)) {
        use_line_ahead(world);
    }
}

Vec3 eye_of(const World& world) {
    const Obstacle body = world.shape_of(world.player);
    const auto& player = world.entities.get<Player>(world.player);
    const double above_feet = std::lerp(world.rules.tuning.eye_height, fallen_eye_height,
                                        std::min(player.ticks_dead / fall_ticks, 1.0));
    const bool upright = up_of(world.gravity()) > 0;
    const double height = (upright ? above_feet : body.height - above_feet) + player.eye_lag;
    // A crusher may have come down past the top of the body.
    const Sector& sector = world.map.sectors[world.entities.get<Transform>(world.player).sector];
    const double headroom = std::min(body.height, sector.ceiling - body.position.z);
    return body.position + Vec3{0, 0, std::max(std::min(height, headroom - 1), 1.0)};
}

double pitch_of(const World& world) {
    return world.entities.get<Player>(world.player).pitch * up_of(world.gravity());
}

Vec3 facing_of(const World& world) {
    return direction(world.entities.get<Transform>(world.player).angle, pitch_of(world));
}

Vec3 muzzle_of(const World& world) {
    const Vec3 eye = eye_of(world);
    const Vec2 right = direction(world.entities.get<Transform>(world.player).angle).right();
    const Vec3 offset = facing_of(world) * muzzle_offset.x +
                        Vec3{right * muzzle_offset.y, -muzzle_offset.z * up_of(world.gravity())};
    const auto wall = trace_walls(world.map, eye, unit(offset), length(offset) + 1);
    return eye + (wall ? unit(offset) * std::max(wall->distance - 1, 0.0) : offset);
}

} // namespace doom
