// The grappling hook, in each gravity.

#include "harness/snapshot.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

class Hooked : public harness::Playground {
public:
    explicit Hooked(std::string_view grid, std::string_view tiles = "")
        : Playground(grid, tiles, {{"set", "plugins.enabled=grapple"}}) {
        play("10");
    }
};

constexpr const char* long_hall = "@...............";

TEST(Grapple, CarriesThePlayerToAWallInEachGravity) {
    for (const char* gravity : {"1", "1 zero_g|35", "1 flip|70"}) {
        Hooked game{long_hall};
        game.play(gravity);
        game.play("1 grapple|20");
        EXPECT_GT(harness::Snapshot{game}.count(AGD_SURFACE_PROJECTILE), 10) << "the rope";
        game.play("60");
        EXPECT_GT(game.position().x, 16 * 64 - 90) << gravity;
        game.play("35");
        EXPECT_LT(length(game.velocity()), 10) << gravity;
    }
}

TEST(Grapple, HangsFromACeilingForNoFuelUntilTheJetpackLetsGo) {
    Hooked game{long_hall};
    game.player<Player>().pitch = 35;
    game.play("1 grapple|200");
    EXPECT_GT(game.position().z, 230);
    EXPECT_EQ(game.stats().fuel, 100);
    game.play("1 boost|140");
    EXPECT_EQ(game.position().z, 0);
}

TEST(Grapple, FlingsWhoeverLetsGoInMidSwing) {
    Hooked game{"@..............................."};
    game.player<Player>().pitch = 20;
    game.play("1 grapple|28|1 grapple|10");
    EXPECT_GT(game.velocity().x, 550);
    EXPECT_FALSE(game.player<Motion>().grounded);
}

TEST(Grapple, VaultsOverALedgeEitherWayUp) {
    Hooked game{"@.....LLLL", "L = { floor = 72, ceiling = 128 }"};
    game.play("1 grapple|105");
    EXPECT_EQ(game.position().z, 72);

    Hooked inverted{"@.....LLLL", "L = { ceiling = 96 }"};
    inverted.play("1 flip|70|1 grapple|105");
    EXPECT_EQ(inverted.position().z, 240 - 56);
}

TEST(Grapple, DragsALightMonsterAndIsDraggedToAHeavyOne) {
    Hooked light{"@........i"};
    light.play("1 grapple|35");
    EXPECT_LT(light.position(light.find("imp")).x, 240);
    EXPECT_EQ(light.position().x, 32);

    Hooked heavy{"@........d"};
    heavy.play("1 grapple|35");
    EXPECT_GT(heavy.position().x, 300);
}

TEST(Grapple, BearsThePlayerLevelOverAPit) {
    Hooked game{"@.pppppppppppp..", "p = { floor = -128 }"};
    game.play("1 grapple");
    EXPECT_FALSE(game.wait_until(105, [&] { return game.position().z < 0; }));
    EXPECT_GT(game.position().x, 14 * 64);
}

TEST(Grapple, SwingsOnARopeThatIsPaidOut) {
    Hooked game{long_hall};
    game.player<Player>().pitch = 35;
    game.play("1 grapple|200");
    const Vec3 hung = game.position();
    game.play("35 descend|100");
    EXPECT_NEAR(game.position().z, hung.z - 150, 20);
    game.play("35 forward");
    EXPECT_GT(game.position().x, hung.x + 70);
}

TEST(Grapple, GoesFromHoldToHoldAlongACeiling) {
    Hooked game{long_hall};
    game.player<Player>().pitch = 35;
    game.play("1 grapple|100");
    const Vec3 first = game.position();
    game.play("1 grapple|70");
    EXPECT_GT(game.position().x, first.x + 100);
    EXPECT_GT(game.position().z, 200);
}

TEST(Grapple, ComesFreeOnATeleport) {
    Hooked game{"@....T..........\n################\nt...............",
                "T = { special = 'teleport:WR', target = 2 }\n2 = { tag = 2 }\nt = { thing = 14, "
                "on = '2' }"};
    game.play("1 grapple|105");
    EXPECT_EQ(game.position().x, 32);
    EXPECT_EQ(game.position().y, 32);
}

TEST(Grapple, FindsATowerThatATapOfATurnKeyHasMissed) {
    const std::string row = std::string(40, 'S') + '\n';
    const std::string field = row + row + row + row + row + row + row; // its walls are out of reach
    Hooked game{field + "pSSSSSSSSSSSSSSS#SSSSSSSSSSSSSSSSSSSSSSS\n" + field,
                "S = { ceiling_flat = 'F_SKY1' }\np = { thing = 1, on = 'S' }"};
    game.player<Transform>().angle = 7;
    game.play("1 grapple|105");
    EXPECT_NEAR(game.position().x, 15.5 * 64, 64);
}

TEST(Grapple, RestsInAMapThatSaysSo) {
    Hooked game{long_hall};
    game.world().map.disabled = {"grapple"};
    game.play("1 grapple|35");
    EXPECT_EQ(game.heard("HOOKGO"), 0);
}

TEST(Grapple, FindsNoHoldInTheSky) {
    const std::string row = std::string(30, 'S') + '\n';
    Hooked game{row + row + 'p' + row + row + row,
                "S = { ceiling_flat = 'F_SKY1' }\np = { thing = 1, on = 'S' }"};
    game.player<Player>().pitch = 45;
    game.play("1 grapple|35");
    EXPECT_EQ(game.position().x, 32);
    EXPECT_EQ(game.heard("HOOKGO"), 1);
}

TEST(Grapple, GoesOnExactlyAfterALoadInMidFlight) {
    Hooked game{long_hall};
    game.player<Player>().pitch = 17;
    game.play("1 grapple|15|1 quicksave|20");
    const Vec3 unbroken = game.position();
    game.play("1 quickload|20");
    EXPECT_EQ(game.position(), unbroken);
}

} // namespace
} // namespace doom
