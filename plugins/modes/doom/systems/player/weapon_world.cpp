#include "systems/player/weapon_world.hpp"

#include "physics/ballistics.hpp"
#include "physics/trace.hpp"
#include "support/text/text.hpp"
#include "systems/actors.hpp"
#include "systems/ai/senses.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/hitscan.hpp"
#include "systems/combat/missiles.hpp"
#include "systems/combat/splash.hpp"
#include "systems/combat/wall_damage.hpp"
#include "systems/gravity.hpp"
#include "systems/motion.hpp"
#include "systems/particles.hpp"
#include "systems/player/pickups.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

constexpr double farthest = 65536;
constexpr double farthest_effect = 4096;
constexpr int most_damage = 1'000'000;
constexpr double most_kick = 15;           // degrees
constexpr double nearest_convergence = 64; // aiming nearer would send a missile across the view
constexpr double shortest_throw = 256;
constexpr double longest_throw = 1024;
constexpr double spark_size = 0.8;
constexpr std::uint32_t longest_spark = 10 * ticks_a_second;

double sane(double number, double least = -farthest, double most = farthest) {
    return std::clamp(std::isnan(number) ? 0 : number, least, most);
}

std::string_view text_of(const char* text) {
    return text != nullptr ? text : "";
}

Vec3 from_abi(agd_vec3 vector) {
    return {sane(vector.x), sane(vector.y), sane(vector.z)};
}

