// What must be seen at a glance: the crosshair, locks and switches, and what gravity is doing.

#include "harness/freedoom.hpp"
#include "harness/menu_keys.hpp"
#include "harness/snapshot.hpp"
#include "support/math/color.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <utility>

namespace doom {
namespace {

using harness::Playground;
using harness::Snapshot;

/// The mean colour of the samples that show a kind of surface.
agd_color mean_color_of(const Snapshot& view, int surface) {
    agd_color mean = 0;
    const std::vector<agd_color> colors = view.colors();
    for (int at = 0, count = 0; at < std::ssize(colors); ++at) {
        mean = std::cmp_equal(view.planes().surface[at], surface)
                   ? support::mix(mean, colors[at], 256 / ++count)
                   : mean;
    }
    return mean;
}

double share_changed(const Snapshot& before, const Snapshot& after) {
    const std::vector<agd_color> old = before.colors();
    const auto is_changed = [](agd_color a, agd_color b) {
        return support::contrast(a, b) > 24 ? 1.0 : 0.0;
    };
    return std::transform_reduce(old.begin(), old.end(), after.planes().color, 0.0, std::plus{},
                                 is_changed) /
           static_cast<double>(old.size());
}

TEST(Crosshair, KeepsItsCentreWhileTheMarkGoesOnTheMonster) {
    Playground game{"@............i", "", {}};
    game.player<Transform>().angle = 4;
    const Snapshot view{game};
    const int row = view.view_size().rows / 2;
    EXPECT_EQ(view.cell(50, row).glyph, U'╋');
    EXPECT_EQ(view.cell(50, row).foreground, 0xFFFFFFU);
    EXPECT_EQ(view.cell(50, row).background, 0U);
    const double monster = 100 * view.middle_of(AGD_SURFACE_MONSTER).x;
    ASSERT_GT(monster, 52.5);
    std::vector<int> marks;
    for (int x = 40; x < 60; ++x) {
        marks.insert(marks.end(), view.cell(x, row).glyph == '>' || view.cell(x, row).glyph == '<',
                     x);
    }
    ASSERT_EQ(marks.size(), 2U);
    EXPECT_NEAR((marks[0] + marks[1] + 1) / 2.0, monster, 1);
}

TEST(Signs, ALockedDoorShowsItsKeysColourFromAfarAndAPlainOneNone) {
    const auto door_color = [](int special) {
        Playground game{"@........L.", "L = { ceiling = 0, wall = 'HATCH', special = " +
                                           std::to_string(special) + " }"};
        return mean_color_of(Snapshot{game}, AGD_SURFACE_DOOR);
    };
    const agd_color plain = door_color(1);
    EXPECT_GT(support::blue(door_color(26)) - support::red(door_color(26)), 60);
    EXPECT_GT(support::green(door_color(27)) - support::blue(door_color(27)), 60);
    EXPECT_GT(support::red(door_color(28)) - support::green(door_color(28)), 60);
    EXPECT_LT(std::abs(support::red(plain) - support::blue(plain)), 40);
}

TEST(Signs, AnExitSwitchGlowsGreen) {
    Playground game{"@.......X"};
    EXPECT_TRUE(support::is_toxic(mean_color_of(Snapshot{game}, AGD_SURFACE_SWITCH)));
}

TEST(Signs, APlainDoorHasLampsAtItsSidesAlone) {
    Playground game{"@.D"};
    const Snapshot view{game};
    const std::vector<agd_color> colors = view.colors();
    std::size_t edge = view.at(0.5, 0.4);
    while (view.planes().surface[edge - 1] == AGD_SURFACE_DOOR) {
        --edge;
    }
    EXPECT_GT(support::luma(colors[edge]),
              support::luma(mean_color_of(view, AGD_SURFACE_DOOR)) + 40);
}

TEST(Signs, SayExitAndLockedWhileInSightAndUntilTheKeyIsFound) {
    using testing::HasSubstr;
    using testing::Not;
    Playground open{"@.......X"};
    EXPECT_THAT(Snapshot{open}.text(), HasSubstr("EXIT"));
    Playground game{"@k...B..X"};
    EXPECT_THAT(Snapshot{game}.text(),
                testing::AllOf(HasSubstr("NEEDS KEY"), Not(HasSubstr("EXIT"))));
    game.play("15 forward");
    EXPECT_THAT(Snapshot{game}.text(), Not(HasSubstr("NEEDS KEY")));
}

TEST(Planes, GiveEachSamplesHeightWhicheverWayUpTheViewIs) {
    for (const char* script : {"6 look_down", "1 flip|100|6 look_up"}) {
        Playground game{harness::hall(31)};
        game.play(script);
        const Snapshot view{game};
        const agd_planes& planes = view.planes();
        ASSERT_GT(view.count(AGD_SURFACE_FLOOR), 0) << script;
        for (int y = 0; y < planes.height; ++y) {
            const int at = y * planes.width + planes.width / 2;
            const double rise = (planes.horizon - (y + 0.5)) * planes.row_slope;
            if (planes.surface[at] == AGD_SURFACE_FLOOR) {
                EXPECT_NEAR(planes.eye_height + planes.depth[at] * rise, 0, 1) << script << y;
            }
        }
    }
}

TEST(Spectacle, ZeroGLiftsThePlayerAndChangesAFifthOfTheViewWithinASecond) {
    for (const std::string flashes : {"true", "false"}) {
        Playground game{harness::hall(9), "", {{"set", "video.flashes=" + flashes}}};
        game.play("20");
        const Snapshot before{game};
        game.play("1 zero_g|34");
        EXPECT_GT(game.position().z, 24);
        EXPECT_GT(share_changed(before, Snapshot{game}), 0.2) << flashes;
    }
}

TEST(Spectacle, DustKeepsFallingPastInInvertedGravityUnlessFlashesAreOff) {
    for (const bool flashes : {true, false}) {
        Playground game{harness::hall(9),
                        "",
                        {{"set", flashes ? "video.flashes=true" : "video.flashes=false"}}};
        game.play("1 flip|300");
        const Snapshot before{game};
        game.play("3");
        EXPECT_EQ(share_changed(before, Snapshot{game}) > 0, flashes);
    }
}

TEST(Spectacle, TheJetAKickAndSpeedAreSeenAndHeard) {
    Playground game{"@" + std::string(30, '.')};
    game.play("20");
    const agd_color floor = Snapshot{game}.colors().back();
    game.play("16 boost");
    EXPECT_GT(support::red(Snapshot{game}.colors().back()), support::red(floor) + 60);
    EXPECT_GT(game.heard("JET"), 1);

    const double view_at_rest = std::abs(Snapshot{game}.planes().right[1]);
    game.play("1 zero_g|1 kick|8");
    EXPECT_EQ(game.heard("KICK"), 1);
    EXPECT_GT(game.heard("RUSH"), 0);
    EXPECT_GT(std::abs(Snapshot{game}.planes().right[1]), view_at_rest * 1.03);
}

TEST(FieldOfView, IsTheSettingsDegreesAcross) {
    Playground game{"@", "", {{"set", "video.fov=120"}}};
    EXPECT_NEAR(std::abs(Snapshot{game}.planes().right[1]), std::sqrt(3.0), 0.01);
}

TEST(TitleScreen, ComesToRestByItselfAndAtOnceWhenThePlayerLeaves) {
    REQUIRE_FREEDOOM();
    Playground game{harness::Arguments{}};
    ASSERT_TRUE(game.session().is_at_title());
    EXPECT_EQ(
        game.session().event({sizeof(agd_event), AGD_EVENT_FOCUS_LOST, AGD_NO_ACTION, "", ""}),
        AGD_MODE_WAITING);
    EXPECT_EQ(harness::press(game, "down"), AGD_MODE_RUNNING);
    game.play("300");
    const Snapshot before{game};
    game.play("500");
    EXPECT_EQ(before.colors(), Snapshot{game}.colors());
    EXPECT_EQ(game.session().tick(0), AGD_MODE_WAITING);
}

} // namespace
} // namespace doom
