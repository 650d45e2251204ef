#include "systems/motion.hpp"

#include "systems/gravity.hpp"
#include "systems/player/voodoo_dolls.hpp"
#include "systems/specials/forces.hpp"
#include "systems/specials/line_triggers.hpp"
#include "systems/throws.hpp"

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

/// A multiple of our gravity. What a patch throws falls as fast as in Doom, but its monsters are as
/// light as ours.
double weight_of(const Actor& actor) {
    if ((actor.flags & flag::low_gravity) != 0) {
        return doom_weight / 8;
    }
    const bool is_ours = !actor.info->is_patched || actor.info->role == Role::monster ||
                         actor.info->role == Role::pickup;
    return is_ours ? 1 : doom_weight;
}

/// Gives a thing with the flag BOUNCES back some of the speed that a move took.
void rebound(Motion& motion, Vec3 before, const Move& move, ThingFlags flags) {
    constexpr double least_speed = 60;
    constexpr double off_a_wall = 0.5;
    const Vec3 lost = before - move.end.velocity;
    const double up = std::abs(lost.z) > least_speed ? -lost.z * bounce_share(flags) : 0;
    motion.velocity = motion.velocity + Vec3{lost.xy() * -off_a_wall, up};
    motion.grounded = motion.grounded && up == 0;
}

/// Moves a body for a tick by its momentum and its gravity.
void move_by_momentum(World& world, Entity entity, const PhysicsMode& mode, Motion& motion) {
    const auto& actor = world.entities.get<Actor>(entity);
    const ThingInfo& info = *actor.info;
    const Movement& movement = world.rules.tuning.movement;
    const bool is_adrift = mode.gravity == Gravity::zero_g;
    const bool has_wings = info.role == Role::monster &&
                           ((actor.flags & flag::no_gravity) != 0 || info.swim_stride > 0);
    if (has_wings && is_adrift && !mode.thrower) {
        motion.velocity = motion.velocity * wing_drag;
    }
    if (!is_adrift && !motion.grounded) {
        motion.velocity.z -=
            up_of(mode.gravity) * (weight_of(actor) - 1) * movement.gravity * tick_seconds;
    }
    const bool brakes = walks(world, entity);
    const Footing footing = footing_of(world, entity);
    const Vec3 velocity = coast(motion.velocity, brakes && motion.grounded && !mode.thrower,
                                mode.gravity, movement, footing);
    const Move move =
        info.doll ? try_doll_move(world, entity, velocity) : try_move(world, entity, velocity);
    const bool skids = !brakes && move.end.grounded && !mode.thrower;
    motion.velocity = skids ? skid(move.end.velocity, footing) : move.end.velocity;
    commit_move(world, entity, move);
    if ((actor.flags & flag::bounces) != 0 && !is_adrift) {
        rebound(motion, velocity, move, actor.flags);
    }
    apply_impact_damage(world, entity, velocity, move);
}

} // namespace

Hull hull_of(const World& world, Entity entity) {
    const Body& body = world.entities.get<Body>(entity);
    const auto& actor = world.entities.get<Actor>(entity);
    const bool is_player = actor.info->role == Role::player;
    return {body.radius,
            body.height,
            world.rules.tuning.movement.step_height,
            !is_player && !actor.info->doll,
            !is_player,
            (actor.flags & flag::floats) != 0,
            world.has_friends && world.is_friend(entity)};
}

Hull hull_of(const World& world, const ThingInfo& info) {
    return {info.radius, info.height, world.rules.tuning.movement.step_height,
            true,        true,        info.has(flag::floats)};
}

Surroundings::Surroundings(const World& world, Entity entity, double stride)
    : transform_(world.entities.get<Transform>(entity)),
      motion_(world.entities.get<Motion>(entity)),
      mode_(world.entities.get<PhysicsMode>(entity)),
      has_noclip_(world.has(entity, flag::noclip)),
      map_(world.map),
      hull_(hull_of(world, entity)) {
    constexpr std::size_t usual_most = 16;
    const Entities& entities = world.entities;
    const Vec2 center = transform_.position.xy();
    const double reach = hull_.radius + stride + 1;
    const Box box = Box::around(center, reach);
    if (has_noclip_) {
        return;
    }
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
    const Placement start{transform_.position, velocity, transform_.sector, motion_.grounded};
    return has_noclip_
               ? noclip_move(map_, start, hull_.height, mode_.gravity)
               : slide(Space{map_, hull_, obstacles_, lines_}, start, mode_.gravity, when_blocked);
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
    world.bodies.follow(world.entities, entity, move.end.position.xy());
    if (world.has_healers) {
        world.corpses.follow(world.entities, entity, move.end.position.xy());
    }
    world.entities.get<Motion>(entity).grounded = move.end.grounded;
    note_doll_move(world, entity);
    for (const Crossing& crossing : move.crossed) {
        // An earlier line may have teleported it.
        if (transform.position == move.end.position && !world.has(entity, flag::teleport)) {
            trigger_line(world, crossing.line, crossing.side, entity, Touch::cross);
        }
    }
}

bool walks(const World& world, Entity entity) {
    const ThingInfo& info = world.info_of(entity);
    return info.role == Role::player ||
           (info.role == Role::monster && !info.is_patched && world.is_alive(entity));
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

double bounce_share(ThingFlags flags) {
    if ((flags & flag::no_gravity) != 0) {
        return 1;
    }
    return (flags & flag::floats) == 0 ? 0.45 : ((flags & flag::dropoff) == 0 ? 0.7 : 0.85);
}

Move noclip_move(const Map& map, const Placement& start, double height, Gravity gravity) {

    Move move{};
    Vec3& end = move.end.position = start.position + start.velocity * tick_seconds;
    end = length(end.xy()) < edge_of_the_world ? end : start.position;
    const int inside = map.sector_at(end.xy());
    move.end.sector = inside >= 0 ? inside : start.sector;
    const Sector& sector = map.sectors[move.end.sector];
    const double free_z = end.z;
    const double highest = std::max(sector.ceiling - height, sector.floor);
    end.z = std::clamp(free_z, sector.floor, highest);
    move.end.velocity = {start.velocity.xy(), end.z == free_z ? start.velocity.z : 0};
    move.end.grounded = gravity != Gravity::zero_g &&
                        end.z == (gravity == Gravity::inverted ? highest : sector.floor) &&
                        start.velocity.z * up_of(gravity) <= 0;
    return move;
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
        if (!world.has(entity, flag::missile)) {
            move_by_momentum(world, entity, mode, motion);
        }
    });
}

} // namespace doom