agd_vec3 to_abi(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace

WeaponWorld::WeaponWorld(World& world, Entity wielder, const WeaponPlugin& weapon)
    : world_(world),
      wielder_(wielder),
      weapon_(weapon),
      table_{
          .size = sizeof(agd_world),
          .context = this,
          .wielder = wielder.handle(),
          .eye = to_abi(eye_of(world, wielder)),
          .facing = to_abi(facing_of(world, wielder)),
          .up = {0, 0, 1.0 * up_of(world.gravity_of(wielder))},
          .muzzle = to_abi(muzzle_of(world, wielder)),
          .ammo =
              weapon.ammo
                  ? world.entities.get<Stats>(wielder).ammo[static_cast<std::size_t>(*weapon.ammo)]
                  : 0,
          .powers = world.entities.get<Player>(wielder).has(Power::berserk)
                        ? unsigned{AGD_POWER_BERSERK}
                        : 0U,
          .aim = forward<&WeaponWorld::aim>,
          .trace = forward<&WeaponWorld::trace>,
          .look_around = forward<&WeaponWorld::look_around>,
          .inspect = forward<&WeaponWorld::inspect>,
          .damage = forward<&WeaponWorld::damage>,
          .blast = forward<&WeaponWorld::blast>,
          .launch = forward<&WeaponWorld::launch>,
          .impulse = forward<&WeaponWorld::impulse>,
          .carry = forward<&WeaponWorld::carry>,
          .hurl = forward<&WeaponWorld::hurl>,
          .recoil = forward<&WeaponWorld::recoil>,
          .spend_ammo = forward<&WeaponWorld::spend_ammo>,
          .place_pickup = forward<&WeaponWorld::place_pickup>,
          .noise = forward<&WeaponWorld::noise>,
          .sound = forward<&WeaponWorld::sound>,
          .effect = forward<&WeaponWorld::effect>,
          .spark = forward<&WeaponWorld::spark>,
          .random = forward<&WeaponWorld::random>,
      } {}

void WeaponWorld::describe(const HitscanResult& shot, agd_hit& hit) const {
    hit.kind = shot.result == HitscanResult::Result::wall ? AGD_HIT_WALL : AGD_HIT_NOTHING;
    if (shot.body) {
        hit.kind = is_flesh(world_, shot.body) ? AGD_HIT_FLESH : AGD_HIT_OBJECT;
    }
    // A weak wall's handle is its index plus one. No entity's handle is that small.
    hit.entity = shot.body ? shot.body.handle() : static_cast<agd_entity>(shot.weak_wall + 1);
    hit.point = to_abi(shot.point);
}

void WeaponWorld::report(const WeaponInstance& instance, const Impact& impact) const {
    agd_hit hit{};
    hit.size = sizeof hit;
    describe(impact.shot, hit);
    instance.call(weapon_.functions->missile_struck, &table_, &hit, to_abi(impact.heading));
}

const AutoAim& WeaponWorld::assisted() {
    return aim_ ? *aim_ : aim_.emplace(autoaim(world_, wielder_));
}

agd_vec3 WeaponWorld::aim(double left, double up) {
    return to_abi(direction(assisted().angle + sane(left),
                            assisted().pitch + sane(up) * up_of(world_.gravity_of(wielder_))));
}

void WeaponWorld::trace(agd_vec3 from, agd_vec3 heading, double range, agd_hit* hit) {
    const HitscanResult shot =
        hitscan(world_, wielder_, from_abi(from), unit(from_abi(heading)), sane(range, 0));
    shoot_lines(world_, wielder_, from_abi(from), shot.point);
    wear_grates(world_, from_abi(from), shot.point, world_.rules.tuning.walls.graze);
    describe(shot, *hit);
}

std::uint32_t WeaponWorld::look_around(double radius, agd_entity* found, std::uint32_t capacity) {
    const Vec3 eye = eye_of(world_, wielder_);
    const auto distance = [&](Entity entity) { return length(world_.center_of(entity) - eye); };
    std::vector<Entity> seen;
    world_.entities.each<Body>([&](Entity other, const Body&) {
        if (other != wielder_ && world_.can_be_hurt(other) && distance(other) <= radius &&
            visible_part(world_.map, eye, world_.shape_of(other))) {
            seen.push_back(other);
        }
    });
    std::ranges::stable_sort(seen, {}, distance);
    seen.resize(std::min<std::size_t>(seen.size(), capacity));
    std::ranges::transform(seen, found, &Entity::handle);
    return static_cast<std::uint32_t>(seen.size());
}

bool WeaponWorld::inspect(agd_entity handle, agd_body* body) {
    const Entity entity = Entity::from_handle(handle);
    if (!world_.can_be_hurt(entity)) {
        return false;
    }
    body->kind = is_flesh(world_, entity) ? AGD_HIT_FLESH : AGD_HIT_OBJECT;
    body->center = to_abi(world_.center_of(entity));
    body->radius = world_.info_of(entity).radius;
    body->mass = world_.info_of(entity).mass;
    return true;
}

void WeaponWorld::damage(agd_entity target, std::int32_t amount) {
    if (target <= world_.weak_walls.size()) {
        damage_wall(world_, static_cast<int>(target) - 1, std::min(amount, most_damage));
    }
    hurt(world_, Entity::from_handle(target),
         {std::min(amount, most_damage), wielder_, eye_of(world_, wielder_)});
}

void WeaponWorld::blast(agd_vec3 center, double radius, std::int32_t amount) {
    doom::blast(world_, from_abi(center), sane(radius, 0, farthest_effect),
                std::clamp(amount, 0, most_damage), wielder_);
}

bool WeaponWorld::launch(const agd_missile* missile) {
    const ThingInfo* info = world_.rules.things.named(text_of(missile->look));
    if (info == nullptr || info->role != Role::missile) {
        weapon_.warn(fmt::format("launches '{}', which is no missile", text_of(missile->look)));
        return false;
    }
    const Missile payload{std::clamp(missile->damage, 0, most_damage),
                          std::clamp(missile->blast, 0, most_damage),
                          sane(missile->blast_radius, 0, farthest_effect),
                          sane(missile->weight, -10, 10), weapon_.id};
    const double speed = sane(missile->speed, 1, farthest_effect);
    const Vec3 eye = eye_of(world_, wielder_);
    const Vec3 heading = from_abi(aim(missile->left, missile->up));
    const Vec3 mark = assisted().target
                          ? world_.center_of(assisted().target)
                          : hitscan(world_, wielder_, eye, heading, farthest_effect).point;
    const Vec3 muzzle = muzzle_of(world_, wielder_);
    const Vec3 offset = eye + heading * std::max(length(mark - eye), nearest_convergence) - muzzle;
    const double pull = assisted().target ? pull_on(world_, muzzle, payload.weight) : 0;
    launch_missile(world_, *info, payload, {wielder_, assisted().target}, muzzle,
                   lob(offset, speed, pull) * speed);
    return true;
}

void WeaponWorld::impulse(agd_entity target, agd_vec3 velocity) {
    impel(world_, Entity::from_handle(target), from_abi(velocity));
}

void WeaponWorld::carry(agd_entity target, agd_vec3 to) {
    doom::carry(world_, Entity::from_handle(target), from_abi(to));
}

void WeaponWorld::hurl(agd_entity target, double speed) {
    const Entity body = Entity::from_handle(target);
    if (!world_.is_alive(body)) {
        return;
    }
    const Vec3 eye = eye_of(world_, wielder_);
    const auto wall = trace_walls(world_.map, eye, facing_of(world_, wielder_), longest_throw);
    const Vec3 mark = assisted().target ? world_.center_of(assisted().target)
                                        : eye + facing_of(world_, wielder_) *
                                                    std::max(wall ? wall->distance : longest_throw,
                                                             shortest_throw);
    const double pace = sane(speed, 1, world_.rules.tuning.movement.top_speed);
    doom::hurl(
        world_, body,
        lob(mark - world_.center_of(body), pace, pull_on(world_, world_.center_of(body), 1)) * pace,
        wielder_);
}

void WeaponWorld::recoil(double speed, double degrees) {
    auto& self = world_.entities.get<Player>(wielder_);
    self.view_kick = sane(self.view_kick + degrees, -most_kick, most_kick);
    self.fired_at = world_.tick;
    if (world_.gravity_of(wielder_) == Gravity::zero_g) {
        impel(world_, wielder_, facing_of(world_, wielder_) * -sane(speed));
    }
}

bool WeaponWorld::spend_ammo(std::int32_t rounds) {
    if (!weapon_.ammo) {
        return true;
    }
    int& carried =
        world_.entities.get<Stats>(wielder_).ammo[static_cast<std::size_t>(*weapon_.ammo)];
    if (rounds < 0 || carried < rounds) {
        return false;
    }
    carried -= rounds;
    return true;
}

bool WeaponWorld::place_pickup() {
    const auto spot = spot_near_player(world_, wielder_);
    if (spot) {
        place_weapon(world_, weapon_, *spot);
    }
    return spot.has_value();
}

void WeaponWorld::noise() {
    world_.entities.get<Player>(wielder_).fired_at = world_.tick;
    noise_alert(world_, wielder_);
}

void WeaponWorld::sound(const char* name) {
    world_.sound(support::upper_case(text_of(name)), eye_of(world_, wielder_),
                 weapon_source(wielder_));
}

void WeaponWorld::effect(const char* name, agd_vec3 at) {
    const ThingInfo* info = world_.rules.things.named(text_of(name));
    if (info == nullptr || info->role != Role::effect) {
        weapon_.warn(fmt::format("shows '{}', which is no effect", text_of(name)));
    }
    show_effect(world_, info, from_abi(at));
}

void WeaponWorld::spark(agd_vec3 from, agd_vec3 to, std::uint32_t ticks, agd_color color) {
    const auto life = static_cast<int>(std::clamp(ticks, 1U, longest_spark));
    const Vec3 velocity = (from_abi(to) - from_abi(from)) * (1.0 * ticks_a_second / life);
    add_particle(world_, {from_abi(from), velocity, color & 0xFFFFFFU, spark_size, life + 1, true});
}

std::uint32_t WeaponWorld::random(std::uint32_t bound) {
    return world_.rng.below(bound);
}

} // namespace doom
