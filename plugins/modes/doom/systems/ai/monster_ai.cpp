#include "systems/ai/monster_ai.hpp"

#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/ai/friends.hpp"
#include "systems/ai/gravity_powers.hpp"
#include "systems/ai/monster_attacks.hpp"
#include "systems/ai/pursuit.hpp"
#include "systems/ai/resurrection.hpp"
#include "systems/ai/senses.hpp"
#include "systems/gravity.hpp"

namespace doom {
namespace {

constexpr double active_sound_chance = 0.012; // of the active sound, in each chase state

/// In each chase state, a monster with a clear shot attacks by a chance that falls with distance.
constexpr double chance_near = 0.25;
constexpr double chance_far = 0.03;
constexpr double chance_range = 500;

/// The chance that a refiring monster, such as a chaingunner, fires on at a target out of sight.
constexpr double blind_fire_chance = 0.1;

constexpr int vile_healing = 266; // the number of a state

/// When a monster uses its ranged attack.
struct MissileRange {
    double nearest = 0;
    double farthest = infinity;
    double boldness = 1;
};

/// The table's numbers hold until a patch or an action changes the flags that stand for them.
MissileRange missile_range_of(const Actor& actor) {
    constexpr ThingFlags ranges =
        flag::short_range | flag::long_melee | flag::range_halved | flag::eager;
    const ThingInfo& info = *actor.info;
    if (info.ranged && ((actor.flags ^ info.table_flags) & ranges) == 0) {
        return {info.ranged->nearest, info.ranged->farthest, info.ranged->boldness};
    }
    const auto has = [&](ThingFlags any) { return (actor.flags & any) != 0; };
    return {has(flag::long_melee) ? 196.0 : 0, has(flag::short_range) ? 896 : infinity,
            (has(flag::range_halved) ? 2 : 1) * (has(flag::eager) ? 1.5 : 1)};
}

/// On the last skill, Doom's monsters have no reaction time.
bool is_reacting(const World& world, const ThingInfo& info, const MonsterAI& ai) {
    return info.is_patched && ai.chases < info.reaction_time && world.skill < skill_count;
}

bool wants_to_shoot(World& world, Entity self, Actor& actor, const MonsterAI& ai) {
    const ThingInfo& info = *actor.info;
    if ((actor.flags & (flag::just_hit | flag::just_attacked)) != 0) {
        const bool rests = (actor.flags & flag::just_attacked) != 0;
        actor.flags &= rests ? ~flag::just_attacked : ~flag::just_hit;
        return !rests && sight_of(world, self, ai.target);
    }
    if (world.tick < ai.next_attack || is_reacting(world, info, ai) ||
        (info.swim_stride > 0 && world.gravity_of(self) != Gravity::zero_g)) {
        return false;
    }
    const MissileRange range = missile_range_of(actor);
    const Vec3 offset = world.center_of(ai.target) - world.center_of(self);
    const double distance = length(offset);
    const double base_chance =
        std::lerp(chance_near, chance_far, std::min(distance / chance_range, 1.0));

    // A monster with a minimum range (the revenant) ignores it if the target hovers out of reach.
    return (distance >= range.nearest || std::abs(offset.z) > info.height) &&
           distance < range.farthest &&
           world.rng.happens(base_chance * range.boldness * world.haste()) &&
           sight_of(world, self, ai.target);
}

void begin_attack(World& world, Entity self, MonsterAI& ai, StateLabel label) {
    ai.volleys = 0;
    face_target(world, self);
    set_state_with_sound(world, self, label);
}

/// Whom a sleeping monster gets up for, if anyone. A friend never sleeps.
Entity first_target(const World& world, Entity self) {
    if (world.is_friend(self)) {
        const Entity player = world.nearest_player(world.shape_of(self).position.xy());
        return world.is_alive(player) ? player : Entity{};
    }
    const Entity player = look_for_players(world, self);
    return player ? player : foe_in_sight(world, self);
}

void find_new_target(World& world, Entity self, MonsterAI& ai) {
    const Entity player = player_in_sight(world, self, true);
    ai.target = player ? player : foe_in_sight(world, self);
    ai.threshold_until = 0;
    if (!ai.target) {
        set_state(world, self, StateLabel::idle);
    }
}

} // namespace

void look(World& world, Entity self) {
    if (world.is_player(self)) {
        return;
    }
    ai_of(world, self);
    if (const Entity target = first_target(world, self)) {
        play_sound(world, self, StateLabel::chase);
        wake(world, self, target);
        // As in Doom, a thing with nowhere to go on to is removed.
        set_state(world, self, StateLabel::chase);
    }
}

void chase(World& world, Entity self) {
    auto& actor = world.entities.get<Actor>(self);
    const ThingInfo& info = *actor.info;
    if (info.role == Role::player) {
        return;
    }
    MonsterAI& ai = ai_of(world, self);
    physics_of(world, self).follows_gravity = true;
    ai.chases += is_reacting(world, info, ai) ? 1 : 0;
    if (world.tick < ai.stunned_until) {
        return;
    }
    if (ai.is_friend && !choose_foe(world, self)) {
        pursue(world, self);
    } else if (!world.is_alive(ai.target)) {
        find_new_target(world, self, ai);
    } else if (info.casts && is_cast_due(world, self)) {
        begin_cast(world, self);
    } else if (info.can(StateLabel::strike) && can_reach(world, self, ai.target)) {
        begin_attack(world, self, ai, StateLabel::strike);
    } else if (info.can(StateLabel::attack) && wants_to_shoot(world, self, actor, ai)) {
        begin_attack(world, self, ai, StateLabel::attack);
        actor.flags |= info.is_patched ? flag::just_attacked : 0;
    } else {
        pursue(world, self);
        if (world.rng.happens(active_sound_chance)) {
            play_sound(world, self, StateLabel::idle);
        }
    }
}

void chase_and_heal(World& world, Entity self, const State* healing, const std::string& sound) {
    if (world.is_player(self)) {
        return;
    }
    if (!std::exchange(world.has_healers, true)) {
        world.corpses.rebuild(world.entities, BodyIndex::Of::corpses);
    }
    const MonsterAI& ai = ai_of(world, self);
    if (world.tick < ai.stunned_until || !world.is_alive(ai.target) ||
        !resurrect_nearby(world, self, sound)) {
        chase(world, self);
    } else if (healing == nullptr && world.info_of(self).can(StateLabel::heal)) {
        set_state_with_sound(world, self, StateLabel::heal);
    } else {
        set_state(world, self,
                  healing != nullptr ? healing : world.rules.states.find(vile_healing));
    }
}

void check_refire(World& world, Entity self) {
    const Entity target = world.target_of(self);
    if (const auto* ai = world.entities.find<MonsterAI>(self); ai != nullptr && ai->charging) {
        return;
    }
    const auto& ranged = world.info_of(self).ranged;
    const bool has_charged = ranged && ranged->charge > 0 && !world.info_of(self).is_patched;
    if (has_charged || !world.is_alive(target) ||
        !(sight_of(world, self, target) || world.rng.happens(blind_fire_chance))) {
        set_state(world, self, StateLabel::chase);
    } else {
        face_target(world, self);
    }
}

void wake(World& world, Entity monster, Entity target) {
    if (const ThingInfo& info = world.info_of(monster);
        info.can(StateLabel::chase) && info.role != Role::player) {
        MonsterAI& ai = ai_of(world, monster);
        ai.target = target;
        ai.next_attack =
            world.tick +
            (info.is_patched ? 0 : static_cast<int>(world.rules.tuning.reaction_ticks));
        set_state(world, monster, StateLabel::chase);
        make_follow_gravity(world, monster);
    }
}

void stun(World& world, Entity entity, int ticks) {
    if (!world.is_alive(entity) || world.info_of(entity).role != Role::monster) {
        return;
    }
    auto& ai = world.entities.get<MonsterAI>(entity);
    const bool was_stunned = world.tick < ai.stunned_until;
    ai.stunned_until = std::max(ai.stunned_until, world.tick + ticks);
    ai.charging = false;
    if (!world.is_alive(ai.target)) {
        ai.target = world.nearest_player(world.shape_of(entity).position.xy());
    }
    // What a patch has made to feel no pain goes on with what it was doing.
    const ThingInfo& info = world.info_of(entity);
    if (!was_stunned && info.can(StateLabel::pain) && (!info.is_patched || info.pain_chance > 0)) {
        set_state(world, entity, StateLabel::pain);
    }
}

} // namespace doom
