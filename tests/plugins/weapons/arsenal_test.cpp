// Every weapon's damage and rate of fire, its missiles' flight, and the gravity gun.

#include "harness/freedoom.hpp"
#include "harness/snapshot.hpp"
#include "plugin/plugin_registry.hpp"
#include "world/viewpoint.hpp"

#include <agdoom/ext/state.h>

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::Playground;
using testing::HasSubstr;

using harness::tough;

/// `K` is a target that neither moves nor fights back. The floor is 1280 below the ceiling.
struct Armed : Playground {
    Armed(const std::string& id, std::string_view grid, harness::Arguments arguments = {})
        : Playground(grid, "K = { thing = 88 }\ng = { thing = 20601 }", std::move(arguments)) {
        arsenal().equip(std::array{id});
        stats().ammo.fill(200);
    }

    int harm_from(const std::string& script) {
        int& target = health(find("brain"));
        target = tough;
        play(script);
        return tough - target;
    }

    void float_at(double z, Gravity gravity) {
        set_gravity(gravity);
        player<Motion>() = {};
        position().z = z;
    }

    std::string picture() { return harness::Snapshot{*this}.text(0, 35); }
};

struct Figures {
    const char* weapon;
    Ammo ammo;
    int rounds;    ///< spent in 120 ticks
    double damage; ///< mean, for each of them
};

class Guns : public testing::TestWithParam<Figures> {};

TEST_P(Guns, HaveDoomsRateOfFireAndDamage) {
    const Figures& expected = GetParam();
    Armed game{expected.weapon, "@.K"};
    game.player<Player>().powers.fill(whole_level);
    game.harm_from("120 fire|80");
    EXPECT_EQ(200 - game.ammo(expected.ammo), expected.rounds);

    constexpr int volleys = 12;
    double harm = 0;
    for (int i = 0; i < volleys; ++i) {
        game.ammo(expected.ammo) = 200;
        game.position() = {32, 32, 0};
        harm += game.harm_from("120 fire|80");
    }
    EXPECT_NEAR(harm / volleys / expected.rounds, expected.damage, expected.damage / 5);
}

INSTANTIATE_TEST_SUITE_P(Stock, Guns,
                         testing::Values(Figures{"chaingun", Ammo::bullets, 30, 10},
                                         Figures{"super_shotgun", Ammo::shells, 6, 88},
                                         Figures{"plasma_rifle", Ammo::cells, 40, 22.5},
                                         Figures{"bfg", Ammo::cells, 120, 21}),
                         [](const auto& each) { return std::string{each.param.weapon}; });

TEST(Weapons, EachTakesBackItsOwnStateAndRefusesJunk) {
    const harness::PluginHost bench;
    const auto weapons = bench.setup().registry().with_interface(AGD_WEAPON_INTERFACE);
    EXPECT_GE(weapons.size(), 10U);
    for (const agd::Plugin* plugin : weapons) {
        SCOPED_TRACE(plugin->id);
        const auto& functions = plugin->functions<agd_weapon>();
        const agd_state state = plugin->extension<agd_state>(AGD_STATE).value_or(agd_state{});
        ASSERT_NE(state.load, nullptr);
        const auto create = [&] {
            return std::unique_ptr<void, void (*)(void*)>{functions.create(bench.host(plugin->id)),
                                                          functions.destroy};
        };
        const auto first = create();
        EXPECT_TRUE(state.load(create().get(), state.version, state.save(first.get())));
        for (const char* junk : {"", "junk", "0 0", "0 0 0 0 0", "0 -1 0 0", "0 0.5 0 0",
                                 "0 99999999999999999999 0 0"}) {
            EXPECT_FALSE(state.load(create().get(), state.version, junk)) << junk;
        }
    }
}

