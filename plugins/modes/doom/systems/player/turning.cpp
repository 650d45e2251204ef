#include "systems/player/turning.hpp"

#include "systems/player/lock_on.hpp"

#include <algorithm>

namespace doom {
namespace {

constexpr std::uint64_t turn_keys = bit(Action::turn_left) | bit(Action::turn_right);
constexpr std::uint64_t look_keys = bit(Action::look_up) | bit(Action::look_down);

/// A turn starts slowly, so that a tap is fine enough to aim with.
constexpr double first_turn_share = 0.3;
constexpr double fastest_first_turn = 48; // degrees a second
constexpr int ticks_to_full_turn = 8;

/// While its key may be released already, a turn slows to a creep. So a tap turns under 8 degrees,
/// yet a held key keeps turning until it auto-repeats. Both are shares of the starting speed.
constexpr double coast_fading = 0.67; // the share that is left after each tick
constexpr double creep_share = 0.1;

/// Such taps turn further when they come quicker than any key's first repeat: three make 30
/// degrees, and more turn as fast as a held key.
constexpr int ticks_between_quick_taps = 7;
constexpr std::array tap_gains{1.0, 3.5, 5.0, 7.5};

/// A tap toward a monster within this many degrees turns all the way to it.
constexpr double widest_snap = 45;

/// A turn that finishes by itself takes half of what is left in each tick, within these degrees.
constexpr double slowest_swing = 6;
constexpr double fastest_swing = 24;

constexpr int ticks_before_levelling = 2 * ticks_a_second;
constexpr double levelling = 0.92; // the share of the pitch left after each tick of walking
constexpr double least_pitch = 0.5;

double swing_of(double degrees_left) {
    const double most = std::clamp(std::abs(degrees_left) / 2, slowest_swing, fastest_swing);
    return std::clamp(degrees_left, -most, most);
}

/// The degrees to turn in this tick. `way` is 1, -1 or 0, and `ticks` is the progress of the
/// acceleration, with the sign of its direction.
double ramped_turn(int way, int& ticks, double speed, int ticks_coasting, double gain = 1) {
    const double first_speed = std::min(first_turn_share * speed, fastest_first_turn);
    const int so_far = std::clamp(way * ticks, 0, ticks_to_full_turn);
    if (ticks_coasting > 0) {
        ticks = way * std::max(so_far - 1, 0); // A late key repeat resumes at nearly full speed.
        double share = gain;
        for (int i = 0; i < ticks_coasting; ++i) { // std::pow differs between machines
            share *= coast_fading;
        }
        return way * first_speed * (share + creep_share) * tick_seconds;
    }
    ticks = way * (so_far + 1);
    return way * std::lerp(first_speed, speed, 1.0 * so_far / ticks_to_full_turn) * tick_seconds;
}

/// The turn to the first monster that lies that way, or 0 if none is near enough.
double snap_toward(const World& world, Entity player, int way) {
    double least = infinity;
    for (const Entity monster : monsters_in_sight(world, player)) {
        if (const double turn = way * turn_toward(world, player, monster); turn > 0) {
            least = std::min(least, turn);
        }
    }
    return least <= widest_snap ? way * least : 0;
}

/// `coasted` is how long the keys had been unsure, before this tick.
double turn_by_keys(World& world, Entity player, const Command& command, int coasted) {
    auto& self = world.entities.get<Player>(player);
    const int way = command.axis(Action::turn_left, Action::turn_right);
    const double speed = command.controls.turn_speed;
    if (!command.is_unsure(turn_keys)) {
        const int before =
            std::clamp(way * self.turn_taps, 0, static_cast<int>(tap_gains.size()) - 1);
        const bool is_quick = coasted > 0 && coasted <= ticks_between_quick_taps;
        self.turn_taps = way * (is_quick ? before + 1 : 1);
        return ramped_turn(way, self.ticks_turning, speed, 0);
    }
    if (coasted == 0 && self.ticks_turning == way && self.turn_to_go == 0) {
        self.turn_to_go = snap_toward(world, player, way);
        self.turn_taps = self.turn_to_go != 0 ? 0 : self.turn_taps;
    }
    const auto taps = std::min<std::size_t>(std::abs(self.turn_taps), tap_gains.size());
    const double turn = ramped_turn(way, self.ticks_turning, speed, self.ticks_coasting,
                                    taps > 0 ? tap_gains.at(taps - 1) : 1);
    return taps > 0 ? turn : 0; // After a snap, any more would turn off the monster.
}

void look_by_keys(World& world, Entity player, const Command& command) {
    auto& self = world.entities.get<Player>(player);
    const int way = command.axis(Action::look_up, Action::look_down);
    const double pitch =
        self.pitch + ramped_turn(way, self.ticks_looking, command.controls.look_speed,
                                 command.is_unsure(look_keys) ? self.ticks_coasting : 0);
    // Stop at level when the pitch crosses 0, since keys could never hit it exactly.
    self.pitch = pitch * self.pitch < 0 ? 0 : pitch;

    self.ticks_since_look = way != 0 ? 0 : self.ticks_since_look + 1;
    if (self.ticks_since_look > ticks_before_levelling && command.holds(Action::forward) &&
        world.entities.get<Motion>(player).grounded) {
        self.pitch = std::abs(self.pitch) < least_pitch ? 0 : self.pitch * levelling;
    }
}

} // namespace

void look_around(World& world, Entity player, const Command& command) {
    auto& self = world.entities.get<Player>(player);
    const bool new_look =
        (command.now & ~command.unsure & ~command.before & (turn_keys | look_keys)) != 0;
    if (command.presses(Action::lock_on)) {
        lock_next(world, player);
    } else if (new_look || command.presses(Action::turn_around)) {
        self.locked_on = {};
        self.turn_to_go = command.presses(Action::turn_around) ? 180 : self.turn_to_go;
    }
    const int coasted = std::clamp(self.ticks_coasting, 0, ticks_a_second);
    self.ticks_coasting =
        command.is_unsure(turn_keys) || command.is_unsure(look_keys) ? coasted + 1 : 0;

    double turn = 0;
    if (const auto bearing = track_lock(world, player)) {
        turn = swing_of(bearing->turn);
        self.pitch += swing_of(bearing->pitch - self.pitch);
    } else {
        turn = turn_by_keys(world, player, command, coasted);
        const double swing = swing_of(self.turn_to_go);
        self.turn_to_go -= swing;
        turn += swing;
        look_by_keys(world, player, command);
    }
    double& angle = world.entities.get<Transform>(player).angle;
    angle = normal_angle(angle + turn);
    const double limit = world.rules.tuning.steepest_look;
    self.pitch = std::clamp(self.pitch, -limit, limit);
}

} // namespace doom
