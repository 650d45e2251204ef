// How patches are read and stacked, what they may not do, and how their things live in our game.

#include "harness/freedoom.hpp"
#include "harness/menu_keys.hpp"
#include "harness/process.hpp"
#include "harness/random_play.hpp"
#include "harness/zip_builder.hpp"
#include "patches/patched_game.hpp"
#include "save/save.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::test_patch;
using testing::AllOf;
using testing::HasSubstr;

// DeHackEd's numbers.
constexpr int imp_number = 12;
constexpr int subject = 200;

TEST(Patch, IsReadAsPeopleAndTheirToolsWriteIt) {
    for (const char* patch : {
             "Patch File for DeHackEd v3.0\r\n# Note\r\nDoom version = 19\r\nPatch format = "
             "6\r\n\r\n"
             "Thing 12 (Imp)\r\nHit points = 7\r\nBits = 4194822\r\n\x1A",
             "\xEF\xBB\xBFTHING 12\nHIT  POINTS=7\nBITS = SOLID+SHOOTABLE+COUNTKILL+NOGRAVITY",
             "\tthing 12 (a = b)\rhit points = +7 # weak\rbits = solid | shootable,countkill "
             "nogravity\r",
             "// Mine\nEngine config = udoom.cfg\nIWAD = c:\\doom.wad\nThing 12\n\n; really\nHit "
             "points = 0x7\nBits = 0x400206\n",
         }) {
        PatchedGame game{patch};
        EXPECT_EQ(game.complaints(), "") << patch;
        EXPECT_EQ(game.thing(imp_number).health, 7) << patch;
        EXPECT_EQ(game.thing(imp_number).flags,
                  flag::solid | flag::shootable | flag::count_kill | flag::no_gravity)
            << patch;
    }
}

TEST(Patch, ABadLineIsNamedAndTheRestApplies) {
    PatchedGame game{
        "Thing 12\nHit points = lots\nColour = 3\nBits = SOLID+SHINY\nMass = 9\nnonsense\n"
        "Frame -4\nDuration = 1\n[CODEPTR]\nFRAME 5 = Dance\nFRAME 6 = Spawn\n"
        "Frame 6\nUnknown 1 = 9999\nWeapon 12\nAmmo type = 1\n"};
    EXPECT_THAT(game.complaints(),
                AllOf(HasSubstr("line 2 skipped: its value is no whole number"),
                      HasSubstr("line 3 skipped: 'colour' is no key"),
                      HasSubstr("line 4 skipped: only its SHINY"), HasSubstr("line 6 skipped"),
                      HasSubstr("line 8 skipped: a frame's number"),
                      HasSubstr("line 10 skipped: Dance is no code pointer"),
                      HasSubstr("line 11 skipped: there is no thing 9999"),
                      HasSubstr("line 15 skipped: a weapon's number")));
    EXPECT_EQ(game.thing(imp_number).health, 60);
    EXPECT_EQ(game.thing(imp_number).mass, 9);
    EXPECT_EQ(game.thing(imp_number).flags, flag::solid);
}

TEST(Patch, SeveralStackInOrderFromLumpsLooseFilesAndZips) {
    PatchedGame game{
        "Thing 12\nHit points = 1\nMass = 1\nSpeed = 1",
        {},
        {{"second.BEX", "Thing 12\nHit points = 2\nMass = 2"},
         {"third.zip", harness::zip_of({{"in/THIRD.DEH", "Thing 12\nHit points = 3"}})}}};
    const ThingInfo& imp = game.thing(imp_number);
    EXPECT_EQ((std::tuple{imp.stride, imp.mass, imp.health}), (std::tuple{1.0, 2.0, 3}));
}

