#include "systems/specials/conveyors.hpp"

#include "systems/motion.hpp"

namespace doom {
namespace {

/// The sum of the pushes of every conveyor that any part of a body rests on. So the body is carried
/// clear of a conveyor's end, and speeds up over a seam between two conveyor sectors.
Vec2 step_under(const World& world, const Obstacle& body, int own_sector) {
    std::vector<int> touched{own_sector};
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
    Vec2 step;
    for (const int sector : touched) {
        const double depth = world.map.sectors[sector].floor - body.position.z;
        step = depth >= 0 && depth < 1 ? step + world.conveyors[sector].step : step;
    }
    return step;
}

bool can_be_carried(const World& world, Entity entity) {
    const ThingInfo& info = world.info_of(entity);
    const auto* mode = world.entities.find<PhysicsMode>(entity);
    return !info.hangs && info.role != Role::missile && info.role != Role::effect &&
           info.role != Role::spawner && (mode == nullptr || mode->gravity == Gravity::normal);
}

} // namespace

void find_conveyors(World& world) {
    const Map& map = world.map;
    std::vector<bool> is_conveyor(map.sectors.size());
    for (const Scroller& scroller : world.scrollers) {
        for (const Scroller::Target& target : scroller.targets) {
            if (target.kind == Scroller::Target::conveyor) {
                is_conveyor[target.index] = true;
                world.conveyors.resize(map.sectors.size());
            }
        }
    }
    for (int sector = 0; sector < std::ssize(world.conveyors); ++sector) {
        if (is_conveyor[sector]) {
            world.conveyors[sector].is_near = true;
            for (const int next : map.neighbors(sector)) {
                world.conveyors[next].is_near = true;
            }
        }
    }
}

void run_conveyors(World& world) {
    if (world.conveyors.empty()) {
        return;
    }
    const double longest_step = world.rules.tuning.movement.top_speed * tick_seconds;
    world.entities.each<Transform>([&](Entity entity, const Transform& transform) {
        if (!world.conveyors[transform.sector].is_near || !can_be_carried(world, entity)) {
            return;
        }
        const Vec2 step = step_under(world, world.shape_of(entity), transform.sector);
        if (step == Vec2{}) {
            return;
        }
        if (world.entities.find<PhysicsMode>(entity) == nullptr) {
            world.entities.add(entity, Motion{.velocity = {}, .grounded = true});
            world.entities.add(entity, PhysicsMode{});
        }
        const Vec2 velocity = unit(step) * std::min(length(step), longest_step) * ticks_a_second;
        if (walks(world, entity)) {
            commit_move(world, entity, try_move(world, entity, {velocity, 0}));
        } else { // A sliding thing speeds up until friction balances the conveyor's push.
            impel(world, entity, {velocity * (1 - skid_share), 0});
        }
    });
}

} // namespace doom
