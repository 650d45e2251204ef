// Gravity that a map controls: zones, their switches, plates, and events.

#include "harness/map_builder.hpp"
#include "harness/snapshot.hpp"
#include "save/save.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::Playground;
using testing::HasSubstr;

constexpr const char* zone_tiles = R"(
"^" = { gravity = "inverted", tag = 1 }
o = { gravity = "zero_g" }
n = { jetpack = false, gravity_switch = false }
"1" = { tag = 1 }
I = { thing = "imp", on = "^", angle = 0, ambush = true }
C = { thing = "clip", on = "^" }
K = { thing = "barrel", on = "1" }
M = { thing = "medikit", on = "1" }
)";

/// Plays a text map that has more keys at its top.
class MapWith : private harness::Scratch, public Playground {
public:
    MapWith(const std::string& keys, std::string_view grid, std::string_view tiles = "")
        : Playground({{"warp", write("map.toml", keys + '\n' + harness::text_map(grid, tiles))}}) {}
};

Gravity gravity_on(Playground& game) {
    return game.world().gravity_of(game.self());
}

/// A game that is saved now and loaded goes on exactly as this one does.
void expect_saved_whole(Playground& game) {
    const auto loaded = read_save(write_save(game.game(), {}), game.game().content(), {});
    for (int tick = 0; tick < 150; ++tick) {
        const std::array input{
            PlayerInput{bit(Action::forward) | (tick % 9 == 0 ? bit(Action::boost) : 0)}};
        game.game().tick(input);
        loaded->tick(input);
    }
    EXPECT_TRUE(write_save(*loaded, {}) == write_save(game.game(), {}));
}

TEST(Zones, HoldWhateverTheLevelsGravityIs) {
    Playground game{"@.^^^^^^^^^^.....", zone_tiles};
    game.play("25 forward|70");
    EXPECT_EQ(gravity_on(game), Gravity::inverted);
    EXPECT_EQ(game.position().z, 320 - 56);
    game.play("1 zero_g|5");
    EXPECT_EQ(gravity_on(game), Gravity::inverted);
    expect_saved_whole(game);
    EXPECT_EQ(gravity_on(game), Gravity::zero_g);
}

TEST(Zones, ALevelMayStartInAnyGravity) {
    MapWith game{"gravity = 'Inverted'", "@#i"};
    game.play("1");
    EXPECT_EQ(gravity_on(game), Gravity::inverted);
    EXPECT_EQ(game.position().z, 320 - 56);
    EXPECT_EQ(game.position(game.find("imp")).z, 320 - 56);
    game.play("1 flip|70");
    EXPECT_EQ(game.position().z, 0);
}

TEST(Zones, ActOnSleepersAndItems) {
    Playground game{"@#IC", zone_tiles};
    game.play("35");
    for (const char* name : {"imp", "clip"}) {
        EXPECT_TRUE(game.world().is_upside_down(game.find(name))) << name;
        EXPECT_GT(game.position(game.find(name)).z, 250) << name;
    }
}

TEST(Zones, BendARocketAsItCrossesThem) {
    const auto height_at_the_end = [](const char* grid) {
        Playground game{grid, zone_tiles};
        game.arsenal().give_all();
        game.ammo(Ammo::rockets) = 1;
        game.play("1 weapon5|30|1 fire");
        EXPECT_TRUE(game.wait_until(
            60, [&] { return game.find("rocket") && game.position(game.find("rocket")).x > 450; }));
        return game.position(game.find("rocket")).z;
    };
    EXPECT_GT(height_at_the_end("@ooooooo...."), height_at_the_end("@...........") + 8);
    EXPECT_GT(height_at_the_end("@^^^^^^^...."), height_at_the_end("@ooooooo....") + 8);
}

