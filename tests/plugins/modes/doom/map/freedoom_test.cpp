// Every map of Freedoom, against the rule for headroom and against a census made by other means.

#include "harness/freedoom.hpp"
#include "harness/map_names.hpp"
#include "harness/playground.hpp"
#include "harness/seeded.hpp"
#include "map/headroom.hpp"
#include "map/wad_map.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace doom {
namespace {

using nlohmann::json;

class Freedoom : public testing::TestWithParam<int> {
protected:
    void SetUp() override {
        if (harness::freedoom(GetParam()).empty()) {
            GTEST_SKIP() << "Freedoom is not installed";
        }
        wad.add(harness::freedoom(GetParam()));
    }

    Wad wad;
};

class Census : public testing::TestWithParam<int> {
protected:
    void SetUp() override {
        const auto file = harness::sample_wads() / "freedoom-census.json";
        if (!harness::is_known_freedoom(GetParam()) || !std::filesystem::exists(file)) {
            GTEST_SKIP() << "it needs Freedoom 0.12.1, and its census in AGDOOM_TEST_WADS";
        }
        const std::string name = "freedoom" + std::to_string(GetParam()) + ".wad";
        maps = json::parse(harness::read_file(file)).at("wads").at(name).at("maps");
    }

    json maps;
};

void expect_the_same_ways_through(const Map& drawn, const Map& raised) {
    for (std::size_t i = 0; i < drawn.sectors.size(); ++i) {
        ASSERT_EQ(raised.sectors[i].floor, drawn.sectors[i].floor) << "sector " << i;
        ASSERT_GE(raised.sectors[i].ceiling, drawn.sectors[i].ceiling) << "sector " << i;
    }
    for (std::size_t i = 0; i < drawn.lines.size(); ++i) {
        ASSERT_EQ(raised.opening(raised.lines[i]).height() >= 56,
                  drawn.opening(drawn.lines[i]).height() >= 56)
            << "line " << i;
    }
}

TEST_P(Freedoom, HeadroomLowersNoCeilingAndOpensOrShutsNoPassage) {
    const auto names = map_names(wad);
    ASSERT_GE(names.size(), 32U);
    for (const std::string& name : names) {
        SCOPED_TRACE(name);
        const Map drawn = read_wad_map(wad, name);
        Map raised = drawn;
        add_headroom(raised, 2.5);
        expect_the_same_ways_through(drawn, raised);
        EXPECT_GT(
            std::ranges::count_if(raised.sectors, [](const Sector& s) { return s.raised > 0; }),
            std::ssize(raised.sectors) / 5);
    }
}

TEST_P(Freedoom, EveryTextureAndFlatOfTheFirstMapCanBeDecoded) {
    const Graphics graphics{wad};
    const Map map = read_wad_map(wad, map_names(wad).at(0));
    ASSERT_GT(map.walls.size(), 10);
    for (int id = 1; id < map.walls.size(); ++id) {
        EXPECT_TRUE(graphics.texture(map.walls[id])) << map.walls[id];
    }
    for (int id = 1; id < map.flats.size(); ++id) {
        EXPECT_TRUE(graphics.flat(map.flats[id])) << map.flats[id];
    }
}

TEST_P(Freedoom, RandomKeysNeverTakeThePlayerOutOfTheMap) {
    auto random = harness::seeded(1);
    constexpr std::uint64_t any_play_action = bit(Action::weapon1) - 1;
    for (const std::string& name : map_names(wad)) {
        harness::Playground game{
            harness::Arguments{{"iwad", harness::freedoom(GetParam())}, {"warp", name}}};
        std::uint64_t held = 0;
        for (int tick = 0; tick < 350 && game.game().phase() == Game::Phase::playing; ++tick) {
            if (tick % 12 == 0) {
                held = random() & any_play_action & ~bit(Action::back);
            }
            game.stats().hp = 1000;
            game.tick(held | bit(Action::forward));
            const Map& map = game.world().map;
            const Vec3 feet = game.position();
            const int sector = map.sector_at(feet.xy());
            ASSERT_NE(sector, no_sector) << name << ' ' << game.session().describe();
            ASSERT_TRUE(feet.z >= map.sectors[sector].floor &&
                        feet.z + 56 <= map.sectors[sector].ceiling)
                << name << ' ' << game.session().describe();
        }
    }
}

TEST_P(Census, AgreesWithWhatCheckReports) {
    harness::Playground game{harness::Arguments{{"iwad", harness::freedoom(GetParam())},
                                                {"set", "plugin.doom.ceiling_scale=1"}}};
    const json reported = json::parse(game.session().report(true)).at("maps");
    ASSERT_EQ(reported.size(), maps.size());
    for (const json& map : reported) {
        const std::string name = map.at("name");
        const json& counted = maps.at(name);
        for (const char* key : {"linedefs", "sectors", "things", "secrets"}) {
            EXPECT_EQ(map.at(key), counted.at(key)) << name << ' ' << key;
        }
        EXPECT_EQ(map.at("start").at("angle"), counted.at("start").at("angle"));
        for (const char* key : {"x", "y", "floor", "ceiling"}) {
            EXPECT_EQ(map.at("start").at(key), counted.at("start").at(key)) << name << ' ' << key;
        }
    }
}

TEST_P(Census, AgreesOnTheMonstersAndItemsAtEachSkill) {
    for (const auto& [skill, column] : {std::pair{"1", "skill1_2"},
                                        {"2", "skill1_2"},
                                        {"3", "skill3"},
                                        {"4", "skill4_5"},
                                        {"5", "skill4_5"}}) {
        harness::Playground game{
            harness::Arguments{{"iwad", harness::freedoom(GetParam())}, {"skill", skill}}};
        const json reported = json::parse(game.session().report(true)).at("maps");
        ASSERT_EQ(reported.size(), maps.size());
        for (const json& map : reported) {
            const std::string name = map.at("name");
            for (const char* key : {"monsters", "items"}) {
                EXPECT_EQ(map.at(key), maps.at(name).at(key).at(column))
                    << name << ' ' << key << " at skill " << skill;
            }
        }
    }
}

TEST_P(Census, AgreesOnTheSectorOfEveryStart) {
    Wad wad;
    wad.add(harness::freedoom(GetParam()));
    for (const auto& entry : maps.items()) {
        const Map map = read_wad_map(wad, entry.key());
        EXPECT_EQ(map.sector_at(map.start.position),
                  entry.value().at("start").at("sector").get<int>())
            << entry.key();
    }
}

INSTANTIATE_TEST_SUITE_P(Phases, Freedoom, testing::Values(1, 2));
INSTANTIATE_TEST_SUITE_P(Phases, Census, testing::Values(1, 2));

TEST(FreedoomE1M1, HasAllItsMonstersAtEachSkill) {
    REQUIRE_KNOWN_FREEDOOM();
    for (const auto& [skill, monsters] : {std::pair{"1", 17}, {"3", 25}, {"4", 36}}) {
        harness::Playground game{
            harness::Arguments{{"iwad", harness::freedoom()}, {"warp", "E1M1"}, {"skill", skill}}};
        EXPECT_EQ(game.world().level_stats.kills.total, monsters) << "skill " << skill;
    }
}

} // namespace
} // namespace doom
