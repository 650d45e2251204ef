// The Colosseum's pictures: pixmaps, the files that they are drawn from, gladiators and scenes.

#include "art/figures.hpp"
#include "art/scenery.hpp"
#include "harness/plugin_host.hpp"
#include "support/math/color.hpp"

#include <gmock/gmock.h>

#include <array>
#include <set>

namespace colosseum {
namespace {

using harness::error_from;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr agd_color backdrop = 0x405060;
constexpr int feet_x = 50;
constexpr int feet_y = 50;

constexpr std::array every_pose{Pose::ready, Pose::windup, Pose::strike, Pose::guard,
                                Pose::hurt,  Pose::dodge,  Pose::fallen, Pose::cheer};
constexpr std::array every_scene{Scene::pit, Scene::colosseum, Scene::royal, Scene::shop,
                                 Scene::camp};

struct OutfitPart {
    std::string_view name;
    std::string Outfit::* field;
    std::vector<std::string> choices;
};

std::vector<OutfitPart> outfit_parts() {
    return {
        {"helmet",
         &Outfit::helmet,
         {"", "crested", "smooth", "griffin", "plumed", "laurel", "hood"}},
        {"armor", &Outfit::armor, {"", "leather", "mail", "plate"}},
        {"weapon",
         &Outfit::weapon,
         {"", "sword", "curved", "dagger", "trident", "spear", "flail", "axe", "mace", "whip",
          "cestus"}},
        {"shield", &Outfit::shield, {"", "round", "tower", "net"}},
    };
}

Outfit murmillo() {
    return {"crested", "", "sword", "tower", 0xC03030, 0xD8A070};
}

std::vector<agd_color> pixels_of(const Pixmap& pixmap) {
    std::vector<agd_color> pixels;
    for (int y = 0; y < pixmap.height(); ++y) {
        for (int x = 0; x < pixmap.width(); ++x) {
            pixels.push_back(pixmap.at(x, y));
        }
    }
    return pixels;
}

/// The edges of whatever is not backdrop.
struct Drawn {
    explicit Drawn(const Pixmap& pixmap) : left(pixmap.width()), top(pixmap.height()) {
        for (int y = 0; y < pixmap.height(); ++y) {
            for (int x = 0; x < pixmap.width(); ++x) {
                if (pixmap.at(x, y) != backdrop) {
                    left = std::min(left, x);
                    top = std::min(top, y);
                    right = std::max(right, x);
                    bottom = y;
                }
            }
        }
    }

    int left;
    int top;
    int right = 0;
    int bottom = 0;
};

PixLibrary sketchbook_from(const std::string& text) {
    return PixLibrary{std::array{support::TextFile{"a.pix", "ink r ff0000\n" + text}}};
}

std::vector<std::pair<int, int>> places_of(const std::vector<Picture::Dot>& dots) {
    std::vector<std::pair<int, int>> places(dots.size());
    std::ranges::transform(dots, places.begin(),
                           [](const Picture::Dot& dot) { return std::pair{dot.x, dot.y}; });
    return places;
}

class ColosseumArt : public testing::Test {
protected:
    [[nodiscard]] Pixmap portrait(const Outfit& outfit, Pose pose, const Placement& place) const {
        Pixmap pixmap{2 * feet_x + 1, feet_y + 4, backdrop};
        figures.draw(pixmap, outfit, pose, place);
        return pixmap;
    }

    [[nodiscard]] Pixmap portrait(const Outfit& outfit, Pose pose, bool large) const {
        return portrait(outfit, pose, {feet_x, feet_y, false, large});
    }

    [[nodiscard]] std::vector<agd_cell> cells_of(const Pixmap& pixmap, bool ascii) const {
        const int rows = pixmap.height() / 2;
        std::vector<agd_cell> cells(static_cast<std::size_t>(pixmap.width()) * rows);
        support::Canvas canvas{bench.host(), {cells.data(), pixmap.width(), rows}};
        pixmap.show(canvas, 0, 0, ascii);
        return cells;
    }

