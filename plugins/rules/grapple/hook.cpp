#include "hook.hpp"

#include <algorithm>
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
constexpr double usual_gravity = 313.6; // units/s²
constexpr double throw_a_tick = 110;
constexpr double winch_pull = 1900;  // units/s²
constexpr double swing_kept = 0.985; // the share of sideways speed that is left after a tick
constexpr double closing_rate = 9;   // near the anchor, speed is this times the distance
constexpr double arrived = 46;       // from the body's centre to the anchor
constexpr double lift_off = 110;     // so that friction does not hold the player back
constexpr double release_hop = 90;
constexpr double highest_ledge = 112; // above the anchor
constexpr double nearest_anchor = 96;
constexpr double dragged_to = 110; // from the eye
constexpr int longest_drag = 28;   // ticks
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

/// Keys aim roughly, so the hook takes a monster near the crosshair, or else the nearest hold above
/// it if the crosshair is on the sky or on something out of reach.
agd_hit find_hold(const agd_world& world, double range) {
    if (const agd_hit hit = probe(world, world.eye, world.aim(&world, 0, 0), range);
        hit.kind == AGD_HIT_FLESH) {
        return hit;
    }
    for (const double rise : {0.0, 0.1, -0.1, 0.2, -0.2, 0.35, 0.55}) {
        if (const agd_hit hit =
                probe(world, world.eye, unit(world.facing + world.up * rise), range);
            hit.kind != AGD_HIT_NOTHING) {
            return hit;
        }
    }
    return probe(world, world.eye, world.facing, range);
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

void Hook::tick(const agd_world& world, const Winch& winch, bool thrown, bool lets_go) {
    const std::optional<agd_body> self = body_of(world, world.wielder);
    const std::optional<agd_body> caught = body_of(world, caught_);
    ticks_ = std::min(ticks_ + 1, 1000);
    anchor_ = caught ? caught->center : anchor_;
    if (!self || (caught_ != AGD_NO_ENTITY && !caught)) {
        caught_ = AGD_NO_ENTITY;
        enter(Phase::stowed);
        return;
    }
    if (thrown) {
        press(world, winch);
    } else if (lets_go && (phase_ == Phase::reeling || phase_ == Phase::hanging)) {
        release(world);
    }

    if (phase_ == Phase::flying || phase_ == Phase::missing) {
        fly(world, winch);
    } else if (phase_ == Phase::reeling) {
        reel(world, winch, *self);
    } else if (phase_ == Phase::hanging) {
        hang(world, *self);
    } else if (phase_ == Phase::dragging) {
        drag(world);
    } else if (phase_ == Phase::vaulting) {
        vault(world, *self);
    }
    draw(world, winch);
}

/// The key throws the hook, or lets go of it. A player who hangs by it goes straight on to the next
/// hold, if they are looking at one.
void Hook::press(const agd_world& world, const Winch& winch) {
    if (phase_ == Phase::reeling || phase_ == Phase::dragging) {
        release(world);
        return;
    }
    const agd_hit hold = find_hold(world, winch.range);
    const bool is_worth_it =
        hold.kind != AGD_HIT_NOTHING && length(hold.point - world.eye) > nearest_anchor;
    if (phase_ == Phase::hanging && !is_worth_it) {
        release(world);
    } else if (phase_ == Phase::hanging || phase_ == Phase::vaulting ||
               (phase_ == Phase::stowed && ticks_ >= rest_ticks)) {
        anchor_ = hold.point;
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
    nearest_ = length(anchor_ - world.eye);
    if ((ticks_ + 1) * throw_a_tick < std::min(nearest_, winch.range)) {
        return;
    }
    if (phase_ == Phase::missing) {
        release(world);
        return;
    }
    const std::optional<agd_body> caught = body_of(world, caught_);
    enter(caught && caught->mass <= winch.heaviest ? Phase::dragging : Phase::reeling);
    world.sound(&world, "HOOKIN");
    world.effect(&world, caught && caught->kind == AGD_HIT_FLESH ? "blood" : "puff", anchor_);
}

/// The winch sets only the speed along the rope. Across it, the player keeps what gravity and their
/// own steering give them, and so swings.
void Hook::reel(const agd_world& world, const Winch& winch, const agd_body& self) {
    const std::optional<agd_body> caught = body_of(world, caught_);
    const double distance = length(anchor_ - self.center) - (caught ? caught->radius : 0);
    ticks_stuck_ = distance < nearest_ - 1 ? 0 : ticks_stuck_ + 1;
    nearest_ = std::min(nearest_, distance);
    if (distance < arrived || (ticks_stuck_ > 2 && distance < 2 * arrived)) {
        arrive(world, self);
        return;
    }
    if (ticks_stuck_ > most_ticks_stuck) {
        release(world);
        return;
    }

    const agd_vec3 along = unit(anchor_ - self.center);
    const agd_vec3 velocity = world.velocity(&world, world.wielder);
    const double closing = dot(velocity, along);
    const double wanted = std::min(std::max(winch.speed, closing), distance * closing_rate);
    // A swing dies away as the rope gets short, or the player would orbit the anchor.
    const agd_vec3 swing =
        (velocity - along * closing) * std::min(swing_kept, 0.8 + distance / 1000);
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

/// At a monster or a floor the hook comes free, and below a ledge it swings the player up and over.
/// Anywhere else, they hang.
void Hook::arrive(const agd_world& world, const agd_body& self) {
    constexpr double over_the_edge = 130;

    const agd_vec3 ahead = unit({anchor_.x - self.center.x, anchor_.y - self.center.y, 0});
    const bool is_weightless = world.gravity(&world, world.wielder) == AGD_GRAVITY_ZERO;
    const bool is_at_ground =
        probe(world, anchor_, world.up * -1, self.height).kind == AGD_HIT_WALL;
    if (const auto ledge = caught_ == AGD_NO_ENTITY && !is_weightless
                               ? ledge_above(world, self, anchor_, ahead)
                               : std::nullopt) {
        const double climb =
            std::max(dot(anchor_ - self.center, world.up) + *ledge + self.height, 0.0);
        world.set_velocity(&world, world.wielder,
                           world.up * std::sqrt(2 * usual_gravity * climb) + ahead * over_the_edge);
        anchor_ = ahead * over_the_edge;
        enter(Phase::vaulting);
    } else if (caught_ != AGD_NO_ENTITY || (is_at_ground && !is_weightless)) {
        enter(Phase::hanging);
        release(world);
    } else {
        enter(Phase::hanging);
    }
}

/// The wall takes away the player's speed toward it, so that is given back until they are over.
void Hook::vault(const agd_world& world, const agd_body& self) {
    const agd_vec3 velocity = world.velocity(&world, world.wielder);
    if (self.is_grounded || dot(velocity, world.up) <= 0 || ticks_ > longest_drag) {
        enter(Phase::stowed);
    } else {
        world.set_velocity(&world, world.wielder, {anchor_.x, anchor_.y, velocity.z});
    }
}

void Hook::hang(const agd_world& world, const agd_body& self) {
    const agd_vec3 offset = anchor_ - self.center;
    if (length(offset) > 4 * arrived) { // A teleport or a lift has taken the player away.
        release(world);
        return;
    }
    // The anchor is in a wall or a ceiling, so the pull stops a little short of it.
    const agd_vec3 pull = unit(offset) * (closing_rate * (length(offset) - 0.8 * arrived));
    const bool is_weightless = world.gravity(&world, world.wielder) == AGD_GRAVITY_ZERO;
    world.set_velocity(&world, world.wielder,
                       pull + world.up * (is_weightless ? 0 : usual_gravity * tick_seconds));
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
    return text << static_cast<int>(hook.phase_) << ' ' << hook.ticks_ << ' ' << hook.anchor_.x
                << ' ' << hook.anchor_.y << ' ' << hook.anchor_.z << ' ' << hook.caught_ << ' '
                << hook.nearest_ << ' ' << hook.ticks_stuck_;
}

std::istream& operator>>(std::istream& text, Hook& hook) {
    int phase = 0;
    text >> phase >> hook.ticks_ >> hook.anchor_.x >> hook.anchor_.y >> hook.anchor_.z >>
        hook.caught_ >> hook.nearest_ >> hook.ticks_stuck_;
    if (phase < 0 || phase > static_cast<int>(Hook::Phase::vaulting) ||
        hook.ticks_ < -longest_drag || std::max(hook.ticks_, hook.ticks_stuck_) > 1000) {
        text.setstate(std::ios::failbit);
    }
    hook.phase_ = static_cast<Hook::Phase>(phase);
    return text;
}

} // namespace grapple
