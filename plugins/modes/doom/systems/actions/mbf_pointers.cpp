// MBF's code pointers, whose arguments are a state's two "Unknown" fields.

#include "systems/actions/code_pointers.hpp"
#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/actors.hpp"
#include "systems/ai/monster_attacks.hpp"
#include "systems/ai/senses.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/deaths.hpp"
#include "systems/combat/missiles.hpp"
#include "systems/specials/line_actions.hpp"

#include <algorithm>

namespace doom {
namespace {

constexpr int mancubus_fireball = 10; // DeHackEd's number
constexpr int widest_mushroom = 128;

/// A blast that throws up fireballs. There are more for more damage, on a grid that they are aimed
/// over.
void grow_mushroom(World& world, Entity self, const State& state) {
    constexpr int spacing = 8;
    constexpr int blast = 128;
    const double steepness = state.misc[0] != 0 ? state.misc[0] / 65536.0 : 4;
    const double pace = state.misc[1] != 0 ? std::clamp(state.misc[1] / 65536.0, -16.0, 16.0) : 0.5;
    const int reach = std::min(world.info_of(self).damage.unit, widest_mushroom);
    const ThingInfo* info = world.rules.things.dehacked(mancubus_fireball);
    const int up = up_of(world.gravity_around(self));
    explode(world, self, blast, blast);
    for (int x = -reach; x <= reach && info != nullptr; x += spacing) {
        for (int y = -reach; y <= reach; y += spacing) {
            // Each has the fireball's own speed across, and as much upward as its aim needs.
            const Vec2 across = x != 0 || y != 0 ? unit(Vec2{1.0 * x, 1.0 * y}) : Vec2{1, 0};
            const Vec3 way{across, x != 0 || y != 0 ? std::clamp(steepness, -64.0, 64.0) * up : 0};
            Missile payload = roll_missile(world, *info);
            payload.weight = doom_weight;
            if (const Entity ball =
                    launch_missile(world, *info, payload, {self}, firing_point(world, self), way,
                                   info->speed * pace)) {
                change_flags(world, ball, 0, flag::no_gravity);
            }
        }
    }
}

void spawn_above(World& world, Entity self, const State& state) {
    if (const ThingInfo* info = world.rules.things.dehacked(state.misc[0])) {
        const Entity made =
            spawn_in_play(world, *info, above_feet(world, self, state.misc[1], info->height), 0);
        if (made && (flags_of(world, self) & flag::friendly) != (info->flags & flag::friendly)) {
            world.level_stats.kills.total -= world.counts_as_kill(made) ? 1 : 0;
            set_flags(world, made, flags_of(world, made) ^ flag::friendly);
            world.level_stats.kills.total += world.counts_as_kill(made) ? 1 : 0;
        }
    }
}

void scratch(World& world, Entity self, int damage, const std::string& sound, bool at_any_range) {
    const Entity target = world.target_of(self);
    face_target(world, self);
    if (world.entities.alive(target) && (at_any_range || can_reach(world, self, target))) {
        world.sound(sound, self);
        hurt(world, target, {std::min(damage, most_damage), self, monster_eye(world, self)});
    }
}

/// Sets off a line's special as a player would. One that works once does so once for this thing.
void set_off_line(World& world, Entity self, int number, int tag) {
    const LineSpecial* special = world.rules.specials.line(number);
    if (special == nullptr || world.has(self, flag::line_spent) ||
        special->trigger == LineSpecial::Trigger::always ||
        special->trigger == LineSpecial::Trigger::manual ||
        special->action->verb == LineAction::Verb::teleport) {
        return;
    }
    if (act_on_tagged(world, *special->action, tag) && !special->repeats) {
        change_flags(world, self, flag::line_spent, 0);
    }
}

} // namespace

void run_mbf_action(World& world, Entity self, const State& state) {
    const auto [first, second] = state.misc;
    const ThingInfo& info = world.info_of(self);
    double& angle = world.entities.get<Transform>(self).angle;
    switch (state.action.pointer) {
    case CodePointer::detonate:
        return explode(world, self, info.damage.unit, info.damage.unit);
    case CodePointer::mushroom:
        return grow_mushroom(world, self, state);
    case CodePointer::die:
        hurt(world, self, {world.health_of(self)});
        return;
    case CodePointer::spawn:
        return spawn_above(world, self, state);
    case CodePointer::turn:
    case CodePointer::face:
        angle = normal_angle((state.action.pointer == CodePointer::turn ? angle : 0) + first);
        return;
    case CodePointer::scratch:
        return scratch(world, self, first, world.rules.sounds.numbered(second), false);
    case CodePointer::beta_skull_attack:
        if (const Entity target = world.target_of(self);
            world.entities.alive(target) && &world.info_of(target) != &info) {
            play_sound(world, self, StateLabel::strike);
            scratch(world, self, world.rng.roll(info.damage), "", true);
        }
        return;
    case CodePointer::play_sound:
        return second != 0 ? world.sound(world.rules.sounds.numbered(first), everywhere)
                           : world.sound(world.rules.sounds.numbered(first), self);
    case CodePointer::random_jump:
        if (world.rng.between(0, 255) < second) {
            jump(world, self, first);
        }
        return;
    case CodePointer::line_effect:
        return set_off_line(world, self, first, second);
    case CodePointer::stop:
        if (auto* motion = world.entities.find<Motion>(self)) {
            motion->velocity = {};
        }
        return;
    default:
        return;
    }
}

} // namespace doom
