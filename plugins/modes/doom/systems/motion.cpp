#include "systems/motion.hpp"

#include "systems/gravity.hpp"
#include "systems/player/voodoo_dolls.hpp"
#include "systems/specials/forces.hpp"
#include "systems/specials/line_triggers.hpp"

namespace doom {

namespace {

/// The share of a flying monster's speed that is left after each tick, so that it does not drift.
constexpr double wing_drag = 0.9;

constexpr unsigned ticks_between_looks = 6;

/// Whether a motionless body can skip physics in this tick. One that rests on a ledge or on another
/// body runs it every few ticks, in case its support has gone.
bool stays_put(const World& world, Entity entity, Gravity gravity, const Motion& motion) {
    if (gravity == Gravity::zero_g || !motion.grounded) {
        return gravity == Gravity::zero_g;
    }
    if ((world.tick + entity.index) % ticks_between_looks != 0) {
        return true;
    }
    const auto& transform = world.entities.get<Transform>(entity);
    const Sector& sector = world.map.sectors[transform.sector];
    return transform.position.z == (gravity == Gravity::inverted
                                        ? sector.ceiling - world.entities.get<Body>(entity).height
                                        : sector.floor);
}

} // namespace

Hull hull_of(const World& world, Entity entity) {
    const Body& body = world.entities.get<Body>(entity);
    return {body.radius,
            body.height,
            world.rules.tuning.movement.step_height,
            !world.player_behind(entity),
            !world.is_player(entity),
            world.info_of(entity).flies,
            world.has_friends && world.is_friend(entity)};
}

Hull hull_of(const World& world, const ThingInfo& info) {
    return {info.radius, info.height, world.rules.tuning.movement.step_height,
            true,        true,        info.flies};
}

Surroundings::Surroundings(const World& world, Entity entity, double stride)
    : transform_(world.entities.get<Transform>(entity)),
      motion_(world.entities.get<Motion>(entity)),
      mode_(world.entities.get<PhysicsMode>(entity)),
      map_(world.map),
      hull_(hull_of(world, entity)) {
    constexpr std::size_t usual_most = 16;
    const Entities& entities = world.entities;
    const Vec2 center = transform_.position.xy();
    const double reach = hull_.radius + stride + 1;
    const Box box = Box::around(center, reach);
    map_.grid.near(box, [&](const LineGrid::Segment& line) {
        lines_.reserve(usual_most);
        lines_.push_back(line);
    });
    if (!entities.get<Body>(entity).solid || world.info_of(entity).doll) {
        return;
    }
    obstacles_.reserve(usual_most);
    world.bodies.around(center, reach, [&](Entity other) {
        if (other != entity && entities.alive(other)) {
            if (const Body& body = entities.get<Body>(other); body.solid) {
                obstacles_.push_back(
                    {entities.get<Transform>(other).position, body.radius, body.height});
            }
        }
    });
}

Move Surroundings::try_move(Vec3 velocity, WhenBlocked when_blocked) const {
    return slide(Space{map_, hull_, obstacles_, lines_},
                 {transform_.position, velocity, transform_.sector, motion_.grounded},
                 mode_.gravity, when_blocked);
}

bool Surroundings::is_jammed(Vec2 step) const {
    const Vec3 from = transform_.position;
    return lines_.empty() && std::ranges::any_of(obstacles_, [&](const Obstacle& other) {
               const Vec2 before = other.position.xy() - from.xy();
               const Vec2 after = before - step;
               const double reach = hull_.radius + other.radius;
               return dot(after, after) < reach * reach && dot(before, step) > 1 &&
                      std::abs(other.position.z + other.height / 2 - from.z - hull_.height / 2) <
                          (other.height + hull_.height) / 4;
           });
}

Move try_move(const World& world, Entity entity, Vec3 velocity, WhenBlocked when_blocked) {
    return Surroundings{world, entity, length(velocity.xy()) * tick_seconds}.try_move(velocity,
                                                                                      when_blocked);
}

void commit_move(World& world, Entity entity, const Move& move) {
    auto& transform = world.entities.get<Transform>(entity);
    transform.position = move.end.position;
    transform.sector = move.end.sector;
    world.bodies.follow(entity, move.end.position.xy());
    world.corpses.follow(entity, move.end.position.xy());
    world.entities.get<Motion>(entity).grounded = move.end.grounded;
    note_doll_move(world, entity);
    for (const Crossing& crossing : move.crossed) {
        if (transform.position == move.end.position) { // unless an earlier line teleported it
            trigger_line(world, crossing.line, crossing.side, entity, Touch::cross);
        }
    }
}

bool walks(const World& world, Entity entity) {
    return world.is_player(entity) ||
           (world.is_alive(entity) && world.info_of(entity).role == Role::monster);
}

Vec3 resized(const World& world, Entity entity, double height) {
    const Obstacle body = world.shape_of(entity);
    return body.position + Vec3{0, 0, world.is_upside_down(entity) ? body.height - height : 0};
}

void resize(World& world, Entity entity, double height) {
    world.entities.get<Transform>(entity).position = resized(world, entity, height);
    world.entities.get<Body>(entity).height = height;
}

void impel(World& world, Entity entity, Vec3 velocity) {
    if (auto* motion = world.entities.find<Motion>(entity)) {
        motion->velocity = motion->velocity + velocity;
        motion->grounded = motion->grounded && velocity.z == 0;
    }
}

std::vector<Entity> bodies_in(const World& world, const Obstacle& place) {
    std::vector<Entity> found;
    world.bodies.near(Box::around(place.position.xy(), place.radius), [&](Entity other) {
        if (!world.entities.alive(other) || !world.entities.get<Body>(other).solid) {
            return;
        }
        const Obstacle body = world.shape_of(other);
        if (length(body.position.xy() - place.position.xy()) < body.radius + place.radius &&
            body.position.z < place.position.z + place.height &&
            body.position.z + body.height > place.position.z) {
            found.push_back(other);
        }
    });
    return found;
}

bool has_room(const World& world, const ThingInfo& info, Vec3 position) {
    return Space{world.map, hull_of(world, info)}.has_room(position) &&
           bodies_in(world, {position, info.radius, info.height}).empty();
}

void apply_momentum(World& world) {
    const bool has_local_gravity = world.map.has_zones || world.entities.has_any<Pin>();
    world.entities.each<PhysicsMode>([&](Entity entity, PhysicsMode& mode) {
        if (has_local_gravity || mode.gravity != world.level_gravity) {
            apply_gravity_to_body(world, entity, mode);
        }
        auto& motion = world.entities.get<Motion>(entity);
        if ((motion.velocity == Vec3{} && stays_put(world, entity, mode.gravity, motion)) ||
            world.is_player(entity)) {
            return;
        }
        if (const auto* ai = world.entities.find<MonsterAI>(entity);
            ai != nullptr && ai->charging) {
            return;
        }
        if (const ThingInfo& info = world.info_of(entity); (info.flies || info.swim_stride > 0) &&
                                                           mode.gravity == Gravity::zero_g &&
                                                           !mode.thrower) {
            motion.velocity = motion.velocity * wing_drag;
        }
        const bool brakes = walks(world, entity);
        const Footing footing = footing_of(world, entity);
        const Vec3 velocity = coast(motion.velocity, brakes && motion.grounded && !mode.thrower,
                                    mode.gravity, world.rules.tuning.movement, footing);
        const Move move = world.info_of(entity).doll ? try_doll_move(world, entity, velocity)
                                                     : try_move(world, entity, velocity);
        const bool skids = !brakes && move.end.grounded && !mode.thrower;
        motion.velocity = skids ? skid(move.end.velocity, footing) : move.end.velocity;
        commit_move(world, entity, move);
        apply_impact_damage(world, entity, velocity, move);
    });
}

} // namespace doom