TEST(Bfg, TakesItsRaysFromTheConfig) {
    const auto harm_with = [](const std::string& rays) {
        const harness::Arguments settings{{"set", "plugin.bfg.damage=0"},
                                          {"set", "plugin.bfg.rays=" + rays}};
        return Armed{"bfg", "@.K", settings}.harm_from("1 fire|80");
    };
    EXPECT_EQ(harm_with("0"), 0);
    EXPECT_THAT(harm_with("1"), testing::AllOf(testing::Ge(15), testing::Le(120)));
}

TEST(Fist, ReachesOnlyCloseByAndHitsTenTimesAsHardBerserk) {
    Armed far{"fist", "@.K"};
    EXPECT_EQ(far.harm_from("100 fire"), 0);

    Armed plain{"fist", "@K"};
    Armed berserk{"fist", "@K"};
    berserk.player<Player>().powers[static_cast<std::size_t>(Power::berserk)] = whole_level;
    const int harm = plain.harm_from("17 fire");
    EXPECT_THAT(harm, testing::AllOf(testing::Ge(2), testing::Le(20)));
    EXPECT_EQ(berserk.harm_from("17 fire"), 10 * harm);
}

TEST(Fist, ComesUpWhenAllAmmoIsGone) {
    Playground game{"@...."};
    game.ammo(Ammo::bullets) = 1;
    game.play("50 fire");
    EXPECT_EQ(game.weapon(), "fist");
}

TEST(Chainsaw, ShiversWhenIdleAndCutsEveryFourTicks) {
    Armed game{"chainsaw", "@K"};
    game.play("2");
    const std::string before = game.picture();
    game.play("4");
    EXPECT_NE(game.picture(), before);
    EXPECT_THAT(before, HasSubstr("~-"));

    EXPECT_NEAR(game.harm_from("400 fire"), 1100, 200);
    EXPECT_EQ(game.heard("SAWHIT"), 100);
}

TEST(RocketLauncher, KicksTheViewPuffsSmokeAndHurtsBystanders) {
    Armed game{"rocket_launcher", "......K\n@......"};
    game.play("1 fire");
    EXPECT_GT(game.player<Player>().view_kick, 3);
    game.play("5");
    EXPECT_THAT(game.picture(), HasSubstr("@@@"));
    EXPECT_GT(game.harm_from("30"), 20);
    EXPECT_EQ(game.player<Player>().view_kick, 0);
}

TEST(RocketLauncher, AJumpGoesHigherThanTheRoomWasDrawnAndIsSurvived) {
    Armed game{"rocket_launcher", harness::hall(15)};
    game.play("40 look_down|1 fire");
    double highest = 0;
    for (int tick = 0; tick < 50; ++tick) {
        game.tick(0);
        highest = std::max(highest, game.position().z);
    }
    EXPECT_GT(highest, 96);
    EXPECT_THAT(game.stats().hp, testing::AllOf(testing::Gt(30), testing::Lt(80)));
}

TEST(Slots, AKeyTakesItsBestWeaponFirstAndThenTheOthersInTurn) {
    Armed game{"chainsaw", "@."};
    game.play("1 weapon2|20|1 weapon1|20");
    EXPECT_EQ(game.weapon(), "chainsaw");
    game.play("1 weapon1|20");
    EXPECT_EQ(game.weapon(), "fist");
}

double rise_of_a_level_rocket(Gravity gravity) {
    Armed game{"rocket_launcher", "@" + std::string(30, '.')};
    game.float_at(130, gravity);
    game.play("1 fire");
    const double start = game.position(game.find("rocket")).z;
    game.play("28");
    return game.position(game.find("rocket")).z - start;
}

TEST(Missiles, ArcDownFlyStraightOrArcUpWithGravity) {
    EXPECT_LT(rise_of_a_level_rocket(Gravity::normal), -24);
    EXPECT_NEAR(rise_of_a_level_rocket(Gravity::zero_g), 0, 3);
    EXPECT_GT(rise_of_a_level_rocket(Gravity::inverted), 24);
}

