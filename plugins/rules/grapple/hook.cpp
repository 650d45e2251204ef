#include "hook.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <optional>
#include <ostream>

namespace grapple {
namespace {

using support::dot;
using support::length;
using support::unit;

// Lengths are map units, and speeds are in units a second.
constexpr double tick_seconds = 1.0 / 35;

constexpr double throw_a_tick = 110;
constexpr double winch_pull = 1900;  // units/s²
constexpr double swing_kept = 0.985; // the share of sideways speed that is left after a tick
constexpr double sag_kept = 0.5; // and of vertical speed across the rope, which holds the player up
constexpr double arch = 0.07;    // the winch aims above the anchor by this share of the distance
constexpr double closing_rate = 9; // near a goal, speed is this times the distance
constexpr double arrived = 76;  // from the body's centre to the anchor, which leaves a wall in view
constexpr double lift_off = 50; // so that friction does not hold the player back
constexpr double vault_speed = 330;
constexpr double paying_out = 150;
constexpr double longest_hang = 640;
constexpr double longest_step = 80; // in a tick; more than this is a teleport
constexpr double release_hop = 90;
constexpr double highest_ledge = 112;  // above the anchor
constexpr double nearest_anchor = 160; // for one who hangs
constexpr double farthest_snap = 600;
constexpr double least_snap_cosine = 0.99; // 8 degrees
constexpr double dragged_to = 110;         // from the eye
constexpr int longest_drag = 28;           // ticks
constexpr int rest_ticks = 5;
constexpr int most_ticks_stuck = 14;
constexpr int ticks_between_ratchets = 7;
constexpr agd_color rope_color = 0xF0D890;
constexpr agd_color claw_color = 0xFFFFFF;

agd_hit probe(const agd_world& world, agd_vec3 from, agd_vec3 way, double range) {
    agd_hit hit{};
    hit.size = sizeof hit;
    world.probe(&world, from, way, range, &hit);
    return hit;
}

std::optional<agd_body> body_of(const agd_world& world, agd_entity entity) {
    agd_body body{};
    body.size = sizeof body;
    return world.inspect(&world, entity, &body) ? std::optional{body} : std::nullopt;
}

/// Keys aim roughly, so the hook takes a monster near the crosshair. If the crosshair is on the
/// sky, or on something out of reach, it takes the hold that is least far off it. It passes over
/// any that is nearer than `least`.
agd_hit find_hold(const agd_world& world, double least, double range) {
    struct Offset {
        double right;
        double rise;
    };
    constexpr auto offsets = std::to_array<Offset>({{0, 0},
                                                    {0.04, 0},
                                                    {-0.04, 0},
                                                    {0.08, 0},
                                                    {-0.08, 0},
                                                    {0.12, 0},
                                                    {-0.12, 0},
                                                    {0.16, 0},
                                                    {-0.16, 0},
                                                    {0, 0.1},
                                                    {0, -0.1},
                                                    {0, 0.2},
                                                    {0, -0.2},
                                                    {0, 0.35},
                                                    {0, 0.55},
                                                    {0, -0.35},
                                                    {0, -0.55}});

    // A far monster, or one well above or below the crosshair, must not steal a throw at a wall.
    const agd_vec3 aim = world.aim(&world, 0, 0);
    if (const agd_hit hit = probe(world, world.eye, aim, std::min(range, farthest_snap));
        hit.kind == AGD_HIT_FLESH && dot(aim, world.facing) > least_snap_cosine) {
        return hit;
    }
    const agd_vec3 right = unit({world.facing.y, -world.facing.x, 0});
    for (const Offset& offset : offsets) {
        const agd_hit hit =
            probe(world, world.eye,
                  unit(world.facing + right * offset.right + world.up * offset.rise), range);
        // Only one who hangs, and so is still looking up, wants a hold far below the crosshair.
        if (hit.kind == AGD_HIT_NOTHING || length(hit.point - world.eye) < least ||
            (offset.rise < -0.3 && least == 0)) {
            continue;
        }
        // A throw that is nearly level is not meant for the ground.
        const bool is_stray = hit.kind == AGD_HIT_WALL && dot(world.facing, world.up) > -0.35 &&
                              probe(world, hit.point, world.up * -1, 4).kind == AGD_HIT_WALL;
        if (!is_stray) {
            return hit;
        }
    }
    return {sizeof(agd_hit), AGD_HIT_NOTHING, AGD_NO_ENTITY,
            probe(world, world.eye, world.facing, range).point};
}

/// How far above the anchor there is room to go on past the wall, if there is any within reach.
std::optional<double> ledge_above(const agd_world& world, const agd_body& self, agd_vec3 anchor,
                                  agd_vec3 ahead) {
    constexpr int step = 16;
    const agd_vec3 foot = anchor - ahead * self.radius;
    const double headroom =
        length(probe(world, foot, world.up, highest_ledge + self.height).point - foot);
    const auto is_open = [&](double rise) {
        return probe(world, foot + world.up * rise, ahead, 3 * self.radius).kind != AGD_HIT_WALL;
    };
    for (int rise = step;
         !is_open(0) && rise <= highest_ledge && rise + self.height - step < headroom;
         rise += step) {
        if (is_open(rise) && is_open(rise + self.height - step)) {
            return rise;
        }
    }
    return std::nullopt;
}

} // namespace

void Hook::enter(Phase phase) {
    phase_ = phase;
    ticks_ = ticks_stuck_ = 0;
}

void Hook::tick(const agd_world& world, const Winch& winch, Keys keys) {
    const std::optional<agd_body> self = body_of(world, world.wielder);
    const std::optional<agd_body> caught = body_of(world, caught_);
    ticks_ = std::min(ticks_ + 1, 1000);
    anchor_ = caught ? caught->center : anchor_;
    if (!self || (caught_ != AGD_NO_ENTITY && !caught)) {
        caught_ = AGD_NO_ENTITY;
        enter(Phase::stowed);
        return;
    }
    const bool is_held = phase_ == Phase::reeling || phase_ == Phase::hanging;
    if (phase_ != Phase::stowed && has_lost_hold(world, *self)) {
        caught_ = AGD_NO_ENTITY;
        enter(Phase::stowed);
    } else if (keys.throws) {
        press(world, winch);
    } else if (keys.lets_go && is_held) {
        world.tell(&world, ""); // Neither the hint for hanging, nor a complaint of the jetpack's.
        release(world);
    }
    last_center_ = self->center;

    if (phase_ == Phase::flying || phase_ == Phase::missing) {
        fly(world, winch);
    } else if (phase_ == Phase::reeling) {
        reel(world, winch, *self);
    } else if (phase_ == Phase::hanging) {
        hang(world, *self, keys.pays_out);
    } else if (phase_ == Phase::dragging) {
        drag(world);
    } else if (phase_ == Phase::vaulting) {
        vault(world, *self);
    }
    draw(world, winch);
}

/// The player has teleported, or the door or the lift that the hook was in has moved away.
bool Hook::has_lost_hold(const agd_world& world, const agd_body& self) const {
    constexpr double depth = 24;
    const bool is_in_wall =
        caught_ == AGD_NO_ENTITY && (phase_ == Phase::reeling || phase_ == Phase::hanging);
    return length(self.center - last_center_) > longest_step ||
           (is_in_wall && probe(world, anchor_, inward_, depth).kind == AGD_HIT_NOTHING);
}

/// The key throws the hook, or lets go of it. A player who hangs by it goes straight on to the next
/// hold, if they are looking at one.
void Hook::press(const agd_world& world, const Winch& winch) {
    if (phase_ == Phase::reeling || phase_ == Phase::dragging) {
        release(world);
        return;
    }
    const agd_hit hold =
        find_hold(world, phase_ == Phase::hanging ? nearest_anchor : 0, winch.range);
    if (phase_ == Phase::hanging && hold.kind == AGD_HIT_NOTHING) {
        release(world);
    } else if (phase_ == Phase::hanging || phase_ == Phase::vaulting ||
               (phase_ == Phase::stowed && ticks_ >= rest_ticks)) {
        anchor_ = hold.point;
        inward_ = unit(anchor_ - world.eye);
        caught_ = hold.kind >= AGD_HIT_OBJECT ? hold.entity : AGD_NO_ENTITY;
        enter(hold.kind != AGD_HIT_NOTHING ? Phase::flying : Phase::missing);
        world.sound(&world, "HOOKGO");
    }
}

void Hook::release(const agd_world& world) {
    if (phase_ == Phase::reeling && world.gravity(&world, world.wielder) != AGD_GRAVITY_ZERO) {
        world.impulse(&world, world.wielder, world.up * release_hop);
    }
    caught_ = AGD_NO_ENTITY;
    enter(Phase::stowed);
    world.sound(&world, "HOOKUP");
}

void Hook::fly(const agd_world& world, const Winch& winch) {
    rope_ = length(anchor_ - world.eye);
    if ((ticks_ + 1) * throw_a_tick < std::min(rope_, winch.range)) {
        return;
    }
    if (phase_ == Phase::missing) {
        world.tell(&world, "message.hook_missed");
        release(world);
        return;
    }
    const std::optional<agd_body> caught = body_of(world, caught_);
    enter(caught && caught->mass <= winch.heaviest ? Phase::dragging : Phase::reeling);
    world.sound(&world, "HOOKIN");
    world.effect(&world, caught && caught->kind == AGD_HIT_FLESH ? "blood" : "puff", anchor_);
}

/// The winch sets the speed along the rope, and bears the player's weight. Sideways, they keep what
/// their own steering gives them, and so swing around corners.
void Hook::reel(const agd_world& world, const Winch& winch, const agd_body& self) {
    const std::optional<agd_body> caught = body_of(world, caught_);
    const double distance = length(anchor_ - self.center) - (caught ? caught->radius : 0);
    ticks_stuck_ = distance < rope_ - 1 ? 0 : ticks_stuck_ + 1;
    rope_ = std::min(rope_, distance);
    if (distance < arrived || (ticks_stuck_ > 2 && distance < 1.5 * arrived)) {
        arrive(world, self);
        return;
    }
    if (ticks_stuck_ > most_ticks_stuck) {
        release(world);
        return;
    }

    const bool is_weightless = world.gravity(&world, world.wielder) == AGD_GRAVITY_ZERO;
    const agd_vec3 along =
        unit(anchor_ - self.center + world.up * (is_weightless ? 0 : arch * distance));
    const agd_vec3 velocity = world.velocity(&world, world.wielder);
    const double closing = dot(velocity, along);
    const double wanted =
        std::min(std::max(winch.speed, closing), (distance - 0.8 * arrived) * closing_rate);
    // A swing dies away as the rope gets short, or the player would orbit the anchor.
    agd_vec3 swing = (velocity - along * closing) * std::min(swing_kept, 0.8 + distance / 1000);
    swing.z *= sag_kept;
    agd_vec3 next =
        swing + along * std::min(std::max(closing, 0.0) + winch_pull * tick_seconds, wanted);
    if (self.is_grounded && dot(next, world.up) < lift_off) {
        next.z = world.up.z * lift_off;
    }
    world.set_velocity(&world, world.wielder, next);
    if (ticks_ % ticks_between_ratchets == 1) {
        world.sound(&world, "HOOKRL");
    }
}

/// At a monster or a floor the hook comes free, and below a ledge it lifts the player up and over.
/// Anywhere else, they hang.
void Hook::arrive(const agd_world& world, const agd_body& self) {
    constexpr double clearance = 14;
    constexpr double rope_at_wall = 24;

    const agd_vec3 ahead = unit({inward_.x, inward_.y, 0});
    const bool is_weightless = world.gravity(&world, world.wielder) == AGD_GRAVITY_ZERO;
    const bool is_at_ground =
        probe(world, anchor_, world.up * -1, self.height).kind == AGD_HIT_WALL;
    if (const auto ledge =
            caught_ == AGD_NO_ENTITY ? ledge_above(world, self, anchor_, ahead) : std::nullopt) {
        goal_ =
            anchor_ + ahead * (2 * self.radius) + world.up * (*ledge + self.height / 2 + clearance);
        enter(Phase::vaulting);
        return;
    }
    enter(Phase::hanging);
    if (caught_ != AGD_NO_ENTITY || (is_at_ground && !is_weightless)) {
        release(world);
        return;
    }
    // At a wall the player's legs hold them off it, as if they hung from a point in the air.
    const bool is_overhead = probe(world, anchor_, world.up, clearance).kind == AGD_HIT_WALL;
    goal_ = is_overhead ? anchor_ : self.center + world.up * rope_at_wall;
    rope_ = is_overhead ? self.height : rope_at_wall;
    if (!is_overhead) {
        world.set_velocity(&world, world.wielder, {0, 0, 0});
    }
    world.tell(&world, "message.hook_hanging");
}

/// The wall turns the pull upward until the player is over its edge.
void Hook::vault(const agd_world& world, const agd_body& self) {
    const agd_vec3 offset = goal_ - self.center;
    world.set_velocity(&world, world.wielder,
                       unit(offset) * std::min(vault_speed, closing_rate * length(offset)));
    if (length(offset) < self.radius / 2 || ticks_ > longest_drag) {
        enter(Phase::stowed);
    }
}

/// A pendulum: the rope only ever pulls, and the player steers as in any fall.
void Hook::hang(const agd_world& world, const agd_body& self, bool pays_out) {
    constexpr double speed_kept = 0.985;
    constexpr double weightless_speed_kept = 0.85;

    rope_ = std::min(rope_ + (pays_out ? paying_out * tick_seconds : 0), longest_hang);
    const agd_vec3 offset = goal_ - self.center;
    const double stretch = length(offset) - rope_;
    if (self.is_grounded || stretch > longest_step) {
        release(world);
        return;
    }
    const bool is_weightless = world.gravity(&world, world.wielder) == AGD_GRAVITY_ZERO;
    const agd_vec3 velocity = world.velocity(&world, world.wielder) *
                              (is_weightless ? weightless_speed_kept : speed_kept);
    // The speed toward the pivot that keeps the rope from being too long in the next tick.
    const double least = stretch > 0 ? closing_rate * stretch : stretch / tick_seconds;
    world.set_velocity(&world, world.wielder,
                       velocity +
                           unit(offset) * std::max(least - dot(velocity, unit(offset)), 0.0));
}

void Hook::drag(const agd_world& world) {
    const agd_vec3 offset = anchor_ - world.eye;
    if (length(offset) < dragged_to + arrived / 2 || ticks_ > longest_drag) {
        world.set_velocity(&world, caught_, {0, 0, 0});
        release(world);
        ticks_ = -longest_drag; // A rest, or a monster could be kept helpless for ever.
        return;
    }
    world.carry(&world, caught_,
                world.eye + unit(offset) * std::max(dragged_to, length(offset) - throw_a_tick));
}

void Hook::draw(const agd_world& world, const Winch& winch) const {
    if (phase_ == Phase::stowed || phase_ == Phase::vaulting) {
        return;
    }
    // The weapon is on the right, so the rope leaves from the mirror image of its muzzle.
    const agd_vec3 right = unit({world.facing.y, -world.facing.x, 0});
    const agd_vec3 hand = world.muzzle - right * (2 * dot(world.muzzle - world.eye, right));
    const agd_vec3 way = unit(anchor_ - hand);
    const double paid_out = phase_ <= Phase::flying
                                ? std::min((ticks_ + 1) * throw_a_tick, winch.range)
                                : winch.range * 2;
    const agd_vec3 tip = hand + way * std::min(paid_out, length(anchor_ - hand));
    world.beam(&world, hand, tip, 0.7, 1, rope_color);
    // The claw keeps much the same size on the screen, however far it is.
    const double claw = length(tip - hand) / 48 + 1;
    world.beam(&world, tip - way * claw, tip, claw, 1, claw_color);
}

std::ostream& operator<<(std::ostream& text, const Hook& hook) {
    for (const agd_vec3& point : {hook.anchor_, hook.inward_, hook.goal_, hook.last_center_}) {
        text << point.x << ' ' << point.y << ' ' << point.z << ' ';
    }
    return text << static_cast<int>(hook.phase_) << ' ' << hook.ticks_ << ' ' << hook.caught_ << ' '
                << hook.rope_ << ' ' << hook.ticks_stuck_;
}

std::istream& operator>>(std::istream& text, Hook& hook) {
    int phase = 0;
    for (agd_vec3* point : {&hook.anchor_, &hook.inward_, &hook.goal_, &hook.last_center_}) {
        text >> point->x >> point->y >> point->z;
    }
    text >> phase >> hook.ticks_ >> hook.caught_ >> hook.rope_ >> hook.ticks_stuck_;
    if (phase < 0 || phase > static_cast<int>(Hook::Phase::vaulting) ||
        hook.ticks_ < -longest_drag || std::max(hook.ticks_, hook.ticks_stuck_) > 1000) {
        text.setstate(std::ios::failbit);
    }
    hook.phase_ = static_cast<Hook::Phase>(phase);
    return text;
}

} // namespace grapple