TEST(Patch, ComesFromEachFlagAndFromAMod) {
    const harness::Home home;
    home.write("game.wad", harness::wad_of(harness::tiny_game(), "IWAD"));
    for (const char* name : {"a.deh", "a.txt", "mod/a.bex"}) {
        home.write(name, "Misc 0\nInitial Health = 77\n");
    }
    home.write("mod/mod.toml", "name = 'Frail'");
    home.write("a.wad", harness::wad_of({}));
    home.write("script", "1\n");
    for (harness::Command flags : std::vector<harness::Command>{{"a.deh"},
                                                                {"-deh", "a.txt"},
                                                                {"--deh", "a.deh"},
                                                                {"-deh", "a"},
                                                                {"-bex", "a.deh"},
                                                                {"-file", "a.deh"},
                                                                {"--mod", "./mod"}}) {
        flags.insert(flags.end(), {"--iwad", "game.wad", "--warp", "E1M1", "--headless", "--script",
                                   "script", "--trace", "trace"});
        const harness::Outcome outcome = harness::run(home, flags);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_THAT(home.read("trace"), HasSubstr("\"health\":77")) << flags.front();
    }
}

TEST(Patch, NewThingsStatesSpritesAndSoundsMayHaveAnyIndex) {
    PatchedGame game{
        "Thing 1000000\nID # = 9\nInitial frame = 2000000000\n"
        "Frame 2000000000\nSprite number = 77777\nSprite subnumber = 32769\nDuration = 1\n"
        "Next frame = 5000\nFrame 5000\nUnknown 1 = 88888\n[CODEPTR]\nFRAME 5000 = PlaySound\n"
        "[SPRITES]\n77777 = GOAT\n[SOUNDS]\n88888 = BLEAT\n",
        {{9}}};
    const State& state = *game.world().entities.get<Actor>(game.one_of(1'000'000)).state;
    EXPECT_EQ(state.frame, "GOATB");
    EXPECT_TRUE(state.bright);
    game.play("5");
    EXPECT_EQ(game.heard("88888"), 1);
    EXPECT_EQ(game.rules().sounds.lump_of("88888"), "BLEAT");
}

TEST(Patch, AnOldTextBlockRenamesSpritesSoundsAndSongs) {
    PatchedGame game{"Text 4 4\nTROOGOAT\nText 6 5\npistolbleat\nText 6 4\nrunninwalk\n"};
    EXPECT_EQ(game.thing(imp_number).start(StateLabel::idle)->frame, "GOATA");
    EXPECT_EQ(game.rules().sounds.lump_of("PISTOL"), "BLEAT");
    EXPECT_EQ(game.rules().patched_songs.at("D_RUNNIN"), "D_WALK");
}

TEST(Patch, AnOldPointerBlockLendsAFramesOriginalAction) {
    // Frame 454 is the imp's attack, and 185 the zombieman's.
    PatchedGame game{
        "Pointer 1 (Frame 185)\nCodep Frame = 454\nPointer 2 (Frame 454)\nCodep Frame = 185\n"};
    EXPECT_EQ(game.rules().states.find(185)->action.model, &game.thing(imp_number));
    EXPECT_EQ(game.rules().states.find(454)->action.model, &game.thing(2));
}

TEST(Patch, SetsAmmoMiscAndAPickupsMessage) {
    PatchedGame game{
        "Ammo 0\nMax ammo = 90\nPer ammo = 7\nMisc 0\nInitial Bullets = 10\n"
        "Soulsphere Health = 30\nGreen Armor Class = 2\n[STRINGS]\nGOTARMOR = A tin hat!\n",
        {{2007, 64}, {2048, 128}, {2013, 192}, {2018, 256}}};
    game.play("60 forward");
    EXPECT_EQ(game.ammo(Ammo::bullets), 10 + 7 + 5 * 7);
    EXPECT_EQ(game.rules().tuning.most_ammo.front(), 90);
    EXPECT_EQ(game.stats().hp, 130);
    EXPECT_EQ(game.stats().armor, 200);
    EXPECT_THAT(harness::words_on_screen(game), HasSubstr("A tin hat!"));
}

TEST(Patch, RenamesACheat) {
    PatchedGame game{"Cheat 0\nGod mode = tinhat\n"};
    harness::type(game, "iddqd");
    EXPECT_FALSE(game.player<Player>().cheats.god);
    harness::type(game, "tinhat");
    EXPECT_TRUE(game.player<Player>().cheats.god);
}

