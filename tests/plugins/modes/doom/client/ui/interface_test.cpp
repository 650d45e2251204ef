// The text over the picture: the HUD, the weapon, messages and menus.

#include "harness/menu_keys.hpp"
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

TEST_P(Hud, ShowsEveryKindOfAmmoInBothLanguages) {
    for (const char* language : {"ui.language=en", "ui.language=ko"}) {
        Playground game{"@", "", {{"set", language}}};
        game.stats().ammo = {171, 43, 29, 287};
        EXPECT_THAT(hud(game),
                    AllOf(HasSubstr("171"), HasSubstr("43"), HasSubstr("29"), HasSubstr("287")));
    }
}

TEST_P(Hud, ShowsTheSlotsThatAreOwnedAndTheOneInHand) {
    Playground game{"@s"};
    EXPECT_THAT(hud(game), AllOf(HasSubstr("ARMS"), HasSubstr("1[2]. .")));
    game.play("20 forward|70");
    EXPECT_THAT(hud(game), HasSubstr("1 2[3]."));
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

INSTANTIATE_TEST_SUITE_P(Sizes, Hud,
                         testing::Values(agd::smallest_screen, agd::Size{64, 36}, agd::Size{80, 24},
                                         agd::reference_screen),
                         [](const auto& test) { return std::to_string(test.param.columns); });

TEST(CompactHud, LeavesAllButThreeRowsToTheViewAndHasAFace) {
    Playground game{"@"};
    const Snapshot shot{game, {80, 24}};
    EXPECT_EQ(shot.view_size().rows, 21);
    EXPECT_THAT(shot.hud(), HasSubstr("[===]"));
    game.stats().hp = 70;
    EXPECT_THAT((Snapshot{game, {80, 24}}.hud()), HasSubstr("[---]"));
}

TEST(CompactHud, ShowsTheLowerRowsOfAFaceThatHasNoSmallFrames) {
    Playground game{"@"};
    const agd_host* host = game.plugin_host().host();
    game.plugin_host().folder().write(
        "doom/face.art",
        "ink a ffffff\nframe healthy\n|hair|aaaa|\n|eyes|aaaa|\n|nose|aaaa|\n|chin|aaaa|\n");
    const support::Strings strings{host, "doom/strings"};
    std::vector<agd_cell> cells(std::size_t{80} * 24);
    support::Canvas canvas{host, {cells.data(), 80, 24}};
    doom::StatusBar{host, strings}.draw(canvas, {game.game().level(), 0});
    std::u32string text;
    for (const agd_cell& cell : cells) {
        text += static_cast<char32_t>(cell.glyph);
    }
    EXPECT_EQ(text.find(U"hair"), std::u32string::npos);
    EXPECT_EQ(text.find(U"eyes") / 80, 21U);
    EXPECT_EQ(text.find(U"chin") / 80, 23U);
}

TEST(StatusBar, FollowsAChangeOfLanguageThoughNoFigureChanges) {
    Playground game{"@"};
    choose(game, {"Options"});
    EXPECT_THAT(Snapshot{game}.hud(), HasSubstr("HEALTH"));
    select(game, "Language");
    press(game, "right");
    EXPECT_THAT(Snapshot{game}.hud(), HasSubstr("체력"));
}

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

/// Draws a solid block in place of the pistol, with its top left corner at `place` in its frame,
/// and returns the view's cells.
std::vector<agd_cell> block_in_hand(agd::Size block, agd::Size view,
                                    const std::string& place = "") {
    const std::string row =
        '|' + std::string(block.columns, '#') + '|' + std::string(block.columns, 'a') + "|\n";
    std::string text = "ink a ffffff 808080\nframe idle " + place + '\n';
    for (int y = 0; y < block.rows; ++y) {
        text += row;
    }
    Playground game{"@"};
    std::vector<agd_cell> cells(static_cast<std::size_t>(view.columns) * view.rows);
    support::Canvas canvas{game.plugin_host().host(), {cells.data(), view.columns, view.rows}};
    doom::WeaponSprite sprite{{{"pistol", support::Art{{"block.art", text}, "idle"}}}};
    sprite.draw(canvas, {game.game().level(), 0}, true);
    return cells;
}

TEST(Hands, ScaleAnyWeaponToFitTheView) {
    const auto drawn = [](agd::Size block, agd::Size view) {
        return std::ranges::count(block_in_hand(block, view), U'#', &agd_cell::glyph);
    };
    EXPECT_EQ(drawn({20, 10}, {100, 35}), 20 * 10);
    EXPECT_EQ(drawn({20, 10}, {170, 58}), 40 * 20);
    EXPECT_EQ(drawn({20, 10}, {80, 21}), 14 * 7);
    EXPECT_EQ(drawn({20, 18}, {80, 21}), 10 * 9);
    EXPECT_EQ(drawn({80, 8}, {80, 21}), 40 * 4);
}

TEST(Hands, NeverCoverTheCrosshair) {
    const auto cells = block_in_hand({40, 30}, {100, 35}, "-20 -20");
    EXPECT_EQ(cells[17 * 100 + 50].glyph, 0U);
    EXPECT_EQ(cells[17 * 100 + 55].glyph, U'#');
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