TEST(Zones, AreSwitchedWithAllThatIsInThem) {
    Playground game{"@S#KM", std::string{zone_tiles} +
                                 "S = { solid = true, special = 'flip:SR', target = 1 }"};
    game.play("1 use|90");
    EXPECT_EQ(gravity_on(game), Gravity::normal);
    EXPECT_GT(game.position(game.find("barrel")).z, 250);
    EXPECT_GT(game.position(game.find("medikit")).z, 250);
    expect_saved_whole(game);
    game.play("70|1 use|90");
    EXPECT_EQ(game.position(game.find("barrel")).z, 0);
}

TEST(Zones, ATripwireWorksOnTheWayInAndOnlyOnce) {
    Playground game{"@.W......#b", "W = { special = 'flip:W1' }"};
    game.play("60 forward|40");
    EXPECT_EQ(gravity_on(game), Gravity::inverted);
    EXPECT_EQ(game.stats().fuel, 100);
    EXPECT_GT(game.position(game.find("barrel")).z, 250);
    game.play("90 back");
    EXPECT_LT(game.position().x, 128);
    EXPECT_EQ(gravity_on(game), Gravity::inverted);
}

TEST(Zones, MayTakeAwayTheJetpackAndTheSwitchAndSaySo) {
    Playground game{"@nnnnnnn", zone_tiles};
    game.play("20 forward|20|1 flip|1");
    EXPECT_THAT(harness::Snapshot{game}.text(), HasSubstr("switch does not work here"));
    game.play("20 boost");
    EXPECT_EQ(game.position().z, 0);
    EXPECT_EQ(gravity_on(game), Gravity::normal);
    EXPECT_THAT(harness::Snapshot{game}.hud(),
                testing::AllOf(HasSubstr("LOCKED"), HasSubstr("OFF")));
}

TEST(Zones, AreSeenFromOutsideAndOnTheAutomap) {
    Playground plain{".....\n@....\n.....", zone_tiles};
    Playground zoned{"..^^^\n@.^^^\n..^^^", zone_tiles};
    EXPECT_EQ(harness::Snapshot{plain}.count(AGD_SURFACE_PROJECTILE), 0);
    EXPECT_GT(harness::Snapshot{zoned}.count(AGD_SURFACE_PROJECTILE), 100);
    zoned.play("35|1 automap|1");
    EXPECT_THAT(harness::Snapshot{zoned}.text(1, 30), HasSubstr("^"));
}

TEST(Zones, ComeFromUdmfSectors) {
    harness::MapBuilder map;
    map.room({{{0, 0}, {256, 256}}});
    map.thing(1, {128, 128});
    harness::Lumps lumps = map.lumps("E1M1");
    std::string& text = harness::lump_in(lumps, "TEXTMAP");
    text.insert(text.find("heightfloor"),
                "user_gravity = \"Inverted\"; user_no_jetpack = true; user_ceiling_damage = 7;");
    const harness::Scratch scratch;
    Playground game{
        {{"iwad", scratch.write("game.wad", harness::wad_of(harness::tiny_game(), "IWAD"))},
         {"file", scratch.write("map.wad", harness::wad_of(lumps))},
         {"warp", "E1M1"}}};
    game.play("20 boost");
    EXPECT_EQ(gravity_on(game), Gravity::inverted);
    EXPECT_EQ(game.position().z, 320 - 56);
    EXPECT_EQ(game.stats().hp, 93);
}

TEST(Fuel, ComesOnlyFromCansWhereItDoesNotRefill) {
    MapWith game{"refill = false\nfuel = 10", "@..f", "f = { thing = 'fuel_can' }"};
    game.play("70");
    EXPECT_EQ(game.stats().fuel, 10);
    game.play("50 forward");
    EXPECT_EQ(game.stats().fuel, 60);
}

TEST(Plates, ACeilingHurtsWhatFallsOntoIt) {
    Playground game{"p#y",
                    "'%' = { on_ceiling.damage = 20 }\np = { thing = 1, on = '%' }\ny = { thing = "
                    "'zombieman', on = '%' }\n[events]\nup = { at = 1, does = 'invert' }"};
    game.play("34");
    EXPECT_EQ(game.stats().hp, 100);
    ASSERT_TRUE(game.wait_until(70, [&] { return game.stats().hp < 100; }));
    game.play("31");
    EXPECT_EQ(game.stats().hp, 80);
    EXPECT_EQ(game.world().level_stats.kills.found, 1);
    expect_saved_whole(game);
}