TEST(Patch, AThingIsPickedUpAsWhatItsSpriteShows) {
    constexpr int medikit_frame = 841;
    PatchedGame game{fmt::format("Thing 200\nID # = 7000\nInitial frame = {}\nBits = SPECIAL\n"
                                 "Width = 1310720\nHeight = 1048576\n",
                                 medikit_frame),
                     {{7000, 64}}};
    game.stats().hp = 50;
    game.play("20 forward");
    EXPECT_EQ(game.stats().hp, 75);
}

TEST(RunawayPatch, ALoopOfStatesThatTakeNoTimeStopsOnlyThatThing) {
    PatchedGame game{test_patch("1; 0 Turn[1]; 0 >2001", "1; 9 >1900", "0; 0 Light1 >2200"),
                     {{7000}, {7004, 0, 256}}};
    game.play("9 fire");
    EXPECT_EQ(game.world().exit, Exit::none);
    game.play("2 fire");
    EXPECT_NE(game.world().exit, Exit::none);
}

TEST(RunawayPatch, StatesAndThingsThatAreNotThereDoNothing) {
    PatchedGame game{
        test_patch("1; 1 Spawn[999]; 1 SpawnObject(-3); 1 RandomJump[-9,256]; 1 >77777", "",
                   "1 WeaponProjectile(999); 1 WeaponJump(88888,256)"),
        {{7000}}};
    const std::size_t count = game.world().entities.count();
    game.play("70 fire");
    EXPECT_EQ(game.world().entities.count(), count);
    EXPECT_EQ(game.world().entities.get<Actor>(game.one_of(subject)).state->number, 77777);
}

TEST(RunawayPatch, APlayerWhoIsMadeAHangingItemStillPlays) {
    PatchedGame game{
        "Thing 1\nBits = SPECIAL+SOLID+SHOOTABLE+SPAWNCEILING+NOGRAVITY\nInitial frame = 841\n"};
    game.stats().hp = 50;
    game.play("20 forward");
    EXPECT_EQ(game.stats().hp, 50);
}

