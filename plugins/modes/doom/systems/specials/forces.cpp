#include "systems/specials/forces.hpp"

#include "physics/trace.hpp"
#include "systems/actor_flags.hpp"
#include "systems/motion.hpp"
#include "systems/specials/transfers.hpp"
#include "world/viewpoint.hpp"

#include <algorithm>

namespace doom {
namespace {

using Transfer = LineAction::Transfer;

/// A wind's or a current's line of this length adds one unit a tick, in each tick.
constexpr double length_for_a_push = 128;

/// In Doom, a sum overflows for a thing on a floor this low, and friction never acts on it. Maps
/// call that a mikoportal, and use it to keep a voodoo doll moving.
constexpr double mikoportal_floor = -32768;

/// Boom measures its lines with this estimate, and mappers have tuned them by it.
double rough_length(Vec2 run) {
    const auto [shorter, longer] = std::minmax({std::abs(run.x), std::abs(run.y)});
    return std::floor(longer + shorter / 2);
}

/// A line of about 100 units gives an ordinary floor. A longer one gives ice, and a shorter one
/// mud.
Footing footing_for(double length) {
    constexpr double usual_loss = 1 - skid_share;
    constexpr double least_grip = 0.125;
    const double loss = std::max(3.0 / 16 - length * 0.12 / 128, 0.0); // of a speed, in a tick
    const double grip = loss < usual_loss ? (loss + 0.0022) * 10.42 : (0.1437 - loss) * 20;
    return {loss / usual_loss, std::clamp(grip, loss < usual_loss ? 0 : least_grip, 1.0)};
}

SectorForces& forces_in(World& world, int sector) {
    world.forces.resize(world.map.sectors.size());
    for (const int next : world.map.neighbors(sector)) {
        world.forces[next].is_near = true;
    }
    world.forces[sector].is_near = true;
    return world.forces[sector];
}

/// By sector, the pusher or puller that stands in it.
std::map<int, const Thing*> find_push_points(const World& world) {
    std::map<int, const Thing*> points;
    for (const Thing& thing : world.map.things) {
        if ((thing.type == Thing::pusher || thing.type == Thing::puller) &&
            thing.appears_at(world.skill)) {
            points[world.map.sector_near(thing.position)] = &thing;
        }
    }
    return points;
}

/// Calls `visit(sector)` once for each sector that any part of a body is in.
void each_sector_touched(const World& world, Entity entity, const auto& visit) {
    const Obstacle body = world.shape_of(entity);
    std::vector<int> touched{world.sector_of(entity)};
    const Vec2 center = body.position.xy();
    world.map.grid.near(Box::around(center, body.radius), [&](const LineGrid::Segment& line) {
        if (square_gap(body, nearest_on(line.a, line.b, center)) < 0) {
            for (const Side& side : world.map.lines[line.line].sides) {
                if (side.sector != no_sector && std::ranges::count(touched, side.sector) == 0) {
                    touched.push_back(side.sector);
                }
            }
        }
    });
    std::ranges::for_each(touched, visit);
}

/// Whether a body stands on a sector's floor, or is in its deep water.
bool wades_in(const World& world, Entity entity, const Sector& sector) {
    const double z = world.shape_of(entity).position.z;
    const Sector* model = world.map.height_model(sector);
    return (model != nullptr && z < model->floor) || (z <= sector.floor && z > sector.floor - 1 &&
                                                      world.gravity_of(entity) == Gravity::normal);
}

bool has_type(const World& world, int sector, bool SectorSpecial::* what) {
    const SectorSpecial* special = world.rules.specials.sector(world.map.sectors[sector].special);
    return special != nullptr && special->*what;
}

/// Wind blows in full in the air, by half on the floor, and not at all under water.
Vec2 flow_on(const World& world, Entity entity, int index) {
    const Sector& sector = world.map.sectors[index];
    const SectorForces& forces = world.forces[index];
    if (!wades_in(world, entity, sector)) {
        return forces.wind;
    }
    const Sector* model = world.map.height_model(sector);
    const bool is_submerged =
        model != nullptr && world.is_player(entity) && eye_of(world, entity).z < model->floor;
    return forces.current + forces.wind * (is_submerged ? 0 : 0.5);
}

bool can_be_carried(const ThingInfo& info) {
    return !info.has(flag::no_gravity | flag::noclip) && info.role != Role::missile &&
           info.role != Role::effect && info.role != Role::spawner;
}

/// Adds to a body's momentum, as Doom does in each tick. In the air, where a jetpack can keep a
/// body for long, a push gives no more speed than it would on a floor.
void push_along(World& world, Entity entity, Vec2 push) {
    if (world.entities.find<PhysicsMode>(entity) == nullptr) {
        give_physics(world, entity, Gravity::normal);
    }
    const double speed =
        std::min(length(push) / (1 - skid_share), world.rules.tuning.movement.top_speed);
    const Motion& motion = world.entities.get<Motion>(entity);
    if (!motion.grounded) {
        const double lacking = std::max(speed - dot(motion.velocity.xy(), unit(push)), 0.0);
        impel(world, entity, {unit(push) * std::min(length(push), lacking), 0});
    } else if (walks(world, entity)) {
        const auto* drift = world.entities.find<Drift>(entity);
        world.entities.add(
            entity, Drift{within_doom_speed(push + (drift != nullptr ? drift->velocity : Vec2{}))});
    } else {
        impel(world, entity, {within_doom_speed(push), 0});
    }
}

/// A body that leaves the ground takes its drift with it, so that a conveyor throws it over a gap.
void move_by_drift(World& world, Entity entity, Drift& drift) {
    const Motion& motion = world.entities.get<Motion>(entity);
    if (motion.grounded && walks(world, entity)) {
        const Move move = try_move(world, entity, {drift.velocity, 0});
        drift.velocity = move.end.grounded ? skid(move.end.velocity, footing_of(world, entity)).xy()
                                           : move.end.velocity.xy();
        commit_move(world, entity, move);
    }
    if (!motion.grounded || !walks(world, entity)) {
        impel(world, entity, {std::exchange(drift.velocity, {}), 0});
    }
}

/// It works at any height, by the inverse square of the distance, on whatever it can see.
void run_pusher(World& world, const PointPusher& pusher) {
    constexpr double force = 128.0 * ticks_a_second;
    constexpr double eye_rise = 6;
    const double reach = 2 * std::abs(pusher.strength);
    const Vec3 eye{pusher.place, world.map.sectors[pusher.sector].floor + eye_rise};
    std::vector<Entity> bodies;
    world.bodies.near(Box::around(pusher.place, reach),
                      [&](Entity other) { bodies.push_back(other); });
    for (const Entity body : bodies) {
        const Vec2 away = world.shape_of(body).position.xy() - pusher.place;
        if (rough_length(away) < reach && world.can_be_hurt(body) && !world.info_of(body).hangs() &&
            visible_part(world.map, eye, world.shape_of(body))) {
            push_along(world, body, unit(away) * (force * pusher.strength / (dot(away, away) + 1)));
        }
    }
}

} // namespace

void start_forces(World& world) {
    for (const Scroller& scroller : world.scrollers) {
        for (const Scroller::Target& target : scroller.targets) {
            if (target.kind == Scroller::Target::conveyor &&
                (world.forces.empty() || !world.forces[target.index].carries)) {
                forces_in(world, target.index).carries = true;
            }
        }
    }
    const std::map<int, const Thing*> points = find_push_points(world);
    each_transfer(world, [&](const Line& line, Transfer transfer, int sector) {
        const Vec2 run = line.b - line.a;
        if (transfer == Transfer::friction) {
            forces_in(world, sector).footing = footing_for(rough_length(run));
        } else if (transfer == Transfer::wind || transfer == Transfer::current) {
            SectorForces& forces = forces_in(world, sector);
            Vec2& sum = transfer == Transfer::wind ? forces.wind : forces.current;
            sum = sum + run * (ticks_a_second / length_for_a_push);
        } else if (transfer == Transfer::point_push && points.contains(sector)) {
            const Thing& point = *points.at(sector);
            world.pushers.push_back({point.position, sector,
                                     rough_length(run) * (point.type == Thing::puller ? -1 : 1)});
        }
    });
}

Footing footing_of(const World& world, Entity entity) {
    const int own = world.sector_of(entity);
    if (world.map.sectors[own].floor == mikoportal_floor && !walks(world, entity)) {
        return {.friction = 0};
    }
    std::optional<Footing> footing;
    if (!world.forces.empty() && world.forces[own].is_near &&
        world.gravity_of(entity) == Gravity::normal) {
        // Where a body stands on several such floors, the muddiest counts.
        each_sector_touched(world, entity, [&](int sector) {
            const Footing& its = world.forces[sector].footing;
            if (has_type(world, sector, &SectorSpecial::has_friction) &&
                wades_in(world, entity, world.map.sectors[sector]) &&
                (!footing || its.friction > footing->friction)) {
                footing = its;
            }
        });
    }
    return footing.value_or(Footing{});
}

void run_forces(World& world) {
    for (const PointPusher& pusher : world.pushers) {
        if (has_type(world, pusher.sector, &SectorSpecial::pushes)) {
            run_pusher(world, pusher);
        }
    }
    if (world.forces.empty()) {
        return;
    }
    world.entities.each<Transform>([&](Entity entity, const Transform& transform) {
        if (!world.forces[transform.sector].is_near || !can_be_carried(world.info_of(entity))) {
            return;
        }
        // The forces of all the sectors that a body touches add up. So it is carried clear of a
        // conveyor's end, and speeds up over a seam between two conveyors.
        Vec2 push;
        each_sector_touched(world, entity, [&](int sector) {
            if (wades_in(world, entity, world.map.sectors[sector])) {
                push = push + world.forces[sector].conveyor * (ticks_a_second * (1 - skid_share));
            }
            if (world.player_behind(entity) && has_type(world, sector, &SectorSpecial::pushes)) {
                push = push + flow_on(world, entity, sector);
            }
        });
        if (push != Vec2{}) {
            push_along(world, entity, push);
        }
    });
}

void run_drifts(World& world) {
    world.entities.each<Drift>([&](Entity entity, Drift& drift) {
        if (drift.velocity != Vec2{}) {
            move_by_drift(world, entity, drift);
        }
    });
}

} // namespace doom
