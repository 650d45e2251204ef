#include "systems/player/movement.hpp"

#include "physics/kick.hpp"
#include "systems/actor_states.hpp"
#include "systems/actors.hpp"
#include "systems/gravity.hpp"
#include "systems/motion.hpp"
#include "systems/player/cheats.hpp"
#include "systems/player/lock_on.hpp"
#include "systems/player/turning.hpp"
#include "systems/specials/forces.hpp"
#include "systems/specials/line_triggers.hpp"
#include "systems/specials/plates.hpp"
#include "world/viewpoint.hpp"

#include <algorithm>

namespace doom {
namespace {

constexpr std::uint64_t travel_keys =
    bit(Action::forward) | bit(Action::back) | bit(Action::strafe_left) | bit(Action::strafe_right);

constexpr double eye_settling = 0.7; // the share of `eye_lag` left after each tick
constexpr double pain_fading = 0.6;
constexpr double kick_fading = 0.8;
constexpr int ticks_between_roars = 7;
constexpr double rushing_speed = 520;       // units a second
constexpr double hard_landing = 400;        // units a second
constexpr double longest_blocked_move = 16; // about one tick of running in Doom

/// A fading value snaps to 0 below these.
constexpr double least_lag = 0.1;
constexpr double least_pain = 0.5;
constexpr double least_kick = 0.1;

double faded(double value, double share_left, double least) {
    return std::abs(value) < least ? 0 : value * share_left;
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
    world.sound("KICK", world.center_of(player));
    show_effect(world, "puff", world.center_of(player) - *heading * world.shape_of(player).radius);
}

/// The roar of the jet and the rush of air are short sounds that overlap.
void sound_flight(World& world, Entity player, const Flight& flight) {
    const bool is_due = world.tick % ticks_between_roars == 0;
    if (flight.jetpack.ticks_burning == 1) {
        world.sound("FIRSHT", player);
    } else if (is_due && flight.jetpack.ticks_burning + flight.jetpack.ticks_of_hover > 0) {
        world.sound(flight.jetpack.ticks_burning > 0 ? "JET" : "HOVER", world.center_of(player));
    }
    if (is_due && length(flight.velocity) > rushing_speed) {
        world.sound("RUSH", world.center_of(player));
    }
}

void move_player(World& world, Entity player, Wish wish) {
    Entities& entities = world.entities;
    auto& self = entities.get<Player>(player);
    auto& motion = entities.get<Motion>(player);
    auto& stats = entities.get<Stats>(player);
    wish.refills = world.allows(world.sector_of(player), &Zone::refill, true);
    if (!world.allows_jetpack(world.sector_of(player))) {
        wish.boost = wish.descend = false;
        self.jetpack = {};
    }

    const Flight flight = steer(
        {motion.velocity, motion.grounded, stats.fuel, self.jetpack, footing_of(world, player)},
        wish, world.gravity_of(player), world.rules.tuning.movement);
    sound_flight(world, player, flight);
    motion.grounded = flight.grounded;
    stats.fuel = flight.fuel;
    self.jetpack = flight.jetpack;

    const Move move = self.cheats.noclip
                          ? noclip_move(world.map,
                                        {world.shape_of(player).position, flight.velocity,
                                         world.sector_of(player)},
                                        world.shape_of(player).height, world.gravity_of(player))
                          : try_move(world, player, flight.velocity);
    motion.velocity = move.end.velocity;
    const Vec2 lost = flight.velocity.xy() - move.end.velocity.xy();
    self.blocked_move = unit(lost) * std::min(length(lost) * tick_seconds, longest_blocked_move);
    commit_move(world, player, move);
    const double lag = (self.eye_lag - move.stepped) * eye_settling;
    self.eye_lag = std::abs(lag) < least_lag ? 0 : lag;
    if (move.impact > hard_landing && stats.hp > 0) {
        world.sound("OOF", player);
    }
    apply_gravity_to_player(world, player);
}

/// Nobody sees a player's frames, but a patch may have put actions in them. As in Doom, they are
/// found by their numbers.
void animate(World& world, Entity player, const Wish& wish) {
    constexpr int standing = 149;
    constexpr int first_running = 150;
    constexpr int last_running = 153;
    constexpr int firing = 155;
    const int now = world.entities.get<Actor>(player).state->number;
    const bool moves = wish.forward != 0 || wish.right != 0;
    if (world.entities.get<Player>(player).fired_at == world.tick - 1) {
        set_state(world, player, world.rules.states.find(firing));
    } else if (moves && now == standing) {
        set_state(world, player, world.rules.states.find(first_running));
    } else if (!moves && now >= first_running && now <= last_running) {
        set_state(world, player, world.rules.states.find(standing));
    }
}

Wish wish_of(const World& world, Entity player, const Command& command) {
    Wish wish{
        .forward = 1.0 * command.axis(Action::forward, Action::back),
        .right = 1.0 * command.axis(Action::strafe_right, Action::strafe_left),
        .angle = world.entities.get<Transform>(player).angle,
        .pitch = pitch_of(world, player),
        .run = command.holds(Action::run),
        .boost = command.holds(Action::boost),
        .descend = command.holds(Action::descend),
        .tiptoe = command.is_unsure(travel_keys),
    };
    if (wish.forward == 0 && wish.right != 0) {
        wish.forward = circling_lean(world, player, world.rules.tuning.movement.gait_for(wish));
    }
    return wish;
}

void switch_gravity(World& world, Entity player, const Command& command) {
    const Gravity now = world.level_gravity;
    const auto toggled = [&](Gravity other) { return now == other ? Gravity::normal : other; };
    if (command.presses(Action::zero_g) && !world.map.offers_zero_g) {
        world.tell(player, "message.no_zero_g", brief_message_seconds);
        world.sound("NOWAY", player);
    } else if (command.presses(Action::gravity) && world.map.offers_zero_g) {
        change_gravity(world, player,
                       static_cast<Gravity>((static_cast<int>(now) + 1) % gravity_count));
    } else if (command.presses(Action::zero_g)) {
        change_gravity(world, player, toggled(Gravity::zero_g));
    } else if (command.presses(Action::flip) || command.presses(Action::gravity)) {
        change_gravity(world, player, toggled(Gravity::inverted));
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
    switch_gravity(world, player, command);
    if (command.presses(Action::kick)) {
        kick_off_wall(world, player);
    }
    const bool wants_jet =
        command.presses(Action::boost) ||
        (command.presses(Action::descend) && world.gravity_of(player) == Gravity::zero_g);
    if (wants_jet && !world.allows_jetpack(world.sector_of(player))) {
        world.tell(player, "message.no_jetpack", brief_message_seconds);
    }
    const Wish wish = wish_of(world, player, command);
    if (world.info_of(player).is_patched) {
        animate(world, player, wish);
    }
    move_player(world, player, wish);
    if (command.presses(Action::use) && !use_plate(world, player)) {
        use_line_ahead(world, player);
    }
}

} // namespace doom
