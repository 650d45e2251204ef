// Lock-on, turning around, cycling weapons, and the two gravity keys.

#include "harness/playground.hpp"
#include "systems/combat/damage.hpp"
#include "systems/player/autoaim.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::Playground;

/// T and U neither move nor attack. U stands on a pillar.
constexpr const char* still_targets = "T = { thing = 88 }\nU = { thing = 88, on = 'P' }\nP = { "
                                      "floor = 128, ceiling = 256 }\nG = { ceiling = 256 }";

double off_target(Playground& game) {
    const Vec3 toward = game.position(game.player<Player>().locked_on) - game.position();
    return std::abs(std::remainder(angle_of(toward.xy()) - game.player<Transform>().angle, 360));
}

TEST(LockOn, FacesTheNearestMonsterEvenBehindAndAPressMovesToTheNext) {
    Playground game{"T..@GGGGGU", still_targets};
    game.play("1 lock_on|13");
    EXPECT_NEAR(game.player<Transform>().angle, 180, 0.1);
    game.play("1 lock_on|13");
    EXPECT_LT(off_target(game), 0.1);
    EXPECT_GT(game.player<Player>().pitch, 10);
    EXPECT_EQ(autoaim(game.world(), game.self()).target, game.player<Player>().locked_on);
    game.play("1 lock_on|13");
    EXPECT_NEAR(game.player<Transform>().angle, 180, 0.1);
}

TEST(LockOn, LooksTowardTheFloorFromTheCeiling) {
    Playground game{"@.....T", still_targets};
    game.play("1 flip|70|1 lock_on|13");
    EXPECT_GT(game.player<Player>().pitch, 25);
}

TEST(LockOn, AStrafeKeepsItsDistanceAllTheWayRound) {
    for (const std::string gait : {"", " run"}) {
        std::string grid = harness::hall(21);
        grid[grid.find('@') + 4] = 'T';
        Playground game{grid, still_targets};
        game.play("1 lock_on|240 strafe_left" + gait);
        const Vec3 target = game.position(game.player<Player>().locked_on);
        EXPECT_NEAR(length((target - game.position()).xy()), 256, 64) << gait;
        EXPECT_LT(off_target(game), 1) << gait;
    }
}

TEST(LockOn, EndsWithATurnByHandOrTheMonstersDeath) {
    Playground game{"@...T", still_targets};
    game.play("1 lock_on|5|5 turn_left|20");
    EXPECT_FALSE(game.player<Player>().locked_on);
    EXPECT_GT(game.player<Transform>().angle, 5);
    game.play("1 lock_on|5");
    hurt(game.world(), game.player<Player>().locked_on, {1000});
    game.play("1");
    EXPECT_FALSE(game.player<Player>().locked_on);
}

TEST(LockOn, SeesNothingThroughAWall) {
    Playground game{"@.#.T", still_targets};
    game.play("1 lock_on");
    EXPECT_FALSE(game.player<Player>().locked_on);
    EXPECT_EQ(game.player<Player>().message.key, "message.no_target");
}

TEST(TurnAround, IsExactAndTakesUnderFourTenthsOfASecond) {
    Playground game{"@"};
    game.play("1 turn_around|12");
    EXPECT_EQ(game.player<Transform>().angle, 180);
    game.play("20");
    EXPECT_EQ(game.player<Transform>().angle, 180);
}

TEST(GravityKeys, EachGoesToItsOwnGravityAndBackToNormal) {
    Playground game{"@"};
    for (const auto& [action, gravity] : {std::pair{"zero_g", Gravity::zero_g},
                                          {"zero_g", Gravity::normal},
                                          {"flip", Gravity::inverted},
                                          {"zero_g", Gravity::zero_g},
                                          {"flip", Gravity::inverted},
                                          {"flip", Gravity::normal}}) {
        game.play(std::string{"1 "} + action + "|5");
        EXPECT_EQ(game.world().gravity_of(game.self()), gravity) << action;
    }
}

TEST(WeaponKeys, CycleThroughWhatHasAmmoAndGoBackToTheLast) {
    Playground game{"@s."};
    game.play("30 forward|30");
    for (const auto& [action, weapon] : {std::pair{"next_weapon", "fist"},
                                         {"next_weapon", "pistol"},
                                         {"last_weapon", "fist"},
                                         {"last_weapon", "pistol"},
                                         {"previous_weapon", "fist"},
                                         {"previous_weapon", "shotgun"}}) {
        game.play(std::string{"1 "} + action + "|20");
        EXPECT_EQ(game.weapon(), weapon) << action;
    }
    game.ammo(Ammo::bullets) = 0;
    game.play("1 previous_weapon|20");
    EXPECT_EQ(game.weapon(), "fist");
}

TEST(Scripts, MeanTheSameWhateverTheConfigSays) {
    const auto end_of = [](harness::Arguments arguments) {
        arguments.emplace_back("replay", "");
        Playground game{harness::hall(21), "", arguments};
        game.play("20 forward turn_left|20 forward run look_up");
        return std::pair{game.position(), game.player<Player>().pitch};
    };
    EXPECT_EQ(end_of({}), end_of({{"set", "input.always_run=true"},
                                  {"set", "input.turn_speed=400"},
                                  {"set", "input.look_speed=20"}}));
}

} // namespace
} // namespace doom
