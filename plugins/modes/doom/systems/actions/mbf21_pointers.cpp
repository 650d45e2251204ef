// MBF21's code pointers for things, whose arguments are a state's "Args".

#include "physics/trace.hpp"
#include "systems/actions/code_pointers.hpp"
#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/actors.hpp"
#include "systems/ai/monster_ai.hpp"
#include "systems/ai/monster_attacks.hpp"
#include "systems/ai/senses.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/deaths.hpp"
#include "systems/combat/missiles.hpp"

#include <algorithm>
#include <cmath>

namespace doom {
namespace {

constexpr int most_bullets = 1000;
constexpr double block_size = 128; // of Doom's blockmap
constexpr int most_blocks = 32;
constexpr double steepest_pitch = 89;

Dice dice_in(const State& state, unsigned index, int usual_unit, int usual_faces) {
    constexpr int largest = 30'000;
    return {std::clamp(state.arg(index, usual_unit), 0, largest),
            std::clamp(state.arg(index + 1, usual_faces), 1, largest)};
}

ThingFlags flags_in(const State& state, unsigned index) {
    return static_cast<std::uint32_t>(state.arg(index)) |
           (ThingFlags{static_cast<std::uint32_t>(state.arg(index + 1))} << 32U & flag::of_mbf21);
}

/// Offsets and velocities are forward, to the left and up, for a thing that faces `angle`.
void spawn_object(World& world, Entity self, const State& state) {
    const ThingInfo* info = world.rules.things.dehacked(state.arg(0));
    if (info == nullptr) {
        return;
    }
    const double angle = world.entities.get<Transform>(self).angle + state.fixed_arg(1);
    const auto across = [&](unsigned index) {
        return direction(angle) * state.fixed_arg(index) -
               direction(angle).right() * state.fixed_arg(index + 1);
    };
    const Vec3 place =
        above_feet(world, self, state.fixed_arg(4), info->has(flag::missile) ? 0 : info->height) +
        Vec3{across(2), 0};
    const Vec3 velocity =
        Vec3{across(5), state.fixed_arg(7) * up_of(world.gravity_of(self))} * ticks_a_second;
    const Entity made = spawn_in_play(world, *info, place, angle, velocity);
    if (made && info->has(flag::missile | flag::bounces)) {
        const bool is_missile = world.info_of(self).has(flag::missile | flag::bounces);
        owner_of(world, made) = is_missile ? Owner{world.target_of(self), world.tracer_of(self)}
                                           : Owner{self, world.target_of(self)};
    }
}

void fire_projectile(World& world, Entity self, const State& state) {
    const ThingInfo* info = world.rules.things.dehacked(state.arg(0));
    const Entity target = world.target_of(self);
    if (info == nullptr || !world.entities.alive(target)) {
        return;
    }
    face_target(world, self);
    const int up = up_of(world.gravity_of(self));
    const Vec3 from = firing_point(world, self);
    const Vec3 aim = turned(unit(aim_from(world, self, from)), state.fixed_arg(1));
    // A pitch counts downward, and adds to the climb without slowing the missile.
    const Vec2 tilt =
        direction(std::clamp(-state.fixed_arg(2) * up, -steepest_pitch, steepest_pitch));
    const Vec2 right = direction(world.entities.get<Transform>(self).angle).right();
    launch_missile(world, *info, roll_missile(world, *info), {self, target},
                   from + Vec3{right * state.fixed_arg(3), state.fixed_arg(4) * up},
                   aim + Vec3{0, 0, tilt.y / tilt.x}, speed_of(world, *info));
}

void fire_bullets(World& world, Entity self, const State& state) {
    if (!world.entities.alive(world.target_of(self))) {
        return;
    }
    face_target(world, self);
    play_sound(world, self, StateLabel::strike);
    const Vec3 aim = unit(aim_from(world, self, monster_eye(world, self)));
    for (int i = 0; i < std::min(state.arg(2, 1), most_bullets); ++i) {
        const double pitch =
            angle_of({length(aim.xy()), aim.z}) + state.fixed_arg(1) * world.rng.stray();
        fire_bullet(world, self, direction(angle_of(aim.xy()), pitch), state.fixed_arg(0),
                    dice_in(state, 3, 3, 5));
    }
}

void strike(World& world, Entity self, const State& state) {
    const Entity target = world.target_of(self);
    face_target(world, self);
    if (world.entities.alive(target) &&
        can_reach(world, self, target,
                  state.arg(3) != 0 ? std::optional{state.fixed_arg(3)} : std::nullopt)) {
        world.sound(world.rules.sounds.numbered(state.arg(2)), self);
        hurt(world, target,
             {std::min(world.rng.roll(dice_in(state, 0, 3, 8)), most_damage), self,
              monster_eye(world, self)});
    }
}

/// The turn from a thing's own angle to another thing, from -180 to 180.
double bearing_of(const World& world, Entity self, Entity other) {
    return normal_angle(angle_of(offset_between(world, self, other)) -
                        world.entities.get<Transform>(self).angle + 180) -
           180;
}

/// A field of view of 0 is all around.
bool sees(const World& world, Entity self, Entity other, double field) {
    return world.entities.alive(other) &&
           (field <= 0 || std::abs(bearing_of(world, self, other)) <= field / 2) &&
           sight_of(world, self, other);
}

bool is_closer(const World& world, Entity self, Entity other, double distance) {
    return world.entities.alive(other) && length(offset_between(world, self, other)) < distance;
}

/// Beyond the threshold it turns half of the way, up to its limit.
void seek_tracer(World& world, Entity self, const State& state) {
    const Entity tracer = world.tracer_of(self);
    if (!world.can_be_hurt(tracer)) {
        owner_of(world, self).tracer = {};
        return;
    }
    const double bearing = bearing_of(world, self, tracer);
    const double most = std::abs(state.fixed_arg(1));
    double& angle = world.entities.get<Transform>(self).angle;
    angle = normal_angle(angle + (std::abs(bearing) > state.fixed_arg(0)
                                      ? std::clamp(bearing / 2, -most, most)
                                      : bearing));
    if (auto* motion = world.entities.find<Motion>(self)) {
        const double speed = speed_of(world, world.info_of(self));
        const Vec3 toward = world.center_of(tracer) - world.shape_of(self).position;
        const double seconds =
            std::max(length(toward.xy()) / std::max(std::abs(speed), 1.0), tick_seconds);
        motion->velocity = {direction(angle) * speed, toward.z / seconds};
    }
}

/// The nearest in sight that is not on its owner's side, unless its owner is fighting that one.
void find_tracer(World& world, Entity self, const State& state) {
    if (world.entities.alive(world.tracer_of(self))) {
        return;
    }
    const Entity owner =
        world.entities.alive(world.target_of(self)) ? world.target_of(self) : Entity{};
    const double range = block_size * std::clamp(state.arg(1, 10), 0, most_blocks);
    Entity found;
    double least = infinity;
    world.bodies.near(Box::around(world.shape_of(self).position.xy(), range), [&](Entity other) {
        if (other == self || other == owner || !world.is_alive(other) ||
            !world.has(other, flag::shootable)) {
            return;
        }
        const double distance = length(offset_between(world, self, other));
        const bool is_foe = !owner || world.is_ally(other) != world.is_ally(owner) ||
                            world.target_of(owner) == other;
        if (distance < least && is_foe && sees(world, self, other, state.fixed_arg(0))) {
            least = distance;
            found = other;
        }
    });
    owner_of(world, self).tracer = found;
}

bool wants_jump(const World& world, Entity self, const State& state) {
    switch (state.action.pointer) {
    case CodePointer::jump_if_health_below:
        return world.health_of(self) < state.arg(1);
    case CodePointer::jump_if_target_in_sight:
        return sees(world, self, world.target_of(self), state.fixed_arg(1));
    case CodePointer::jump_if_target_closer:
        return is_closer(world, self, world.target_of(self), state.fixed_arg(1));
    case CodePointer::jump_if_tracer_in_sight:
        return sees(world, self, world.tracer_of(self), state.fixed_arg(1));
    case CodePointer::jump_if_tracer_closer:
        return is_closer(world, self, world.tracer_of(self), state.fixed_arg(1));
    case CodePointer::jump_if_flags_set:
        return (flags_of(world, self) & flags_in(state, 1)) == flags_in(state, 1);
    default:
        return false;
    }
}

} // namespace

void run_mbf21_action(World& world, Entity self, const State& state) {
    switch (state.action.pointer) {
    case CodePointer::spawn_object:
        return spawn_object(world, self, state);
    case CodePointer::monster_projectile:
        return fire_projectile(world, self, state);
    case CodePointer::monster_bullet_attack:
        return fire_bullets(world, self, state);
    case CodePointer::monster_melee_attack:
        return strike(world, self, state);
    case CodePointer::radius_damage:
        return explode(world, self, state.arg(0), state.arg(1));
    case CodePointer::noise_alert:
        if (const Entity target = world.target_of(self); world.entities.alive(target)) {
            noise_alert(world, target, world.sector_of(self));
        }
        return;
    case CodePointer::heal_chase:
        return chase_and_heal(world, self, world.rules.states.find(state.arg(0)),
                              world.rules.sounds.numbered(state.arg(1)));
    case CodePointer::seek_tracer:
        return seek_tracer(world, self, state);
    case CodePointer::find_tracer:
        return find_tracer(world, self, state);
    case CodePointer::clear_tracer:
        owner_of(world, self).tracer = {};
        return;
    case CodePointer::add_flags:
        return change_flags(world, self, flags_in(state, 0), 0);
    case CodePointer::remove_flags:
        return change_flags(world, self, 0, flags_in(state, 0));
    default:
        if (wants_jump(world, self, state)) {
            jump(world, self, state.arg(0));
        }
    }
}

} // namespace doom
