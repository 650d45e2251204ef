// What players of other ports expect: cheats, a level select, named saves, and a map to scroll.

#include "harness/freedoom.hpp"
#include "harness/menu_keys.hpp"
#include "harness/snapshot.hpp"
#include "systems/combat/damage.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::Playground;
using harness::words_on_screen;
using testing::HasSubstr;
using testing::Not;

TEST(Cheats, GodModeHoldsThroughASaveAndVoidsTheRecord) {
    Playground game{"@X"};
    harness::type(game, "wiIDDqd");
    game.play("1|1 quicksave|1|1 quickload");
    hurt(game.world(), game.self(), {500});
    EXPECT_EQ(game.stats().hp, 100);
    game.play("1 use|40");
    EXPECT_THAT(words_on_screen(game), HasSubstr("no record"));
}

TEST(Cheats, GiveWeaponsKeysAndPowers) {
    Playground game{"@"};
    harness::type(game, "idfa");
    EXPECT_EQ(game.ammo(Ammo::cells), 300);
    EXPECT_EQ(game.player<Player>().keys, KeyRing{});
    harness::type(game, "idkfaidbeholdr");
    EXPECT_THAT(game.player<Player>().keys, testing::Each(true));
    EXPECT_EQ(game.player<Player>().ticks_of(Power::suit), 60 * ticks_a_second);
    game.play("1|1 weapon7|30");
    EXPECT_EQ(game.weapon(), "bfg");
}

TEST(Cheats, NoclipWalksThroughAWallAndUpOntoTheFloorBeyond) {
    Playground game{"@#LLL", "L = { floor = 64 }"};
    harness::type(game, "idclip");
    game.play("1|30 forward");
    EXPECT_GT(game.position().x, 128);
    EXPECT_EQ(game.position().z, 64);
}

TEST(Cheats, TheLettersOfACodeDoNotAct) {
    Playground game{"@"};
    harness::type(game, "idb");
    game.play("1 zero_g");
    EXPECT_EQ(game.world().level_gravity, Gravity::normal);
}

TEST(Cheats, AreRefusedInARecording) {
    Playground game{"@", "", {{"replay", ""}}};
    harness::type(game, "iddqd");
    EXPECT_FALSE(game.player<Player>().cheats.god);
    EXPECT_THAT(words_on_screen(game), HasSubstr("Cheats are off"));
}

TEST(NamedSaves, ShowTheirNameAndKeepItWhenReplaced) {
    Playground game{"@"};
    harness::choose(game, {"Save", "Slot 2"});
    harness::type(game, "Boss?방x");
    harness::press(game, "backspace");
    harness::press(game, "enter");
    harness::choose(game, {"Save", "Slot 2"});
    EXPECT_THAT(words_on_screen(game), HasSubstr("replaces"));
    harness::press(game, "enter");
    harness::choose(game, {"Load"});
    EXPECT_THAT(words_on_screen(game), HasSubstr("Slot 2 Boss?방 "));
}

TEST(ScrollingTheMap, PausesAndSetsMarksThatASaveKeeps) {
    Playground game{harness::hall(9)};
    game.play("1 automap");
    EXPECT_EQ(harness::press(game, "p"), AGD_MODE_WAITING);
    const std::string before = harness::Snapshot{game}.text();
    harness::press(game, "left");
    harness::press(game, "w");
    EXPECT_NE(harness::Snapshot{game}.text(), before);
    harness::press(game, "m");
    EXPECT_EQ(harness::press(game, "escape"), AGD_MODE_RUNNING);
    harness::type(game, "mm");
    game.play("1 quicksave|1|1 quickload");
    EXPECT_THAT(game.player<Player>().map_marks,
                testing::ElementsAre(game.position().xy() + Vec2{-64, 64}));
}

TEST(WithPhaseOne, AnyLevelCanBeChosenOrWarpedTo) {
    REQUIRE_FREEDOOM();
    Playground game{{{"iwad", "freedoom1.wad"}}};
    harness::choose(game, {"New game", "Choose a level", "E1M3", "Stroll"});
    EXPECT_EQ(game.world().map.name, "E1M3");
    EXPECT_FALSE(game.game().progress().cheated);
    harness::type(game, "idclev21");
    EXPECT_EQ(game.world().map.name, "E2M1");
    EXPECT_EQ(game.world().skill, 1);
    harness::type(game, "idclev99");
    EXPECT_EQ(game.world().map.name, "E2M1");
}

TEST(WithPhaseOne, TheFirstMinuteTellsOfTheJetpackAndGravity) {
    REQUIRE_FREEDOOM();
    Playground game{{{"iwad", "freedoom1.wad"}, {"warp", "E1M1"}, {"nomonsters", ""}}};
    std::string seen;
    for (int second = 0; second < 60; second += 5) {
        game.play("175");
        seen += words_on_screen(game);
    }
    EXPECT_THAT(
        seen, testing::AllOf(HasSubstr("Hold Space to fly"), HasSubstr("B switches gravity off")));
    EXPECT_THAT(words_on_screen(game), Not(HasSubstr("locks on")));
}

} // namespace
} // namespace doom