TEST(Plates, APadLaunchesAsHighAsTheManualSays) {
    Playground game{"@P.......", "P = { on_floor = { launch = 250, push = 200 } }"};
    game.play("10 forward");
    double highest = 0;
    game.wait_until(70, [&] { return (highest = std::max(highest, game.position().z)) < 0; });
    EXPECT_NEAR(highest, 100, 6);
    EXPECT_GT(game.position().x, 350);
}

TEST(Plates, ASwitchOnTheCeilingIsUsedTouchedOrShot) {
    for (const auto& [trigger, script] :
         {std::pair{"S1", "1 flip|70|1 use"}, {"W1", "1 flip|70"}, {"G1", "35 look_up|20 fire"}}) {
        Playground game{
            "paaaaaa#G",
            fmt::format("a = {{ on_ceiling = {{ special = 'open:{}', target = 2 }} }}\np = {{ "
                        "thing = 1, on = 'a' }}\nG = {{ ceiling = 0, tag = 2 }}",
                        trigger)};
        game.play("1 use|5");
        ASSERT_TRUE(game.world().movers.empty()) << trigger;
        game.play(script);
        EXPECT_EQ(game.world().map.flats[game.sector_at({32, 32}).ceiling_flat], "BUTTONON")
            << trigger;
        expect_saved_whole(game);
    }
}

TEST(Ceilings, HoldItemsAndMonstersThatDropWhenTheyWake) {
    Playground game{
        "@....m.c",
        "m = { thing = 'imp', ceiling = true }\nc = { thing = 'clip', ceiling = true }"};
    game.play("70");
    EXPECT_EQ(game.position(game.find("imp")).z, 320 - 56);
    expect_saved_whole(game);
    game.play("10 fire|90");
    EXPECT_EQ(game.position(game.find("imp")).z, 0);
    EXPECT_GT(game.position(game.find("clip")).z, 290);
}

TEST(Events, ATimerRepeatsUntilItIsStopped) {
    Playground game{"@", "[events]\npulse = { at = 1, every = 2, does = 'flip', say = 'Hold on!' "
                         "}\ncalm = { at = 5.5, stops = 'pulse' }"};
    std::string seen;
    for (int second = 1; second <= 9; ++second) {
        game.play("35");
        seen += gravity_on(game) == Gravity::inverted ? '^' : 'v';
    }
    EXPECT_EQ(seen, "^^vv^^^^^");
    EXPECT_EQ(game.player<Player>().announcement.key, "Hold on!");
}

TEST(Events, CanTeleportThePlayer) {
    Playground game{"@....t", R"(3 = { tag = 3 }
t = { thing = "teleport_spot", on = "3" }
[events]
away = { at = 1, does = "teleport", target = 3 })"};
    game.play("40");
    EXPECT_EQ(game.position().x, 5.5 * 64);
}

TEST(Events, AnAmbushAppearsAndItsDeathOpensTheWay) {
    Playground game{"@!.....gG.", R"("!" = { special = "trap:W1" }
g = { thing = "zombieman", group = "guards" }
G = { ceiling = 0, tag = 4 }
[events]
trap = { delay = 1, spawns = "guards" }
cleared = { killed = "guards", does = "open", target = 4 })"};
    game.play("35|12 forward");
    EXPECT_FALSE(game.find("zombieman"));
    EXPECT_EQ(game.world().level_stats.kills.total, 1);
    expect_saved_whole(game);
    ASSERT_TRUE(game.find("zombieman"));
    EXPECT_EQ(game.sector_at({8.5 * 64, 32}).ceiling, 0);
    game.stats().hp = harness::tough;
    game.play("1 lock_on|300 fire");
    EXPECT_GT(game.sector_at({8.5 * 64, 32}).ceiling, 100);
}

} // namespace
} // namespace doom