TEST(RunawayPatch, ASpawnerWithNoEndMeetsTheLimit) {
    for (const char* bits : {"NOBLOCKMAP", "SOLID+SHOOTABLE+COUNTKILL"}) {
        PatchedGame game{test_patch("1; 1 Spawn[200] >2001") + "Thing 200\nBits = " + bits,
                         {{7000}}};
        game.play("40");
        EXPECT_THAT(game.world().entities.count(), AllOf(testing::Gt(30), testing::Le(10'002)));
    }
}

/// The subject walks at the player, and fires seeking missiles that leave a trail.
std::string hunter() {
    return test_patch("1; 1 Look >2001; 3 Chase >2002; 4 MonsterProjectile(202,20.0) >2002; 5 Fall",
                      "1 SeekTracer(0,5.0); 1 SpawnObject(35,0,0,0,0,0,0,2.0) >2100",
                      "3 WeaponProjectile(202); 9 GunFlashTo(17) >10") +
           "Thing 200\nFirst moving frame = 2002\nFar attack frame = 2003\nDeath frame = 2004\n"
           "Speed = 4\nMass = 100\nBits = SOLID+SHOOTABLE+COUNTKILL\nThing 202\nInitial frame = "
           "2100\n";
}

TEST(PatchedThing, FallsToTheCeilingWhenGravityIsTurnedOver) {
    PatchedGame game{hunter(), {{7000}}};
    const Entity monster = game.one_of(subject);
    game.stats().hp = harness::tough;
    game.play("10|1 flip|100");
    EXPECT_TRUE(game.world().is_upside_down(monster));
    EXPECT_GT(game.position(monster).z, 400);
}

TEST(PatchedThing, DriftsFromAShotInZeroG) {
    PatchedGame game{test_patch("1; 1 Look >2001", "", "4 FireShotgun >10") +
                         "Thing 200\nFirst moving frame = 2002\nMass = 100\nHit points = 999\n",
                     {{7000, 128}}};
    const Entity body = game.one_of(subject);
    game.play("30|1 zero_g|1 fire|20");
    const double reached = game.position(body).x;
    game.play("35");
    EXPECT_GT(game.position(body).x, reached + 30);
}

TEST(PatchedThing, IsLiftedAndThrownByTheGravityGun) {
    PatchedGame game{hunter() + "Thing 200\nHit points = 60\n", {{7000}}};
    const Entity monster = game.one_of(subject);
    game.arsenal().equip(std::array{std::string{"gravity_gun"}});
    game.play("1 fire|35");
    EXPECT_LT(game.position(monster).x, 140);
    game.play("1 fire|35");
    EXPECT_GT(game.position(monster).x, 500);
}

TEST(PatchedSave, LoadsUnderItsPatchAndPlaysOnExactly) {
    PatchedGame zoo{hunter(), {{7000}, {7000, 300, 200}, {3001, 0, 400, 270}}};
    zoo.stats().hp = harness::tough;
    Game& unbroken = zoo.game();
    harness::RandomPlayer player{3};
    for (int round = 0; round < 40; ++round) {
        const auto loaded = read_save(write_save(unbroken, {}), unbroken.content(), {});
        for (int tick = 0; tick < 7; ++tick) {
            const std::array input{PlayerInput{player.next() | bit(Action::fire), 0, {120, 90}}};
            unbroken.tick(input);
            loaded->tick(input);
        }
        ASSERT_TRUE(write_save(*loaded, {}) == write_save(unbroken, {})) << round;
    }
}

TEST(PatchedSave, SaysThatItsPatchHasBeenEdited) {
    PatchedGame before{"", {}, {{"a.deh", "Thing 2\nHit points = 5"}}};
    PatchedGame after{"", {}, {{"a.deh", "Thing 2\nHit points = 6"}}};
    std::vector<std::string> remarks;
    read_save(write_save(before.game(), {}), after.game().content(), {}, Resume::where_saved,
              &remarks);
    EXPECT_THAT(remarks, testing::ElementsAre(HasSubstr("a.deh (checksum")));
}

TEST(PatchedSave, KeepsAnAlarmAgainstAMonster) {
    PatchedGame game{"", {{3001}}};
    game.world().sound_targets.front() = game.find("imp");
    const auto loaded = read_save(write_save(game.game(), {}), game.game().content(), {});
    EXPECT_EQ(loaded->level().world().sound_targets.front(), game.find("imp"));
}

TEST(Patch, IsCheckedForSpritesAndSoundsThatAreNotThere) {
    const harness::Home home;
    home.write("game.wad", harness::wad_of(harness::tiny_game(), "IWAD"));
    home.write(
        "a.deh",
        "Thing 200\nInitial frame = 2000\nDeath sound = 701\n\nFrame 2000\nSprite number = 300\n\n"
        "[SPRITES]\n300 = ZZZZ\n\n[SOUNDS]\n701 = NOPE\n");
    const harness::Outcome outcome = harness::run(home, {"--iwad", "game.wad", "a.deh", "--check"});
    EXPECT_THAT(outcome.out + outcome.err,
                testing::AllOf(HasSubstr("thing 200: there is no sprite ZZZZ"),
                               HasSubstr("thing 200: there is no sound NOPE")));
}

TEST(PatchedSave, WithoutItsPatchSaysWhichItNeeds) {
    PatchedGame with{"", {{7000}}, {{"hunter.deh", hunter()}}};
    PatchedGame without{"", {{7000}}};
    EXPECT_THAT(harness::error_from(
                    [&] { read_save(write_save(with.game(), {}), without.game().content(), {}); }),
                HasSubstr("hunter.deh"));
}

TEST(SampleAddOn, MbfsOwnExampleLoadsWithNoLineSkipped) {
    REQUIRE_FREEDOOM();
    if (harness::sample_add_ons().empty()) {
        GTEST_SKIP() << "AGDOOM_TEST_ADDONS is not set";
    }
    harness::Playground game{harness::Arguments{{"iwad", harness::freedoom(2)},
                                                {"wad", harness::sample_add_ons() / "mbfedit.wad"},
                                                {"warp", "MAP01"}}};
    game.play("100 forward fire");
    EXPECT_THAT(game.world().rules.patch.flaws_of(1), testing::IsEmpty());
    EXPECT_EQ(game.world().rules.patch_files, "mbfedit.wad");
}

} // namespace
} // namespace doom
