// The added headroom is for flying, and must change nothing that a mapper relied on.

#include "harness/map_builder.hpp"
#include "systems/combat/damage.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::MapBuilder;

constexpr int player_start = 1;

/// Each test runs with the map's own ceilings, and with taller ones.
class AnyHeadroom : public testing::TestWithParam<std::string> {
protected:
    harness::BuiltGame& play(const MapBuilder& map) {
        return game_.emplace(
            map, harness::Arguments{{"set", "plugin.doom.ceiling_scale=" + GetParam()}});
    }

private:
    std::optional<harness::BuiltGame> game_;
};

INSTANTIATE_TEST_SUITE_P(Scale, AnyHeadroom, testing::Values("1", "2.5", "8"));

TEST_P(AnyHeadroom, ARisingFloorCrushesBarrels) {
    MapBuilder map;
    const int booth = map.room({{{-128, -128}, {256, 128}}});
    map.line({40, 100}, {40, -100}, booth, {56, 1});
    const int hall = map.room({{{800, -300}, {1800, 800}}});
    map.room({.box = {{1000, 0}, {1128, 128}}, .tag = 1, .inside = hall});
    map.thing(player_start, {0, 0});
    map.thing(2035, {1064, 64});
    auto& game = play(map);
    game.play("20 forward|60");
    EXPECT_TRUE(game.find("barrel"));
    game.play("60");
    EXPECT_FALSE(game.find("barrel"));
}

TEST_P(AnyHeadroom, AFastCrushersFirstStrokeHurtsAsMuch) {
    MapBuilder map;
    const int hall = map.room({{{-600, -600}, {600, 600}}});
    const int press = map.room({.box = {{-300, -300}, {300, 300}}, .tag = 1, .inside = hall});
    map.line({20, 100}, {20, -100}, press, {6, 1});
    map.thing(player_start, {0, 0});
    map.thing(83, {0, 0}); // a megasphere
    auto& game = play(map);
    game.play("10 forward|130");
    EXPECT_EQ(game.stats().hp, 170);
}

TEST_P(AnyHeadroom, ADoorwayPensAMonsterThatIsTallerThanItWasDrawn) {
    for (const auto& [doorway, gets_out] : {std::pair{96, false}, {112, true}}) {
        MapBuilder map;
        map.room({{{-300, -200}, {0, 200}}});
        map.room({.box = {{0, -200}, {64, 200}}, .ceiling = doorway});
        map.room({{{64, -200}, {1400, 200}}});
        map.thing(player_start, {1380, 0}, 180);
        map.thing(16, {-150, 0});
        auto& game = play(map);
        game.stats().hp = harness::tough;
        const Entity cyberdemon = game.find("cyberdemon");
        EXPECT_EQ(game.wait_until(700, [&] { return game.position(cyberdemon).x > 0; }), gets_out);
    }
}

TEST_P(AnyHeadroom, SoundPassesOnlyAnOpeningThatWasDrawn) {
    for (const auto& [floor, is_heard] : {std::pair{128, false}, {120, true}}) {
        MapBuilder map;
        map.room({{{-128, -128}, {128, 128}}});
        map.room({.box = {{128, -128}, {144, 128}}, .floor = floor, .ceiling = 200});
        map.room({{{144, -128}, {600, 128}}});
        map.thing(player_start, {0, 0}, 180);
        map.thing(3002, {400, 0});
        auto& game = play(map);
        game.play("30|1 fire|70");
        EXPECT_EQ(game.position(game.find("demon")).xy() != (Vec2{400, 0}), is_heard) << floor;
    }
}

TEST_P(AnyHeadroom, AKeenHangsBehindItsWindow) {
    MapBuilder map;
    map.room({{{-128, -128}, {200, 128}}});
    map.room({.box = {{200, -128}, {216, 128}}, .floor = 32, .ceiling = 96});
    map.room({{{216, -128}, {400, 128}}});
    map.thing(player_start, {0, 0});
    map.thing(72, {300, 0});
    auto& game = play(map);
    game.play("400 fire");
    EXPECT_EQ(game.world().level_stats.kills.found, 1);
}

} // namespace
} // namespace doom
