// No weak wall in Freedoom is a way around a key or a switch. The guard floods a grid of its own;
// this checks it with the explorer's routes, which use the game's collision.

#include "harness/freedoom.hpp"
#include "harness/goals.hpp"
#include "harness/playground.hpp"
#include "systems/combat/wall_damage.hpp"

#include <gmock/gmock.h>

#include <set>

namespace harness {
namespace {

using namespace doom;

using Deeds = std::set<std::pair<int, int>>;

/// The start, and where each key lies.
std::vector<Vec2> places_that_matter(const World& world) {
    std::vector<Vec2> places{world.map.start.position};
    world.entities.each<Actor>([&](Entity entity, const Actor& actor) {
        if (actor.info->gives.key) {
            places.push_back(world.shape_of(entity).position.xy());
        }
    });
    return places;
}

/// What a player with no keys could use, cross or fetch, starting from each of the places.
std::vector<Deeds> deeds_in_reach(World& world, std::span<const Vec2> places) {
    std::vector<Deeds> all;
    Pathfinder routes{world};
    for (const Vec2 place : places) {
        const int sector = world.map.sector_near(place);
        world.entities.get<Transform>(world.players.front()) = {
            {place, world.map.sectors[sector].floor}, 0, sector};
        routes.survey();
        Deeds& deeds = all.emplace_back();
        for (const Goal& goal : find_errands(world, routes, {})) {
            if (goal.deed != Goal::Deed::kill && goal.deed != Goal::Deed::shoot &&
                find_stand(world, routes, goal)) {
                deeds.emplace(static_cast<int>(goal.deed), goal.index);
            }
        }
    }
    return all;
}

/// The deeds that only breaking walls brings within reach. A secret door is left shut, since it
/// breaks only from where it opens.
Deeds bypasses(World& world) {
    const std::vector<Vec2> places = places_that_matter(world);
    const std::vector<Deeds> before = deeds_in_reach(world, places);
    for (int wall = 0; wall < std::ssize(world.weak_walls); ++wall) {
        damage_wall(world, wall,
                    world.weak_walls[wall].type != WeakWall::Type::door ? 1'000'000 : 0);
    }
    const std::vector<Deeds> after = deeds_in_reach(world, places);
    Deeds gained;
    for (std::size_t i = 0; i < places.size(); ++i) {
        std::ranges::set_difference(after[i], before[i], std::inserter(gained, gained.end()));
    }
    return gained;
}

TEST(WeakWalls, AreNoWayAroundAKeyOnAnyMap) {
    REQUIRE_KNOWN_FREEDOOM();
    std::map<WeakWall::Type, int> walls;
    for (const int phase : {1, 2}) {
        Playground game{Arguments{{"iwad", freedoom(phase)}, {"nomonsters", ""}}};
        for (const std::string& map : game.game().content().map_catalog.wad_maps()) {
            game.session().start(map, 3);
            for (const WeakWall& wall : game.world().weak_walls) {
                ++walls[wall.type];
            }
            EXPECT_THAT(bypasses(game.world()), testing::IsEmpty()) << map;
        }
    }
    EXPECT_GT(walls[WeakWall::Type::grate], 200);
    EXPECT_GT(walls[WeakWall::Type::plug], 120);
    EXPECT_GT(walls[WeakWall::Type::door], 50);
}

TEST(WeakWalls, ABypassWouldBeNoticed) {
    Playground game{"@.B..X\n.###.#\n..W..#", "W = { weak = true }"};
    EXPECT_THAT(bypasses(game.world()), testing::Not(testing::IsEmpty()));
}

} // namespace
} // namespace harness
