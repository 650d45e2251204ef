// The text over the picture: the HUD, the weapon, messages and menus.

#include "harness/snapshot.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using doom::Action;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::uint32_t press_as(Playground& game, const char* key, std::optional<Action> action = {}) {
    return game.session().event({sizeof(agd_event), AGD_EVENT_KEY,
                                 action ? static_cast<int>(*action) : AGD_NO_ACTION, key, ""});
}

/// The lower half of the view, below the crosshair.
std::string hands(Playground& game) {
    const Snapshot shot{game};
    const int rows = shot.view_size().rows;
    return shot.text(rows / 2 + 1, rows - rows / 2 - 1);
}

class Hud : public testing::TestWithParam<agd::Size> {
protected:
    static std::string hud(Playground& game) { return Snapshot{game, GetParam()}.hud(); }
    static std::string screen(Playground& game) { return Snapshot{game, GetParam()}.text(); }
};

TEST_P(Hud, ShowsEveryLabelAndFigure) {
    Playground game{"@"};
    game.stats().hp = 187;
    game.stats().armor = 143;
    game.stats().fuel /= 2;
    game.ammo(doom::Ammo::bullets) = 129;
    const std::string text = hud(game);
    for (const char* word :
         {"AMMO", "HEALTH", "ARMOR", "KEYS", "FUEL", "NORMAL", "187%", "143%", "50%", "129"}) {
        EXPECT_THAT(text, HasSubstr(word));
    }
}

TEST_P(Hud, NamesTheGravity) {
    Playground game{"@"};
    for (const char* name : {"ZERO-G", "INVERTED", "NORMAL"}) {
        game.play("1 gravity|1");
        EXPECT_THAT(hud(game), HasSubstr(name));
    }
}

TEST_P(Hud, ShowsAKeyOnceItIsFound) {
    Playground game{"@k"};
    const std::string before = hud(game);
    game.play("35 forward");
    EXPECT_NE(hud(game), before);
    EXPECT_THAT(screen(game), HasSubstr("The blue key"));
    game.play("350");
    EXPECT_THAT(screen(game), Not(HasSubstr("The blue key")));
}

TEST_P(Hud, ShowsEveryLabelWholeInKorean) {
    Playground game{"@", "", {{"set", "ui.language=ko"}}};
    const support::Strings strings{game.plugin_host().host(), "doom/strings"};
    for (const char* key : {"hud.ammo", "hud.health", "hud.armor", "hud.keys", "hud.fuel",
                            "hud.gravity", "gravity.normal"}) {
        EXPECT_THAT(hud(game), HasSubstr(strings.get(key)));
    }
    EXPECT_THAT(hud(game), Not(HasSubstr("HEALTH")));
}

TEST_P(Hud, TheHelpFitsFromItsTitleToItsLastWord) {
    Playground game{"@"};
    EXPECT_EQ(press_as(game, "f1", Action::help), AGD_MODE_WAITING);
    EXPECT_THAT(screen(game), AllOf(HasSubstr(" KEYS ═"), HasSubstr("W A S D"),
                                    HasSubstr("tap: hover"), HasSubstr("helps."), HasSubstr("╝")));
    EXPECT_EQ(press_as(game, "x"), AGD_MODE_RUNNING);
}

TEST_P(Hud, TheEndOfALevelShowsTheIntermission) {
    Playground game{"@Xzz"};
    game.play("70|1 use|70");
    EXPECT_THAT(screen(game), AllOf(HasSubstr("TEXT FINISHED"), HasSubstr("0 / 2"),
                                    HasSubstr("0:02"), HasSubstr("Press E to go on")));
}

TEST_P(Hud, DeathSaysHowToTryAgain) {
    Playground game{"@"};
    game.sector_at({32, 32}).special = 16;
    game.play("245");
    EXPECT_THAT(screen(game), AllOf(HasSubstr("YOU DIED"), HasSubstr("Press E to try again")));
}