TEST(Missiles, LeaveFromTheLowerRightAndConvergeOnTheCrosshair) {
    Armed game{"plasma_rifle", "@........."};
    game.float_at(100, Gravity::zero_g);
    const Vec3 eye = eye_of(game.world(), game.world().players.front());
    game.play("1 fire");
    const Entity bolt = game.find("plasma");
    EXPECT_LT(game.position(bolt).y, eye.y - 4);
    EXPECT_LT(game.position(bolt).z, eye.z - 4);
    ASSERT_TRUE(game.wait_until(40, [&] { return game.heard("FIRXPL") > 0; }));
    EXPECT_NEAR(game.position(bolt).y, eye.y, 0.5);
    EXPECT_NEAR(game.position(bolt).z, eye.z, 0.5);
}

TEST(Missiles, AreLobbedOntoAFarTargetNearTheCrosshair) {
    Armed game{"plasma_rifle", std::string(20, '.') + "K\n@" + std::string(20, '.')};
    EXPECT_GT(game.harm_from("1 fire|70"), 0);
}

TEST(Recoil, PushesYouBackInZeroGOnly) {
    Armed standing{"shotgun", harness::hall(9)};
    Armed floating{"shotgun", harness::hall(9)};
    floating.float_at(100, Gravity::zero_g);
    standing.play("2 fire");
    floating.play("2 fire");
    EXPECT_EQ(standing.velocity().x, 0);
    EXPECT_LT(floating.velocity().x, -100);
}

TEST(GravityGun, PullsABarrelAndThrowsItHardEnoughToBurst) {
    Armed game{"gravity_gun", "@....b....K"};
    const Entity barrel = game.find("barrel");
    game.play("1 fire|35");
    EXPECT_LT(game.position(barrel).x, 140);
    EXPECT_GT(game.position(barrel).z, 0);
    EXPECT_GT(game.harm_from("1 fire|60"), 100);
    EXPECT_FALSE(game.world().is_alive(barrel));
    EXPECT_EQ(game.stats().hp, 100);
}

TEST(GravityGun, HoldsASmallMonsterHelplessButCannotLiftADemon) {
    Armed light{"gravity_gun", "@....i....."};
    light.play("1 fire|200");
    EXPECT_EQ(light.stats().hp, 100);
    light.play("1 fire|40");
    EXPECT_EQ(light.world().level_stats.kills.found, 1);

    Armed heavy{"gravity_gun", "@......d"};
    heavy.play("1 fire|10");
    EXPECT_EQ(heavy.position(heavy.find("demon")).z, 0);
    EXPECT_EQ(heavy.heard("TINK"), 1);
}

TEST(GravityGun, IsFoundByItsThingNumberAndDrawnFromItsOwnArt) {
    Armed game{"pistol", "@.g"};
    EXPECT_GT(harness::Snapshot{game}.count(AGD_SURFACE_ITEM), 20);
    game.play("35 forward");
    EXPECT_EQ(game.weapon(), "pistol");
    game.play("1 weapon2|20");
    EXPECT_EQ(game.weapon(), "gravity_gun");
}

TEST(GravityGun, OnTheFloorIsSmallerThanDoomsWeapons) {
    Playground game{"@"};
    const PluginRegistry registry{game.plugin_host().host()};
    EXPECT_LE(registry.looks.pickups.at("gravity_gun").width, 33);
    EXPECT_LE(registry.looks.pickups.at("gravity_gun").height, 16);
}

TEST(GravityGun, LiesNearTheStartOfEachEpisodeAndNowhereElse) {
    REQUIRE_KNOWN_FREEDOOM();
    for (const std::string map : {"E1M1", "E2M1", "E3M1", "E4M1", "MAP01", "E1M2", "MAP02"}) {
        Playground game{
            harness::Arguments{{"iwad", harness::freedoom(map[0] == 'M' ? 2 : 1)}, {"warp", map}}};
        const Entity gun = game.find("weapon");
        EXPECT_EQ(gun && length(game.position(gun) - game.position()) < 150, map.ends_with('1'))
            << map;
    }
}

} // namespace
} // namespace doom
