// Seeded random play on every map of Freedoom, from its start and from the places of its things,
// in each gravity. AGDOOM_SOAK=N makes it N times as long.

#include "harness/freedoom.hpp"
#include "harness/random_play.hpp"
#include "harness/snapshot.hpp"
#include "save/save.hpp"
#include "systems/motion.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

namespace doom {
namespace {

constexpr int places = 4;
constexpr int ticks_in_a_gravity = 70;
constexpr int patience = 40 * ticks_a_second; // the slowest door opens again after 30 seconds
constexpr double rounding = 1e-6;

std::vector<std::string> map_names() {
    std::vector<std::string> names;
    names.reserve(36 + 32);
    for (int i = 0; i < 36 + 32; ++i) {
        names.push_back(i < 36 ? fmt::format("E{}M{}", i / 9 + 1, i % 9 + 1)
                               : fmt::format("MAP{:02}", i - 35));
    }
    return names;
}

bool is_a_wall_between(const Map& map, Vec2 from, Vec2 to) {
    bool walled = false;
    map.grid.cast(nudged(from), to - from, 1, [&](const Crossing& crossing) {
        const Line& line = map.lines[crossing.line];
        walled = !line.two_sided() || line.has(Line::impassable);
        return !walled;
    });
    return walled;
}

/// What is wrong with where the player is, or "".
std::string fault_in_place(const World& world) {
    const auto& transform = world.entities.get<Transform>(world.players.front());
    if (world.map.sector_at(transform.position.xy()) != transform.sector) {
        return "outside the map, or its sector";
    }
    const Hull hull = hull_of(world, world.players.front());
    const Sector& sector = world.map.sectors[transform.sector];
    const Gap gap = Space{world.map, hull}.gap_at(transform.position, transform.sector);
    // Under a crusher, the floor wins.
    const double highest = std::max(sector.ceiling - hull.height, gap.floor);
    if (transform.position.z < sector.floor - rounding) {
        return "under the floor";
    }
    return transform.position.z <= highest + rounding ? "" : "in the ceiling";
}

/// Other bodies do not count: a player can shoot those, or fly over them.
bool is_free(const World& world) {
    const auto& transform = world.entities.get<Transform>(world.players.front());
    const Space space{world.map, hull_of(world, world.players.front())};
    for (int angle = 0; angle < 360; angle += 15) {
        const Move move =
            slide(space, {transform.position, {direction(angle) * 100, 0}, transform.sector},
                  Gravity::normal);
        if (length(move.end.position.xy() - transform.position.xy()) > 1 &&
            move.gap.ceiling - move.gap.floor >= space.hull().height) {
            return true;
        }
    }
    return false;
}

class RandomPlay : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        const std::string wad = harness::freedoom(GetParam().starts_with("MAP") ? 2 : 1);
        if (wad.empty()) {
            GTEST_SKIP() << "Freedoom is not installed";
        }
        game = std::make_unique<harness::Playground>(
            harness::Arguments{{"iwad", wad}, {"warp", GetParam()}, {"skill", "4"}}, seed());
    }

    static unsigned seed() {
        const auto names = map_names();
        return static_cast<unsigned>(std::ranges::find(names, GetParam()) - names.begin());
    }

    /// Neither death nor an exit may cut the play short.
    void tick(std::uint64_t held) {
        World& world = game->world();
        const Vec2 from = game->position().xy();
        const int frozen_until = game->player<Player>().frozen_until;
        game->stats().hp = 100'000;
        game->stats().ammo.fill(50);
        if (world.tick % 100 == 1) {
            for (const WeaponPlugin& weapon : game->game().content().weapons) {
                game->arsenal().pick_up(weapon);
            }
        }
        game->tick(held);
        world.exit = Exit::none;
        const bool teleported = game->player<Player>().frozen_until != frozen_until;
        ASSERT_EQ(fault_in_place(world), "") << game->session().describe();
        ASSERT_TRUE(teleported || !is_a_wall_between(world.map, from, game->position().xy()))
            << "through a wall: " << game->session().describe();
    }

    /// One who is being crushed gets out by dying, and is only spared that here.
    void expect_a_way_out() {
        const int health = game->stats().hp;
        EXPECT_TRUE(game->wait_until(
            patience, [&] { return is_free(game->world()) || game->stats().hp < health - 400; }))
            << "stuck: " << game->session().describe();
        game->world().exit = Exit::none;
    }

    std::unique_ptr<harness::Playground> game;
};

TEST_P(RandomPlay, NeverLeavesTheMapOrSticksInIt) {
    harness::RandomPlayer player{seed()};
    std::set<Gravity> gravities;
    for (int spell = 0; spell < 3 * places * harness::soak_factor(); ++spell) {
        for (int i = 1; i <= ticks_in_a_gravity; ++i) {
            tick(i < ticks_in_a_gravity ? player.next() : bit(Action::gravity));
            ASSERT_FALSE(HasFailure());
        }
        gravities.insert(game->player<PhysicsMode>().gravity);
        expect_a_way_out();
        if (spell % 3 == 2) {
            const harness::Snapshot frame{*game, agd::smallest_screen};
            ASSERT_EQ(frame.count(harness::Snapshot::undrawn), 0) << game->session().describe();
            player.drop_in(game->world());
        }
    }
    EXPECT_EQ(gravities.size(), 3U);

    // Whatever play has led to must be within what a save allows.
    const std::string save = write_save(game->game(), {});
    EXPECT_TRUE(write_save(*read_save(save, game->game().content(), {}), {}) == save);
}

INSTANTIATE_TEST_SUITE_P(Freedoom, RandomPlay, testing::ValuesIn(map_names()),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace doom