    void replace_asset(const std::string& name, const std::string& text) const {
        bench.folder().write("colosseum/art/" + name, text);
    }

    harness::PluginHost bench;
    Figures figures{bench.host()};
};

TEST(Pixmap, CutsOffWhatFallsOutside) {
    Pixmap pixmap{2, 2, 7};
    for (const auto& [x, y] : {std::pair{-1, 1}, {2, 0}, {0, -1}, {0, 2}}) {
        pixmap.set(x, y, 9);
        pixmap.set_bold(x, y, 9);
        EXPECT_EQ(pixmap.at(x, y), 0);
    }
    pixmap.set_bold(1, 1, 8);
    EXPECT_THAT(pixels_of(pixmap), ElementsAre(7, 7, 7, 8));
}

TEST_F(ColosseumArt, ACellIsTwoPixelsAndBlankIfTheyAreEqual) {
    Pixmap pixmap{2, 2, 0x000080};
    pixmap.set(0, 0, 0xFF0000);
    pixmap.set_bold(1, 1, 0x000080);
    EXPECT_THAT(cells_of(pixmap, false),
                ElementsAre(testing::FieldsAre(U'▄', 0x000080, 0xFF0000),
                            testing::FieldsAre(U' ', testing::_, 0x000080)));
}

TEST_F(ColosseumArt, InAsciiEvenADarkFigureIsDenserThanTheArena) {
    const Scenery scenery{bench.host()};
    const auto count_dense = [&](const Pixmap& pixmap) {
        int dense = 0;
        for (const agd_cell& cell : cells_of(pixmap, true)) {
            EXPECT_TRUE(cell.glyph >= ' ' && cell.glyph <= '~');
            dense += cell.glyph == '%' || cell.glyph == '#' || cell.glyph == '@' ? 1 : 0;
        }
        return dense;
    };
    for (const Scene scene : {Scene::pit, Scene::colosseum, Scene::royal}) {
        Pixmap pixmap = scenery.paint(scene, 80, 26);
        EXPECT_LT(count_dense(pixmap), 10);
        figures.draw(pixmap, {"hood", "leather", "", "", 0x202020, 0x402818}, Pose::ready,
                     {20, 25, false, false});
        EXPECT_GT(count_dense(pixmap), 40);
    }
}

TEST_F(ColosseumArt, EveryPartLooksDifferentInEveryPoseAndSize) {
    for (const OutfitPart& part : outfit_parts()) {
        std::set<std::vector<agd_color>> seen;
        for (const std::string& choice : part.choices) {
            EXPECT_TRUE(figures.has(part.name, choice)) << choice;
            Outfit outfit = murmillo();
            outfit.*part.field = choice;
            for (const Pose pose : every_pose) {
                for (const bool large : {false, true}) {
                    EXPECT_TRUE(seen.insert(pixels_of(portrait(outfit, pose, large))).second)
                        << part.name << ' ' << choice << ", pose " << static_cast<int>(pose);
                }
            }
        }
    }
}

TEST_F(ColosseumArt, EveryPartStaysWithinItsBounds) {
    const auto check = [&](const Outfit& outfit, Pose pose, bool large) {
        const int height = large ? large_figure_height : small_figure_height;
        const bool overhead = pose == Pose::windup || pose == Pose::cheer;
        const int reach = pose == Pose::ready ? height * 4 / 5 : height * 3 / 2;
        const Drawn drawn{portrait(outfit, pose, large)};
        EXPECT_LE(feet_y - drawn.top + 1, overhead ? height * 3 / 2 : height);
        EXPECT_EQ(drawn.bottom, feet_y + 1);
        EXPECT_LE(feet_x - drawn.left, reach);
        EXPECT_LE(drawn.right - feet_x, reach);
    };
    for (const OutfitPart& part : outfit_parts()) {
        for (const std::string& choice : part.choices) {
            Outfit outfit = murmillo();
            outfit.*part.field = choice;
            for (const Pose pose : every_pose) {
                SCOPED_TRACE(choice + ", pose " + std::to_string(static_cast<int>(pose)));
                check(outfit, pose, false);
                check(outfit, pose, true);
            }
        }
    }
}

TEST_F(ColosseumArt, AnUnknownPartIsDrawnAsNone) {
    EXPECT_FALSE(figures.has("weapon", "tower"));
    Outfit unknown = murmillo();
    Outfit unarmed = murmillo();
    unknown.weapon = "tower";
    unarmed.weapon = "";
    EXPECT_EQ(pixels_of(portrait(unknown, Pose::strike, true)),
              pixels_of(portrait(unarmed, Pose::strike, true)));
}

TEST_F(ColosseumArt, FacingLeftIsAMirrorImage) {
    const Pixmap right = portrait(murmillo(), Pose::strike, true);
    Pixmap mirrored = right;
    for (int y = 0; y < right.height(); ++y) {
        for (int x = 0; x < right.width(); ++x) {
            mirrored.set(2 * feet_x - x, y, right.at(x, y));
        }
    }
    EXPECT_NE(pixels_of(mirrored), pixels_of(right));
    EXPECT_EQ(pixels_of(mirrored),
              pixels_of(portrait(murmillo(), Pose::strike, {feet_x, feet_y, true, true})));
}

TEST_F(ColosseumArt, ATintColorsTheBodyAndNotTheGround) {
    const auto tinted = [&](int amount) {
        return portrait(murmillo(), Pose::ready, {feet_x, feet_y, false, false, 0x00FF00, amount});
    };
    const int chest = feet_y - 9;
    EXPECT_EQ(tinted(256).at(feet_x, chest), 0x00FF00);
    EXPECT_EQ(tinted(128).at(feet_x, chest),
              support::mix(tinted(0).at(feet_x, chest), 0x00FF00, 128));
    EXPECT_EQ(tinted(256).at(feet_x, feet_y + 1), tinted(0).at(feet_x, feet_y + 1));
}

TEST_F(ColosseumArt, AFigureHasItsOutfitsClothAndSkin) {
    Outfit outfit = murmillo();
    outfit.cloth = 0x0000C0;
    outfit.skin = 0x00C000;
    const auto pixels = pixels_of(portrait(outfit, Pose::ready, false));
    EXPECT_GT(std::ranges::count(pixels, outfit.cloth), 10);
    EXPECT_GT(std::ranges::count_if(pixels, support::is_toxic), 20);
}

TEST_F(ColosseumArt, ScenesDifferAndLeaveNoGapAtAnyHeight) {
    const Scenery scenery{bench.host()};
    for (int height = 26; height <= 76; height += 10) {
        std::set<std::vector<agd_color>> seen;
        for (const Scene scene : every_scene) {
            const int width = 80 + (height - 26) * 4 / 5;
            const auto pixels = pixels_of(scenery.paint(scene, width, height));
            EXPECT_EQ(std::ssize(pixels), width * height);
            EXPECT_EQ(std::ranges::count(pixels, 0), 0);
            EXPECT_TRUE(seen.insert(pixels).second);
        }
    }
}

TEST_F(ColosseumArt, ArenasAreDimEnoughForText) {
    const Scenery scenery{bench.host()};
    for (const Scene scene : {Scene::pit, Scene::colosseum, Scene::royal}) {
        const auto pixels = pixels_of(scenery.paint(scene, 100, 56));
        const auto is_bright = [](agd_color color) { return support::luma(color) > 150; };
        EXPECT_LT(std::ranges::count_if(pixels, is_bright), std::ssize(pixels) / 20);
    }
}

TEST_F(ColosseumArt, ASceneUsesTheTallestWallThatFits) {
    replace_asset("pit.pix", "ink sky 000000\nink light 808080\nink r ff0000\nink b 0000ff\n"
                             "picture floor\npicture wall 0 1\n|r\npicture wall.40 0 1\n|b\n");
    const Scenery scenery{bench.host()};
    EXPECT_EQ(scenery.paint(Scene::pit, 80, 38).at(40, 17), 0xFF0000);
    EXPECT_EQ(scenery.paint(Scene::pit, 80, 42).at(40, 19), 0x0000FF);
}

TEST_F(ColosseumArt, TheLogoIsCenteredAndFitsTheSmallestScreen) {
    const Scenery scenery{bench.host()};
    Pixmap pixmap{100, 30, backdrop};
    scenery.draw_logo(pixmap, 50, 3);
    const Drawn drawn{pixmap};
    EXPECT_EQ(drawn.top, 3);
    EXPECT_EQ(drawn.bottom - drawn.top + 1, scenery.logo_height());
    EXPECT_LE(scenery.logo_height(), 18);
    EXPECT_LE(drawn.right - drawn.left + 1, 76);
    EXPECT_NEAR(drawn.left + drawn.right, 100, 1);
}

TEST_F(ColosseumArt, AFileMayHaveAByteOrderMarkAndCarriageReturns) {
    replace_asset("logo.pix", "\xEF\xBB\xBFink r ff0000\r\npicture logo\r\n|r\r\n");
    Pixmap pixmap{3, 3};
    Scenery{bench.host()}.draw_logo(pixmap, 1, 0);
    EXPECT_EQ(pixmap.at(1, 1), 0xFF0000);
}

TEST_F(ColosseumArt, WhatAFileLacksIsReportedAtTheStart) {
    replace_asset("large_body.pix", "pose ready\n");
    EXPECT_THAT(error_from([&] { return Figures{bench.host()}; }),
                HasSubstr("large_body.pix: it has no pose named windup"));
    replace_asset("camp.pix", "ink sky skin 100\npicture floor\n");
    EXPECT_THAT(error_from([&] { return Scenery{bench.host()}; }),
                HasSubstr("camp.pix: it has no ink of fixed colours named sky"));
}

TEST(PixLibrary, PlacesCountFromTheAnchor) {
    const PixLibrary book = sketchbook_from("picture a 1 1\n|r\n|..r\npicture b\nput a 10 20\n");
    EXPECT_THAT(places_of(book.picture("b").dots),
                ElementsAre(std::pair{9, 19}, std::pair{11, 20}));
}

TEST(PixLibrary, TurnsAnticlockwise) {
    const PixLibrary book = sketchbook_from("picture a\n|r..r\n");
    EXPECT_THAT(places_of(book.picture("a").turned(90)),
                ElementsAre(std::pair{0, -3}, std::pair{0, 0}));
}

TEST(PixLibrary, ABadLineIsReportedByFileAndNumber) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"picture a\n|rx", "pixel 2 has an ink that is not defined"},
        {"picture a\n|r r", "with no spaces"},
        {"\n|r", "belongs to a picture"},
        {"pose a\nglow 0 0 5 ffffff", "belongs to a picture"},
        {"\nink g green", "'green' is not a colour"},
        {"\nink c cloth 401", "from 0 to 400"},
        {"\npicture a 1 up", "'up' is not a whole number"},
        {"picture a\npicture a", "defined twice"},
        {"picture a\nput a 0 0", "no earlier picture 'a'"},
        {"pose a\nover b 0 0", "no earlier picture 'b'"},
        {"picture a\n|" + std::string(202, 'r'), "at most 200 from its anchor"},
        {"\npaint a", "expected 'ink"},
    };
    for (const auto& [text, complaint] : mistakes) {
        EXPECT_THAT(error_from([&] { return sketchbook_from(text); }),
                    AllOf(StartsWith("a.pix:3: "), HasSubstr(complaint)));
    }
}

} // namespace
} // namespace colosseum
