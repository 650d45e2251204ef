// Text on the overlay: the canvas, and the art and menus that are drawn on it.

#include "harness/plugin_host.hpp"
#include "support/ui/art.hpp"
#include "support/ui/menu.hpp"

#include <gmock/gmock.h>

namespace support {
namespace {

using harness::error_from;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Sheet {
    Sheet(int columns, int rows)
        : cells(static_cast<std::size_t>(columns) * rows),
          canvas(bench.host(), {cells.data(), columns, rows}) {}

    /// A dot for each transparent cell, and a bar between rows.
    [[nodiscard]] std::u32string text() const {
        std::u32string glyphs;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            glyphs += i > 0 && i % canvas.columns() == 0 ? U"|" : U"";
            glyphs += cells[i].glyph != 0 ? cells[i].glyph : U'.';
        }
        return glyphs;
    }

    harness::PluginHost bench;
    std::vector<agd_cell> cells;
    Canvas canvas;
};

Art art_from(const std::string& frames) {
    return {{"gun.art", "ink r ff0000\nink g 00ff00 000080\n" + frames}, "idle"};
}

TEST(Canvas, CutsOffWhatFallsOutside) {
    Sheet sheet{4, 3};
    sheet.canvas.print(-1, 0, "abcdef", {});
    sheet.canvas.print(0, -1, "above", {});
    sheet.canvas.fill({2, 2, 9, 9}, '#', {});
    EXPECT_EQ(sheet.text(), U"bcde|....|..##");
}

TEST(Canvas, AboveARowLeavesTheRestAlone) {
    Sheet sheet{2, 3};
    sheet.canvas.above(2).fill({0, 0, 2, 3}, '#', {});
    EXPECT_EQ(sheet.text(), U"##|##|..");
}

TEST(Canvas, GivesKoreanTwoColumnsACharacter) {
    Sheet sheet{7, 1};
    EXPECT_EQ(sheet.canvas.width_of("탄약a"), 5);
    sheet.canvas.print_centered({0, 0, 7, 1}, 0, "탄약a", {});
    EXPECT_EQ(sheet.text(), U".탄.약.a.");
}

TEST(Canvas, BlanksAWideCharacterThatIsHalfCovered) {
    Sheet sheet{2, 1};
    sheet.canvas.print(0, 0, "탄", {});
    sheet.canvas.put(1, 0, 'x', {});
    EXPECT_EQ(sheet.text(), U" x");
}

TEST(Canvas, AClearBackgroundShowsEarlierTextOrElseThePicture) {
    Sheet sheet{2, 1};
    sheet.canvas.put(0, 0, ' ', {0, 0x123456});
    sheet.canvas.print(0, 0, "ab", {});
    EXPECT_EQ(sheet.cells[0].background, 0x123456U);
    EXPECT_EQ(sheet.cells[1].background, AGD_COLOR_CLEAR);
}

TEST(Canvas, WrapsBetweenWordsByColumns) {
    const Sheet sheet{1, 1};
    EXPECT_THAT(sheet.canvas.wrap("one two three  four", 7),
                ElementsAre("one two", "three", "four"));
    EXPECT_THAT(sheet.canvas.wrap("탄약 체력", 8), ElementsAre("탄약", "체력"));
}

TEST(Canvas, CentresAPanelWithItsTitle) {
    Sheet sheet{9, 5};
    const Rect inside = sheet.canvas.panel(5, 1, "T", {});
    sheet.canvas.put(inside.x, inside.y, 'x', {});
    EXPECT_EQ(sheet.text(), U".........|.╔═ T ═╗.|.║x    ║.|.╚═════╝.|.........");
}

TEST(Menu, WrapsAroundSkipsDisabledItemsAndChoosesOnEnter) {
    std::string chosen;
    Menus menus;
    menus.open([&] {
        return MenuPage{
            "title", {{"one", [&] { chosen += '1'; }}, {"two"}, {"three", [&] { chosen += '3'; }}}};
    });
    for (const char* key : {"up", "enter", "down", "x", "enter", "down", "enter"}) {
        menus.press(key);
    }
    EXPECT_EQ(chosen, "313");
}

TEST(Menu, ScrollsToTheSelectedItemAndMarksIt) {
    Sheet sheet{30, 6};
    Menus menus;
    menus.open([] {
        return MenuPage{"title",
                        {{"one", [] {}}, {"two", [] {}}, {"three", [] {}}, {"four", [] {}}}};
    });
    menus.press("up");
    menus.draw(sheet.canvas, {});
    EXPECT_NE(sheet.text().find(U"> four"), std::u32string::npos);
    EXPECT_NE(sheet.text().find(U"  three"), std::u32string::npos);
    EXPECT_EQ(sheet.text().find(U"one"), std::u32string::npos);
}

TEST(Art, DrawsEachCharacterInItsInkWithBlanksTransparent) {
    Sheet sheet{4, 2};
    art_from("frame idle\n|a █|r g|\n| | | r |\n").frame("idle").draw(sheet.canvas, 1, 0);
    EXPECT_EQ(sheet.text(), U".a.█|..|.");
    EXPECT_EQ(sheet.cells[1].foreground, 0xFF0000U);
    EXPECT_EQ(sheet.cells[1].background, AGD_COLOR_CLEAR);
    EXPECT_EQ(sheet.cells[3].foreground, 0x00FF00U);
    EXPECT_EQ(sheet.cells[3].background, 0x000080U);
}

TEST(Art, CopiesAFrameToAnOffset) {
    Sheet sheet{4, 2};
    const Art art = art_from("frame idle\n|ab|rr|\nframe fire 2 1\ncopy idle\nframe fire\n|*|r|\n");
    art.frame("fire").draw(sheet.canvas, 0, 0);
    EXPECT_EQ(sheet.text(), U"*...|..ab");
    EXPECT_EQ(art.frame("fire").width, 4);
    EXPECT_EQ(art.frame("fire").height, 2);
}

TEST(Art, ShrinksBlocksToQuadrantsAndKeepsLetters) {
    Sheet sheet{4, 1};
    const Art art = art_from("frame idle\n|███ aa|rrr gg|\n|██  aa|rr  gg|\n").scaled(1, 2);
    art.frame("idle").draw(sheet.canvas, 0, 0);
    EXPECT_EQ(sheet.text(), U"█▘a.");
    EXPECT_EQ(sheet.cells[1].foreground, 0xFF0000U);
    EXPECT_EQ(sheet.cells[1].background, AGD_COLOR_CLEAR);
    EXPECT_EQ(art.frame("idle").width, 3);
    EXPECT_EQ(art.frame("idle").height, 1);
}

TEST(Art, GrowsAboutItsOrigin) {
    Sheet sheet{4, 2};
    art_from("frame idle -1 0\n|▚a|rr|\n").scaled(2, 1).frame("idle").draw(sheet.canvas, 2, 0);
    EXPECT_EQ(sheet.text(), U"█.aa|.█aa");
}

TEST(Art, DimsWithTheLight) {
    Sheet sheet{1, 1};
    art_from("frame idle\n|a|g|\n").frame("idle").draw(sheet.canvas, 0, 0, 128);
    EXPECT_EQ(sheet.cells[0].foreground, 0x007F00U);
    EXPECT_EQ(sheet.cells[0].background, 0x000040U);
}

TEST(Art, TheUsualFrameStandsInForAMissingOne) {
    EXPECT_EQ(art_from("frame fire\n|a|r|\nframe idle\n|ab|rr|\n").frame("reload").width, 2);
}

// A weapon plugin hands over its art as text, which it may have read in any way.
TEST(Art, TakesTextFromAWindowsEditor) {
    const Art art{{"gun.art", "\xEF\xBB\xBFink r ff0000\r\n\r\nframe idle\r\n|ab|rr|\r\n"}, "idle"};
    EXPECT_EQ(art.frame("idle").marks.size(), 2U);
}

TEST(Art, ErrorsNameTheFileTheLineAndTheCause) {
    for (const auto& [line, cause] : std::map<std::string, std::string>{
             {"paint r", "expected 'ink"},
             {"ink b blue", "'blue' is not a colour"},
             {"ink b -12345", "not a colour"},
             {"ink blue 0000ff", "'blue' is not a single character"},
             {"frame fire 1 far", "'far' is not a whole number"},
             {"frame fire 501 0", "from -500 to 500"},
             {"copy reload", "no earlier frame 'reload'"},
             {"copy idle", "no earlier frame 'idle'"},
             {"|abc|rr|", "same length"},
             {"|", "same length"},
             {"|ab|rx|", "column 2 has no ink"},
         }) {
        const std::string text = "frame idle\n# fine\n" + line;
        EXPECT_THAT(error_from([&] { art_from(text); }),
                    AllOf(StartsWith("gun.art:5: "), HasSubstr(cause)));
    }
    EXPECT_THAT(error_from([] { art_from("|a|r|"); }), StartsWith("gun.art:3: a row belongs"));
    EXPECT_EQ(error_from([] { art_from("frame fire"); }), "gun.art: it has no frame named idle");
}

TEST(Art, RefusesCopiesThatMultiplyWithoutEnd) {
    std::string text = "frame idle\n|a|r|\n";
    for (int i = 0; i < 40; ++i) {
        text += "frame other\ncopy idle\nframe idle\ncopy other\n";
    }
    EXPECT_THAT(error_from([&] { art_from(text); }), HasSubstr("over 20,000 characters"));
}

} // namespace
} // namespace support
