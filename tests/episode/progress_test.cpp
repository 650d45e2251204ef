// Checkpoints, clocks, nets and records.

#include "harness/playground.hpp"
#include "harness/snapshot.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/files.hpp"

#include <gmock/gmock.h>

#include <fstream>

namespace doom {
namespace {

using harness::Playground;
using testing::HasSubstr;

constexpr const char* deadly_hall = "@.c.s.....%";
constexpr const char* its_tiles = R"(c = { special = "mark:W1" }
"%" = { on_floor.damage = 999 }
[events]
mark = { checkpoint = true })";

TEST(Checkpoint, IsWhereARetryStartsAgainAndAgain) {
    Playground game{deadly_hall, its_tiles};
    game.stats().hp = 5;
    for (int life = 0; life < 2; ++life) {
        game.play("105 forward|35|1 use");
        EXPECT_NEAR(game.position().x, 2 * 64, 10);
        EXPECT_EQ(game.stats().hp, 60);
        EXPECT_EQ(game.weapon(), "pistol");
    }
    game.play("105 forward|35|1 weapon2");
    EXPECT_EQ(game.position().x, 32);
    game.play("105 forward|35|1 use");
    EXPECT_NEAR(game.position().x, 2 * 64, 10);
}

TEST(Checkpoint, IsTheAutosaveAndOutlivesALoad) {
    Playground game{deadly_hall, its_tiles};
    game.play("25 forward");
    game.session().load(auto_slot);
    game.play("1|105 forward|35|1 use");
    EXPECT_NEAR(game.position().x, 2 * 64, 10);
}

TEST(Countdown, IsShownAndHurtsAtItsEnd) {
    Playground game{"@", "[events]\nend = { at = 65, countdown = 'Boom in', damage = 30 }"};
    game.play("1");
    EXPECT_THAT(harness::Snapshot{game}.text(), HasSubstr("Boom in 1:05"));
    game.play("2300");
    EXPECT_EQ(game.stats().hp, 70);
}

TEST(Counter, SaysHowManyAreLeftAndThenEndsAPrompt) {
    Playground game{"@.a.a.p",
                    "a = { special = 'both:WR' }\np = { prompt = 'Go back', prompt_until = 'late' "
                    "}\n[events]\nboth = { times = 2, does = 'invert' }\nlate = { at = 9 }"};
    game.play("20 forward");
    EXPECT_THAT(harness::Snapshot{game}.text(), HasSubstr("1 to go."));
    EXPECT_EQ(game.world().level_gravity, Gravity::normal);
    game.play("240 forward");
    EXPECT_EQ(game.world().level_gravity, Gravity::inverted);
    EXPECT_THAT(harness::Snapshot{game}.text(), HasSubstr("Go back"));
    game.play("70");
    EXPECT_THAT(harness::Snapshot{game}.text(), testing::Not(HasSubstr("Go back")));
}

TEST(Net, SendsBackWhoeverTouchesItButNotWhoeverFliesOver) {
    const char* tiles = "n = { floor = -64, on_floor = { special = 'teleport:WR', target = 2 } "
                        "}\n2 = { tag = 2 }\nt = { thing = 14, on = '2' }";
    Playground falls{"t.@nnnnnn", tiles};
    falls.play("20 forward|35");
    EXPECT_EQ(falls.position().x, 32);
    Playground flies{"t.@nnnnnn", tiles};
    flies.play("70 forward boost");
    EXPECT_GT(flies.position().x, 6 * 64);
}

TEST(Net, KillsAMonsterThatFallsIn) {
    Playground game{"@#N", "n = { on_floor = { special = 'teleport:WR', target = 2 } }\nN = { "
                           "thing = 'imp', on = 'n' }"};
    game.play("2");
    EXPECT_EQ(game.world().level_stats.kills.found, 1);
}

TEST(Medals, AreGoldForParAndSilverForTwice) {
    EXPECT_EQ(medal_for(60 * 35 + 34, 60), Medal::gold);
    EXPECT_EQ(medal_for(61 * 35, 60), Medal::silver);
    EXPECT_EQ(medal_for(121 * 35, 60), Medal::bronze);
    EXPECT_EQ(medal_for(1, std::nullopt), Medal::none);
}

class BestTimes : public testing::Test {
protected:
    void finish(int ticks, const harness::Arguments& arguments = {{"warp", "AG2"}}) {
        game.relaunch(arguments);
        game.play(std::to_string(ticks - 1));
        game.world().map.events.push_back(
            {.name = "out", .at = 0, .special = 11, .say = "", .sound = "", .countdown = ""});
        game.world().events.push_back({0});
        game.play("1");
    }
    int best() { return game.session().records().best("AG2").value_or(Best{}).ticks; }
    std::string file() {
        const agd_host* host = game.plugin_host().host();
        return support::extension<agd_host_saves>(host, AGD_HOST_SAVES)
            .path(host, "doom-records", 100);
    }

    Playground game{harness::Arguments{{"warp", "AG2"}}};
};

TEST_F(BestTimes, KeepTheFastestHonestRunAndAreShown) {
    finish(90);
    EXPECT_THAT(harness::Snapshot{game}.text(),
                testing::AllOf(HasSubstr("New best!"), HasSubstr("Gold")));
    finish(120);
    finish(10, {{"warp", "AG2"}, {"nomonsters", ""}});
    finish(10, {{"warp", "AG2"}, {"replay", ""}});
    EXPECT_EQ(best(), 90);
    finish(70);
    EXPECT_EQ(best(), 70);

    for (const char* key : {"escape", "down", "enter", "up", "enter"}) {
        game.session().event(
            {sizeof(agd_event), AGD_EVENT_KEY,
             key == std::string_view{"escape"} ? static_cast<int>(Action::menu) : AGD_NO_ACTION,
             key, ""});
    }
    EXPECT_THAT(
        harness::Snapshot{game}.text(),
        testing::AllOf(testing::ContainsRegex("AG2: Foundry +Gold 0:02"), HasSubstr("Par ")));
}

TEST_F(BestTimes, SetADamagedFileAsideAndLeaveANewerOneAlone) {
    finish(90);
    std::ofstream{file()} << R"({"version": 2})";
    finish(50);
    EXPECT_EQ(support::read_text(file()).text, R"({"version": 2})");
    std::ofstream{file()} << R"({"version": 1, "lev)";
    finish(60);
    EXPECT_EQ(best(), 60);
    EXPECT_EQ(
        std::distance(
            std::filesystem::directory_iterator{std::filesystem::path{file()}.parent_path()}, {}),
        2);
}

} // namespace
} // namespace doom
