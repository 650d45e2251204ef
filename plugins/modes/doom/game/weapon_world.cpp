#include "game/weapon_world.hpp"

#include "game/actors.hpp"
#include "game/combat.hpp"
#include "game/motion.hpp"
#include "game/senses.hpp"
#include "support/text.hpp"

namespace doom {
namespace {

constexpr double farthest = 65536;
constexpr int most_damage = 1'000'000;

double sane(double number) {
    return std::isnan(number) ? 0 : std::clamp(number, -farthest, farthest);
}

Vec3 from_abi(agd_vec3 vector) {
    return {sane(vector.x), sane(vector.y), sane(vector.z)};
}

agd_vec3 to_abi(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace

WeaponWorld::WeaponWorld(World& world, std::optional<Ammo> ammo)
    : world_(world),
      ammo_(ammo),
      table_{
          .size = sizeof(agd_world),
          .context = this,
          .wielder = world.player.handle(),
          .eye = to_abi(eye_of(world)),
          .aim = forward<&WeaponWorld::aim>,
          .trace = forward<&WeaponWorld::trace>,
          .damage = forward<&WeaponWorld::damage>,
          .blast = forward<&WeaponWorld::blast>,
          .impulse = forward<&WeaponWorld::impulse>,
          .spend_ammo = forward<&WeaponWorld::spend_ammo>,
          .noise = forward<&WeaponWorld::noise>,
          .sound = forward<&WeaponWorld::sound>,
          .effect = forward<&WeaponWorld::effect>,
          .random = forward<&WeaponWorld::random>,
      } {}

agd_vec3 WeaponWorld::aim(double left, double up) {
    if (!aim_) {
        aim_ = assisted_aim(world_);
    }
    const int upward = up_of(world_.entities.get<PhysicsMode>(world_.player).gravity);
    return to_abi(direction(aim_->angle + sane(left), aim_->pitch + sane(up) * upward));
}

void WeaponWorld::trace(agd_vec3 from, agd_vec3 heading, double range, agd_hit* hit) {
    const Shot shot = trace_shot(world_, world_.player, from_abi(from), unit(from_abi(heading)),
                                 std::max(sane(range), 0.0));
    shoot_lines(world_, world_.player, from_abi(from), shot.point);
    hit->kind = shot.result == Shot::Result::wall ? AGD_HIT_WALL : AGD_HIT_NOTHING;
    if (shot.body) {
        hit->kind = is_flesh(world_, shot.body) ? AGD_HIT_FLESH : AGD_HIT_OBJECT;
    }
    hit->entity = shot.body.handle();
    hit->point = to_abi(shot.point);
}

void WeaponWorld::damage(agd_entity target, std::int32_t amount) {
    hurt(world_, Entity::from_handle(target),
         {std::min(amount, most_damage), world_.player, eye_of(world_)});
}

void WeaponWorld::blast(agd_vec3 center, double radius, std::int32_t amount) {
    doom::blast(world_, from_abi(center), sane(radius), std::min(amount, most_damage),
                world_.player);
}

void WeaponWorld::impulse(agd_entity target, agd_vec3 velocity) {
    impel(world_, Entity::from_handle(target), from_abi(velocity));
}

bool WeaponWorld::spend_ammo(std::int32_t rounds) {
    if (!ammo_) {
        return true;
    }
    int& carried = world_.entities.get<Stats>(world_.player).ammo[static_cast<std::size_t>(*ammo_)];
    if (rounds < 0 || carried < rounds) {
        return false;
    }
    carried -= rounds;
    return true;
}

void WeaponWorld::noise() {
    raise_alarm(world_);
}

void WeaponWorld::sound(const char* name) {
    world_.sound(support::upper_case(name), eye_of(world_)); // a cry of pain must not cut it off
}

void WeaponWorld::effect(const char* name, agd_vec3 at) {
    show_effect(world_, name, from_abi(at));
}

std::uint32_t WeaponWorld::random(std::uint32_t bound) {
    return world_.chance.below(bound);
}

} // namespace doom
