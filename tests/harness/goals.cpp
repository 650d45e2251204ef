#include "harness/goals.hpp"

#include "physics/trace.hpp"

namespace harness {
namespace {

using namespace doom;
using Deed = Goal::Deed;
using Promise = Goal::Promise;
using Trigger = LineSpecial::Trigger;
using Does = LineAction::Verb;

constexpr double shot_range = 2000;
constexpr double aim_margin = 4; // vertical margin, for a shot through a slit

/// Rates how useful a line's action is. Empty if it is of no help at all.
std::optional<Promise> promise_of(const LineAction& action, Exit exit) {
    if (action.is_exit()) {
        const bool wanted =
            exit == (action.verb == Does::secret_exit ? Exit::secret : Exit::normal);
        return wanted ? std::optional{Promise::exit} : std::nullopt;
    }
    if (action.verb > Does::stop) {
        return std::nullopt;
    }
    // A player who can fly has little need of a floor that rises.
    const bool widens = action.move.upward == (action.move.plane == Plane::ceiling);
    return widens && action.verb != Does::stop ? Promise::opening : Promise::slight;
}

void add_lines(const World& world, const Pathfinder& routes, Exit exit, std::vector<Goal>& goals) {
    std::map<int, bool> barring; // by tag: whether a sector with that tag blocks a route
    for (int sector = 0; sector < std::ssize(world.map.sectors); ++sector) {
        if (routes.bars_the_way(sector)) {
            barring[world.map.sectors[sector].tag] = true;
        }
    }
    for (int line = 0; line < std::ssize(world.map.lines); ++line) {
        const LineSpecial* special = special_of(world, line);
        auto promise = special != nullptr && is_unlocked(world, *special)
                           ? promise_of(*special->action, exit)
                           : std::nullopt;
        if (!promise) {
            continue;
        }
        // A temporary or repeatable action is worth doing only when its sector blocks a route.
        const bool passing = special->action->move.back_to.has_value();
        if (special->trigger == Trigger::manual ||
            (promise == Promise::opening && (passing || special->repeats) &&
             !barring[world.map.lines[line].tag])) {
            promise = Promise::slight;
        }
        constexpr std::array deeds{Deed::use, Deed::use, Deed::cross, Deed::shoot};
        goals.push_back({deeds.at(static_cast<std::size_t>(special->trigger)), *promise, line});
    }
}

void add_things(const World& world, std::vector<Goal>& goals) {
    world.entities.each<Actor>([&](Entity thing, const Actor& actor) {
        const ThingInfo& kind = *actor.info;
        const auto index = static_cast<int>(thing.index);
        const auto matters = [&](const DeathAction& death_action) {
            return death_action.map == "any" || death_action.map == world.map.name;
        };
        const auto has_its_color = [&](Key key) {
            return unlocks(world.entities.get<Player>(world.players.front()).keys,
                           static_cast<Lock>(static_cast<std::size_t>(key) % key_colors));
        };
        if (kind.gives.key && !has_its_color(*kind.gives.key)) {
            goals.push_back({Deed::fetch, Promise::key, index, thing});
        } else if (std::ranges::any_of(kind.death_actions, matters) && world.is_alive(thing)) {
            goals.push_back({Deed::kill, Promise::opening, index, thing});
        }
    });
}

/// The reachable node in the box with the lowest path cost plus `flaw`, or Lattice::nowhere if
/// every score is infinite.
int best_in(const Pathfinder& routes, const Box& box, auto flaw) {
    int best = NavGrid::nowhere;
    double least = infinity;
    for (const int node : routes.grid().nodes_in(box)) {
        if (routes.reaches(node) && routes.cost_of(node) < least) {
            const double score = routes.cost_of(node) + flaw(node, routes.grid().place(node));
            best = score < least ? node : best;
            least = std::min(score, least);
        }
    }
    return best;
}

Stand stand_to_use(const World& world, const Pathfinder& routes, int line) {
    Box box;
    box.include(world.map.lines[line].a);
    box.include(world.map.lines[line].b);
    return {best_in(routes, box.grown(world.rules.tuning.use_range), [&](int, Vec2 place) {
        const auto handle = handle_of(world, line, place);
        return handle ? std::max(length(*handle - place), 32.0) / 2 : infinity;
    })};
}

Stand stand_to_fetch(const World& world, const Pathfinder& routes, Entity thing) {
    const Obstacle item = world.shape_of(thing);
    const ThingInfo& player = world.rules.things.player();
    const Box box = Box::around(item.position.xy(), item.radius + player.radius - 1);
    const Opening heights{item.position.z - player.height, item.position.z + item.height};
    const auto flaw = [&](int node, Vec2 place) {
        const Opening room = routes.room_at(node);
        const bool touches =
            box.contains(place) && room.bottom <= heights.top && room.top >= heights.bottom;
        return touches ? length(place - item.position.xy()) : infinity;
    };
    return {best_in(routes, box, flaw), heights};
}

Stand stand_to_suffer(const World& world, const Pathfinder& routes, int index) {
    const Sector& sector = world.map.sectors[index];
    const auto flaw = [&](int node, Vec2 place) {
        return world.map.sector_at(place) == index && routes.room_at(node).bottom == sector.floor
                   ? 0
                   : infinity;
    };
    return {best_in(routes, sector.bounds, flaw), {sector.floor, sector.floor}};
}

/// Line of sight is symmetric, so one test from the target finds all the eye heights at a node from
/// which the target can be seen.
Stand stand_to_shoot(const World& world, const Pathfinder& routes, Vec3 target) {
    const double eye_height = world.rules.tuning.eye_height;
    for (const int node : routes.reached()) {
        const Vec2 place = routes.grid().place(node);
        const Opening room = routes.room_at(node);
        const Obstacle eyes{{place, room.bottom + eye_height}, 0, room.height() + 1};
        const auto seen = length(place - target.xy()) < shot_range
                              ? visible_part(world.map, target, eyes)
                              : std::nullopt;
        if (seen && seen->height() > std::min(room.height(), 2 * aim_margin)) {
            const double lowest = std::min(seen->bottom + aim_margin, seen->top - 1) - eye_height;
            const double feet = seen->bottom == eyes.position.z ? room.bottom : lowest;
            return {node, {feet, feet}, target};
        }
    }
    return {};
}

/// The point to aim at to shoot a line: just in front of its middle.
Vec3 bullseye_of(const World& world, const Line& line) {
    const Sector& front = world.map.sectors[line.sides[0].sector];
    return {
        (line.a + line.b) * 0.5 + unit(line.b - line.a).right() * 0.25,
        std::min(front.floor + world.rules.tuning.eye_height, (front.floor + front.ceiling) / 2)};
}

Stand stand_for(const World& world, const Pathfinder& routes, const Goal& goal) {
    switch (goal.deed) {
    case Deed::use:
        return stand_to_use(world, routes, goal.index);
    case Deed::cross: {
        const Pathfinder::Step* step = routes.step_over(goal.index);
        return {step != nullptr ? step->from : NavGrid::nowhere};
    }
    case Deed::shoot:
        return stand_to_shoot(world, routes, bullseye_of(world, world.map.lines[goal.index]));
    case Deed::fetch:
        return stand_to_fetch(world, routes, goal.thing);
    case Deed::kill:
        return stand_to_shoot(world, routes, world.center_of(goal.thing));
    default:
        return stand_to_suffer(world, routes, goal.index);
    }
}

} // namespace

std::vector<Goal> find_errands(const World& world, const Pathfinder& routes, const Quest& quest) {
    std::vector<Goal> goals;
    add_things(world, goals);
    const bool too_soon =
        quest.every_key && std::ranges::count(goals, Promise::key, &Goal::promise) > 0;
    const Exit exit = too_soon ? Exit::none : quest.exit;
    add_lines(world, routes, exit, goals);
    for (int sector = 0; exit == Exit::normal && sector < std::ssize(world.map.sectors); ++sector) {
        const SectorSpecial* special =
            world.rules.specials.sector(world.map.sectors[sector].special);
        if (special != nullptr && special->exits_at > 0) {
            goals.push_back({Deed::suffer, Promise::exit, sector});
        }
    }
    return goals;
}

std::optional<Stand> find_stand(const World& world, const Pathfinder& routes, const Goal& goal) {
    const Stand stand = stand_for(world, routes, goal);
    return stand.node != NavGrid::nowhere ? std::optional{stand} : std::nullopt;
}

} // namespace harness
