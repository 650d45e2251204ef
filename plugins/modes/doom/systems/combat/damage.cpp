#include "systems/combat/damage.hpp"

#include "systems/actor_states.hpp"
#include "systems/ai/infighting.hpp"
#include "systems/combat/deaths.hpp"
#include "systems/motion.hpp"

#include <utility>

namespace doom {
namespace {

constexpr int unstoppable = 1000; // this much damage, as in a telefrag, beats invulnerability

/// The damage left after invulnerability, skill and armour, which it uses up. `body` is a player or
/// a voodoo doll.
int after_protection(const World& world, Entity body, Stats& stats, int damage) {
    const auto& player = world.entities.get<Player>(world.player_behind(body));
    if ((player.has(Power::invulnerability) || player.cheats.god) && damage < unstoppable) {
        return 0;
    }
    damage = static_cast<int>(damage * world.difficulty().damage_taken);
    const int absorbed = std::min(static_cast<int>(damage * stats.armor_absorbs), stats.armor);
    stats.armor -= absorbed;
    // A player cannot die in a sector whose damage ends the level (type 11).
    const Sector& sector = world.map.sectors[world.entities.get<Transform>(body).sector];
    const SectorSpecial* special = world.rules.specials.sector(sector.special);
    return special != nullptr && special->exits_at > 0 ? std::min(damage - absorbed, stats.hp - 1)
                                                       : damage - absorbed;
}

/// A player's own splash damage is reduced, to make rocket jumps affordable.
int share_of(const World& world, const Hit& hit) {
    return hit.rocket_jump ? static_cast<int>(hit.damage * world.rules.tuning.own_blast)
                           : hit.damage;
}

void feel_pain(World& world, Entity player, std::optional<Vec3> from, int damage) {
    auto& self = world.entities.get<Player>(player);
    const auto& transform = world.entities.get<Transform>(player);
    self.pain += damage;
    self.pain_bearing = from ? angle_of(from->xy() - transform.position.xy()) : transform.angle;
}

} // namespace

bool is_flesh(const World& world, Entity entity) {
    return !world.has(entity, flag::no_blood) && !world.is_guarded(entity);
}

/// Barrels and voodoo dolls are pushed only along the floor, as in Doom, since maps rely on it.
void push(World& world, Entity target, Vec3 from, int damage, bool lifts) {
    const auto* motion = world.entities.find<Motion>(target);
    if (motion == nullptr || world.has(target, flag::noclip)) {
        return;
    }
    const ThingInfo& info = world.info_of(target);
    const double most = world.rules.tuning.movement.top_speed;
    const double speed = std::clamp(damage * world.rules.tuning.knockback / info.mass, -most, most);
    const Vec3 away = world.center_of(target) - from;
    if (motion->grounded && (info.doll || info.role == Role::barrel)) {
        impel(world, target, {unit(away.xy()) * speed, 0});
    } else {
        impel(world, target,
              (motion->grounded && !lifts ? Vec3{unit(away).xy(), 0} : unit(away)) * speed);
    }
}

int hurt(World& world, Entity target, Hit hit) {
    if (world.judge_harm && world.can_be_hurt(target) && hit.damage > 0) {
        const Entity player = world.player_behind(target);
        hit.damage = world.judge_harm(player ? player : target, hit.attacker, hit.damage);
    }
    if (!world.can_be_hurt(target) || hit.damage <= 0) {
        return 0;
    }
    if (world.is_guarded(target)) {
        world.sound("TINK", target);
        if (world.is_player(hit.attacker)) {
            world.tell(hit.attacker, "message.guarded", brief_message_seconds);
        }
        react_to_damage(world, target, hit.attacker);
        return 0;
    }
    const Entity player = world.player_behind(target);
    const Entity victim = player ? player : target;
    auto& stats = world.entities.get<Stats>(victim);
    const int damage =
        player ? after_protection(world, target, stats, share_of(world, hit)) : hit.damage;
    if (hit.from) {
        push(world, target, *hit.from, hit.damage, hit.lifts);
    }
    if (damage == 0) {
        return 0;
    }
    const int taken = std::min(damage, stats.hp);
    stats.hp -= damage;
    world.entities.get<Render>(victim).hurt_at = world.tick;
    if (player) {
        feel_pain(world, player, target == victim ? hit.from : std::nullopt, damage);
    }
    if (stats.hp <= 0) {
        kill(world, victim, hit.attacker);
        stats.hp = 0;
    } else if (player && world.info_of(victim).is_patched) {
        if (const ThingInfo& info = world.info_of(victim);
            info.can(StateLabel::pain) && world.rng.happens(info.pain_chance)) {
            set_state(world, victim, StateLabel::pain);
        }
    } else if (player) {
        play_sound(world, victim, StateLabel::pain);
    } else if (const ThingInfo& info = world.info_of(victim);
               info.role == Role::monster || info.is_patched) {
        react_to_damage(world, victim, hit.attacker);
    }
    return taken;
}

} // namespace doom