INSTANTIATE_TEST_SUITE_P(Sizes, Hud, testing::Values(agd::smallest_screen, agd::reference_screen),
                         [](const auto& test) { return std::to_string(test.param.columns); });

TEST(Face, ChangesAtEachFifthOfHealthAndAtDeath) {
    Playground game{"@"};
    const auto face = [&](int health) {
        game.stats().hp = health;
        const Snapshot shot{game};
        std::vector<std::tuple<std::uint32_t, agd_color, agd_color>> cells;
        for (int i = 0; i < 4 * 10; ++i) {
            const agd_cell& cell = shot.cell(45 + i % 10, 36 + i / 10);
            cells.emplace_back(cell.glyph, cell.foreground, cell.background);
        }
        return cells;
    };
    for (const int least : {80, 60, 40, 20, 1}) {
        EXPECT_EQ(face(least), face(least == 1 ? 19 : least + 19)) << least;
        EXPECT_NE(face(least), face(least - 1)) << least;
    }
    face(80);
    EXPECT_THAT(Snapshot{game}.hud(), HasSubstr("[===]"));
    face(79);
    EXPECT_THAT(Snapshot{game}.hud(), HasSubstr("[---]"));
}

TEST(Hands, HoldTheWeaponAtTheLowerRightWithThePictureAroundIt) {
    Playground game{"@"};
    const Snapshot shot{game};
    int left = 0;
    int right = 0;
    for (int y = shot.view_size().rows / 2 + 1; y < shot.view_size().rows; ++y) {
        for (int x = 0; x < 100; ++x) {
            (x < 50 ? left : right) += shot.cell(x, y).glyph != 0 ? 1 : 0;
        }
    }
    EXPECT_GT(right, 30 + 3 * left);
    EXPECT_LT(right, 500);
}

TEST(Hands, ShowEachStageOfTheShotgun) {
    Playground game{"@s"};
    game.play("20 forward|70");
    std::map<std::string, std::string> pose_by_picture;
    for (int tick = 0; tick < 36; ++tick) {
        game.play("1 fire");
        pose_by_picture[hands(game)] = game.arsenal().pose();
    }
    for (const char* pose : {"idle", "fire", "pump_down", "pump_up"}) {
        EXPECT_THAT(pose_by_picture, testing::Contains(testing::Pair(testing::_, pose)));
    }
}

TEST(Hands, AndTheHudStayUprightWhenInverted) {
    Playground game{"@"};
    const std::string upright = hands(game);
    game.play("1 gravity|1|1 gravity|70");
    EXPECT_EQ(hands(game), upright);
    EXPECT_THAT(Snapshot{game}.hud(), HasSubstr("HEALTH"));
}

TEST(PauseMenu, StopsTheGameAndResumesOrQuits) {
    Playground game{"@"};
    EXPECT_EQ(press_as(game, "enter"), AGD_MODE_RUNNING);
    EXPECT_EQ(press_as(game, "escape", Action::menu), AGD_MODE_WAITING);
    EXPECT_THAT(Snapshot{game}.text(), HasSubstr("> Resume"));
    EXPECT_EQ(press_as(game, "enter"), AGD_MODE_RUNNING);
    press_as(game, "escape", Action::menu);
    press_as(game, "up", Action::look_up);
    EXPECT_EQ(press_as(game, "enter"), AGD_MODE_WAITING);
    EXPECT_THAT(Snapshot{game}.text(), HasSubstr("> Quit without saving"));
    EXPECT_EQ(press_as(game, "enter"), AGD_MODE_QUIT);
}

TEST(Messages, WithNoWadSayHowToGetOne) {
    const Scratch empty;
    const auto no_wads = only_wads_in(empty.path());
    Playground game{Arguments{}};
    EXPECT_THAT(Snapshot{game}.text(), HasSubstr("freedoom"));
}

} // namespace
} // namespace harness
