#include "systems/plugins/plugin_world.hpp"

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
#include "systems/throws.hpp"

#include <agdoom/plugin.h>

#include <fmt/format.h>

namespace doom {
namespace {

constexpr double farthest_effect = 4096;

constexpr double most_kick = 15;           // degrees
constexpr double nearest_convergence = 64; // aiming nearer would send a missile across the view
constexpr double shortest_throw = 256;
constexpr double longest_throw = 1024;
constexpr double spark_size = 0.8;
constexpr std::uint32_t longest_spark = 10 * ticks_a_second;

void copy_hit(const agd_hit& from, agd_hit& to) {
    to.kind = from.kind;
    to.entity = from.entity;
    to.point = from.point;
}

} // namespace

PluginWorld::PluginWorld(World& world, Entity wielder, const WeaponPlugin& weapon)
    : PluginWorld(world, wielder, static_cast<const PluginLink&>(weapon)) {
    weapon_ = &weapon;
    if (weapon.states != nullptr) {
        offer_states(*weapon.states);
    }
    if (weapon.ammo) {
        table_.ammo =
            world.entities.get<Stats>(wielder).ammo[static_cast<std::size_t>(*weapon.ammo)];
    }
}

PluginWorld::PluginWorld(World& world, Entity wielder, const PluginLink& plugin)
    : world_(world),
      wielder_(wielder),
      plugin_(plugin),
      table_{
          .size = sizeof(agd_world),
          .context = this,
          .wielder = wielder.handle(),
          .eye = to_abi(eye_of(world, wielder)),
          .facing = to_abi(facing_of(world, wielder)),
          .up = {0, 0, 1.0 * up_of(world.gravity_of(wielder))},
          .muzzle = to_abi(muzzle_of(world, wielder)),
          .ammo = 0,
          .powers = world.entities.get<Player>(wielder).has(Power::berserk)
                        ? unsigned{AGD_POWER_BERSERK}
                        : 0U,
          .aim = forward<&PluginWorld::aim>,
          .trace = forward<&PluginWorld::trace>,
          .look_around = forward<&PluginWorld::look_around>,
          .inspect = forward<&PluginWorld::inspect>,
          .damage = forward<&PluginWorld::damage>,
          .blast = forward<&PluginWorld::blast>,
          .launch = forward<&PluginWorld::launch>,
          .impulse = forward<&PluginWorld::impulse>,
          .carry = forward<&PluginWorld::carry>,
          .hurl = forward<&PluginWorld::hurl>,
          .recoil = forward<&PluginWorld::recoil>,
          .spend_ammo = forward<&PluginWorld::spend_ammo>,
          .place_pickup = forward<&PluginWorld::place_pickup>,
          .noise = forward<&PluginWorld::noise>,
          .sound = forward<&PluginWorld::sound>,
          .effect = forward<&PluginWorld::effect>,
          .spark = forward<&PluginWorld::spark>,
          .random = forward<&PluginWorld::random>,
          .tick = static_cast<std::uint64_t>(world.tick),
          .probe = forward<&PluginWorld::probe>,
          .beam = forward<&PluginWorld::beam>,
          .stat = forward<&PluginWorld::stat>,
          .stat_limit = forward<&PluginWorld::stat_limit>,
          .set_stat = forward<&PluginWorld::set_stat>,
          .velocity = forward<&PluginWorld::velocity>,
          .set_velocity = forward<&PluginWorld::set_velocity>,
          .gravity = forward<&PluginWorld::gravity>,
          .set_gravity = forward<&PluginWorld::set_gravity>,
          .spawn = forward<&PluginWorld::spawn>,
          .hud = forward<&PluginWorld::hud>,
          .tell = forward<&PluginWorld::tell>,
          .states = nullptr,
      } {}

agd_hit PluginWorld::describe(const HitscanResult& shot) const {
    agd_hit hit{};
    hit.size = sizeof hit;
    hit.kind = shot.result == HitscanResult::Result::wall ? AGD_HIT_WALL : AGD_HIT_NOTHING;
    if (shot.body) {
        hit.kind = is_flesh(world_, shot.body) ? AGD_HIT_FLESH : AGD_HIT_OBJECT;
    }
    // A weak wall's handle is its index plus one. No entity's handle is that small.
    hit.entity = shot.body ? shot.body.handle() : static_cast<agd_entity>(shot.weak_wall + 1);
    hit.point = to_abi(shot.point);
    return hit;
}

const AutoAim& PluginWorld::assisted() {
    return aim_ ? *aim_ : aim_.emplace(autoaim(world_, wielder_));
}

agd_vec3 PluginWorld::aim(double left, double up) {
    return to_abi(direction(assisted().angle + sane(left),
                            assisted().pitch + sane(up) * up_of(world_.gravity_of(wielder_))));
}

void PluginWorld::trace(agd_vec3 from, agd_vec3 heading, double range, agd_hit* hit) {
    const HitscanResult shot =
        hitscan(world_, wielder_, from_abi(from), unit(from_abi(heading)), sane(range, 0));
    shoot_lines(world_, wielder_, from_abi(from), shot.point);
    wear_grates(world_, from_abi(from), shot.point, world_.rules.tuning.walls.graze);
    copy_hit(describe(shot), *hit);
}

void PluginWorld::probe(agd_vec3 from, agd_vec3 heading, double range, agd_hit* hit) {
    copy_hit(describe(hitscan(world_, wielder_, from_abi(from), unit(from_abi(heading)),
                              sane(range, 0))),
             *hit);
}

std::uint32_t PluginWorld::look_around(double radius, agd_entity* found, std::uint32_t capacity) {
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

bool PluginWorld::inspect(agd_entity handle, agd_body* body) {
    const Entity entity = Entity::from_handle(handle);
    if (!world_.can_be_hurt(entity)) {
        return false;
    }
    body->kind = is_flesh(world_, entity) ? AGD_HIT_FLESH : AGD_HIT_OBJECT;
    body->center = to_abi(world_.center_of(entity));
    body->radius = world_.info_of(entity).radius;
    body->mass = std::abs(world_.info_of(entity).mass);
    if (AGD_HAS(agd_body, body, is_grounded)) {
        const auto* motion = world_.entities.find<Motion>(entity);
        body->height = world_.shape_of(entity).height;
        body->name = world_.info_of(entity).name.c_str();
        body->is_grounded = motion != nullptr && motion->grounded;
    }
    return true;
}

void PluginWorld::damage(agd_entity target, std::int32_t amount) {
    if (target <= world_.weak_walls.size()) {
        damage_wall(world_, static_cast<int>(target) - 1, std::min(amount, most_damage));
    }
    hurt(world_, Entity::from_handle(target),
         {std::min(amount, most_damage), wielder_, eye_of(world_, wielder_)});
}

void PluginWorld::blast(agd_vec3 center, double radius, std::int32_t amount) {
    doom::blast(world_, from_abi(center), sane(radius, 0, farthest_effect),
                std::clamp(amount, 0, most_damage), wielder_);
}

bool PluginWorld::launch(const agd_missile* missile) {
    const ThingInfo* info = world_.rules.things.named(text_of(missile->look));
    const bool is_new = AGD_HAS(agd_missile, missile, above);
    const bool as_in_table = is_new && missile->is_as_in_table;
    if (info == nullptr || (info->role != Role::missile && !as_in_table && !info->is_patched)) {
        plugin_.warn(fmt::format("launches '{}', which is no missile", text_of(missile->look)));
        return false;
    }
    Missile payload = as_in_table ? roll_missile(world_, *info)
                                  : Missile{std::clamp(missile->damage, 0, most_damage),
                                            std::clamp(missile->blast, 0, most_damage),
                                            sane(missile->blast_radius, 0, farthest_effect),
                                            sane(missile->weight, -10, 10)};
    payload.weapon = plugin_.id;
    payload.is_as_in_table = as_in_table;
    const double speed =
        as_in_table ? speed_of(world_, *info) : sane(missile->speed, 1, farthest_effect);
    const Vec3 eye = eye_of(world_, wielder_);
    const Vec3 heading = from_abi(aim(missile->left, missile->up));
    const Vec3 mark = assisted().target
                          ? world_.center_of(assisted().target)
                          : hitscan(world_, wielder_, eye, heading, farthest_effect).point;
    const Vec3 muzzle = muzzle_of(world_, wielder_);
    const Vec3 offset = eye + heading * std::max(length(mark - eye), nearest_convergence) - muzzle;
    // A patch's author has allowed for the fall of what they let fall.
    const double pull = assisted().target && speed > 0 && info->has(flag::no_gravity)
                            ? pull_on(world_, muzzle, payload.weight)
                            : 0;
    const Vec3 shift = is_new ? Vec3{direction(assisted().angle).right() * sane(missile->right),
                                     sane(missile->above) * table_.up.z}
                              : Vec3{};
    launch_missile(world_, *info, payload, {wielder_, assisted().target}, muzzle + shift,
                   lob(offset, speed, pull), speed);
    return true;
}

void PluginWorld::impulse(agd_entity target, agd_vec3 velocity) {
    impel(world_, Entity::from_handle(target), from_abi(velocity));
}

void PluginWorld::carry(agd_entity target, agd_vec3 to) {
    doom::carry(world_, Entity::from_handle(target), from_abi(to));
}

void PluginWorld::hurl(agd_entity target, double speed) {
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

void PluginWorld::recoil(double speed, double degrees) {
    auto& self = world_.entities.get<Player>(wielder_);
    self.view_kick = sane(self.view_kick + degrees, -most_kick, most_kick);
    self.fired_at = world_.tick;
    if (world_.gravity_of(wielder_) == Gravity::zero_g) {
        impel(world_, wielder_, facing_of(world_, wielder_) * -sane(speed));
    }
}

bool PluginWorld::spend_ammo(std::int32_t rounds) {
    if (weapon_ == nullptr || !weapon_->ammo) {
        return true;
    }
    int& carried =
        world_.entities.get<Stats>(wielder_).ammo[static_cast<std::size_t>(*weapon_->ammo)];
    if (rounds < 0 || carried < rounds) {
        return false;
    }
    carried -= rounds;
    return true;
}

bool PluginWorld::place_pickup() {
    const auto spot = weapon_ != nullptr ? spot_near_player(world_, wielder_) : std::nullopt;
    if (spot) {
        place_weapon(world_, *weapon_, {*spot});
    }
    return spot.has_value();
}

void PluginWorld::noise() {
    world_.entities.get<Player>(wielder_).fired_at = world_.tick;
    noise_alert(world_, wielder_, world_.sector_of(wielder_));
}

void PluginWorld::sound(const char* name) {
    if (!text_of(name).empty()) {
        world_.sounds.push_back({support::upper_case(name),
                                 eye_of(world_, wielder_),
                                 weapon_ != nullptr ? weapon_source(wielder_) : 0,
                                 {},
                                 &plugin_});
    }
}

void PluginWorld::effect(const char* name, agd_vec3 at) {
    const ThingInfo* info = world_.rules.things.named(text_of(name));
    if (info == nullptr || (info->role != Role::effect && !info->is_patched)) {
        plugin_.warn(fmt::format("shows '{}', which is no effect", text_of(name)));
    }
    show_effect(world_, info, from_abi(at));
}

void PluginWorld::spark(agd_vec3 from, agd_vec3 to, std::uint32_t ticks, agd_color color) {
    const auto life = static_cast<int>(std::clamp(ticks, 1U, longest_spark));
    const Vec3 velocity = (from_abi(to) - from_abi(from)) * (1.0 * ticks_a_second / life);
    add_particle(world_, {from_abi(from), velocity, color & 0xFFFFFFU, spark_size, life + 1, true});
}

std::uint32_t PluginWorld::random(std::uint32_t bound) {
    return world_.rng.below(bound);
}

} // namespace doom
