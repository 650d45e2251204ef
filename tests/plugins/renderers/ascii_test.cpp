// The ascii renderer, judged by its characters alone.

#include "easel.hpp"
#include "harness/process.hpp"

#include <gmock/gmock.h>

#include <set>

namespace harness {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

constexpr agd_color grey = 0x606060;

/// Every character that a surface is drawn with, from black to white and from near to far.
std::set<char> alphabet_of(int surface) {
    Easel easel{"ascii"};
    std::set<char> letters;
    for (const float depth : {60.0F, 900.0F}) {
        for (const char letter : easel.text([&](double x, double /*y*/) {
                 return Sample{surface, static_cast<int>(x * 10.6) * 0x010101U, depth};
             })) {
            letters.insert(letter);
        }
    }
    letters.erase('\n');
    letters.erase(' ');
    return letters;
}

/// A wall above a floor, with the line between them at the given slope in rows a column.
std::string foot_of_wall(double slope) {
    return Easel{"ascii"}.text([&](double x, double y) {
        return Sample{y < 6 + (x - 12) * slope ? AGD_SURFACE_BRICK : AGD_SURFACE_FLOOR, grey, 200};
    });
}

TEST(Ascii, AsksTheModeForAsciiAsNoOtherRendererDoes) {
    for (const std::string id : {"ascii", "gritty", "pixel"}) {
        Easel easel{id};
        easel.screen(wall(AGD_SURFACE_BRICK, grey));
        EXPECT_EQ(easel.glyphs, id == "ascii" ? AGD_GLYPHS_ASCII : AGD_GLYPHS_ALL) << id;
    }
}

TEST(Ascii, TheWholeScreenIsSevenBitAtAnyColourDepth) {
    const Home home;
    for (const std::string colors : {"truecolor", "256", "16", "mono"}) {
        for (const char* script : {"3 fire\n", "1 automap\n2\n"}) {
            const Outcome outcome =
                run(home, {"--headless", "--warp", "training", "--renderer", "ascii", "--set",
                           "video.colors=" + colors, "--set", "ui.language=en", "--script",
                           home.write("script", script), "--screenshot", home.path("end.ans")});
            ASSERT_EQ(outcome.status, 0) << outcome.err;
            const std::string screen = home.read("end.ans");
            EXPECT_THAT(screen, HasSubstr("HEALTH"));
            EXPECT_TRUE(std::ranges::all_of(screen, [](unsigned char byte) { return byte < 128; }))
                << colors << ", " << script;
        }
    }
}

TEST(Ascii, FloorsWallsDoorsItemsAndMonstersShareNoCharacter) {
    std::set<char> taken;
    for (const int surface :
         {AGD_SURFACE_FLOOR, AGD_SURFACE_LIQUID, AGD_SURFACE_BRICK, AGD_SURFACE_DOOR,
          AGD_SURFACE_SWITCH, AGD_SURFACE_PROP, AGD_SURFACE_ITEM, AGD_SURFACE_MONSTER}) {
        const std::set<char> letters = alphabet_of(surface);
        EXPECT_FALSE(letters.empty()) << surface;
        for (const char letter : letters) {
            EXPECT_TRUE(taken.insert(letter).second) << letter << " of surface " << surface;
        }
    }
}

TEST(Ascii, GritMarksWhateverIsUnderfoot) {
    Easel easel{"ascii"};
    for (const int up : {1, -1}) {
        easel.up = up;
        EXPECT_EQ(count_in(easel.text(wall(AGD_SURFACE_FLOOR, grey)), ".") > 50, up > 0);
        EXPECT_EQ(count_in(easel.text(wall(AGD_SURFACE_CEILING, grey)), ".") > 50, up < 0);
    }
}

TEST(Ascii, WallsGrowHeavierWithLight) {
    EXPECT_THAT(Easel{"ascii"}.text([](double x, double /*y*/) {
        return Sample{AGD_SURFACE_BRICK, static_cast<int>(x * 10.6) * 0x010101U, 100};
    }),
                ContainsRegex("^:+;+i+x+#+\n"));
}

TEST(Ascii, TheFootOfAWallIsDrawnAtItsSlope) {
    EXPECT_THAT(foot_of_wall(0), HasSubstr(std::string(24, '_')));
    EXPECT_GT(count_in(foot_of_wall(-0.8), "/"), 9);
    EXPECT_EQ(count_in(foot_of_wall(-0.8), "\\"), 0);
    EXPECT_GT(count_in(foot_of_wall(0.8), "\\"), 9);
    EXPECT_EQ(count_in(foot_of_wall(0.8), "/"), 0);
}

TEST(Ascii, CornersAndGapsBetweenLikeWallsAreDrawnAndASlantingWallIsNot) {
    const auto uprights = [](double (*nearness)(double)) {
        return count_in(Easel{"ascii"}.text([&](double x, double /*y*/) {
            return Sample{AGD_SURFACE_BRICK, grey, static_cast<float>(1000 / nearness(x))};
        }),
                        "|");
    };
    EXPECT_EQ(uprights([](double x) { return 2 + x / 2; }), 0);
    EXPECT_EQ(uprights([](double x) { return 5 + std::abs(x - 12.1) / 8; }), Easel::size.rows);
    EXPECT_EQ(uprights([](double x) { return x < 12 ? 5.0 : 4.0; }), Easel::size.rows);
}

TEST(Ascii, AFarMonsterIsSolidAndStandsClearOfTheWall) {
    const std::string text = Easel{"ascii"}.text([](double x, double y) {
        const bool monster = x > 10.5 && x < 12.5 && y > 5 && y < 7.5;
        return monster ? Sample{AGD_SURFACE_MONSTER, grey, 600}
                       : Sample{AGD_SURFACE_BRICK, grey, 640};
    });
    EXPECT_THAT(text, ContainsRegex("([:;] @@@ [:;]+\n[:;]+){3}"));
}

} // namespace
} // namespace harness
