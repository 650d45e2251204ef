// The planes that the mode hands to a renderer.

#include "client/view/picture.hpp"
#include "harness/freedoom.hpp"
#include "harness/snapshot.hpp"
#include "harness/wad_builder.hpp"

#include <gtest/gtest.h>

namespace harness {
namespace {

/// A wide room with `row` through its middle, from the west wall to the east one.
std::string room_with(const std::string& row) {
    const std::string empty = std::string(row.size(), '.') + '\n';
    return empty + empty + empty + row + '\n' + empty + empty + empty;
}

int samples_of(int surface, const std::string& row, std::string_view tiles = "") {
    Playground game{room_with(row), tiles};
    return Snapshot{game}.count(surface);
}

int brightness(const Snapshot& shot) {
    return shot.planes().light[shot.at(0.5, 0.45)];
}

TEST(View, HasTheCeilingAboveAWallAheadAndTheFloorBelow) {
    Playground game{room_with("@...........")};
    const Snapshot shot{game};
    EXPECT_EQ(shot.surface(0.5, 0), AGD_SURFACE_CEILING);
    EXPECT_EQ(shot.surface(0.5, 0.45), AGD_SURFACE_BRICK);
    EXPECT_EQ(shot.surface(0.5, 1), AGD_SURFACE_FLOOR);
}

TEST(View, DrawsEverySampleAtAnySizeAndTilt) {
    Playground game{room_with("@.h.o.z.D"), "h = { floor = 40 }\no = { ceiling_flat = 'F_SKY1' }"};
    for (const char* script : {"1", "35 look_up", "1 gravity|1|1 gravity|9", "70 look_down"}) {
        game.play(script);
        for (const agd::Size size : {agd::Size{60, 20}, {101, 41}, {255, 23}}) {
            EXPECT_EQ((Snapshot{game, size, {2, 3}}.count(Snapshot::undrawn)), 0) << script;
        }
    }
}

TEST(View, DepthIsAlongTheLineOfSightSoThatAFlatWallIsFlat) {
    Playground game{room_with("@..")};
    const Snapshot shot{game};
    for (const double across : {0.1, 0.5, 0.9}) {
        EXPECT_NEAR(shot.depth(across, 0.45), 160, 0.5);
    }
    EXPECT_LT(shot.depth(0.5, 1), shot.depth(0.5, 0.85));
}

TEST(View, TellsWhatEachSurfaceIs) {
    const std::string tiles = "M = { solid = true, wall = 'CONSOLE' }\n"
                              "n = { floor_flat = 'OOZE' }\no = { ceiling_flat = 'F_SKY1' }";
    for (const auto& [row, surface] : std::map<std::string, int>{{"@..D.", AGD_SURFACE_DOOR},
                                                                 {"@..X.", AGD_SURFACE_SWITCH},
                                                                 {"@..M.", AGD_SURFACE_MACHINE},
                                                                 {"@.nnn", AGD_SURFACE_LIQUID},
                                                                 {"@ooooooooooo", AGD_SURFACE_SKY},
                                                                 {"@..z.", AGD_SURFACE_MONSTER},
                                                                 {"@..k.", AGD_SURFACE_ITEM},
                                                                 {"@..b.", AGD_SURFACE_PROP}}) {
        EXPECT_GT(samples_of(surface, row, tiles), 0) << row;
        EXPECT_EQ(samples_of(surface, "@...."), 0) << row;
    }
}

TEST(View, IsDarkerInADimRoomAndFarAway) {
    Playground near{room_with("@..")};
    Playground far{room_with("@" + std::string(20, '.'))};
    const int lit = brightness(Snapshot{near});
    EXPECT_LT(brightness(Snapshot{far}), lit);
    near.sector_at({32, 32}).light = 64;
    EXPECT_LT(brightness(Snapshot{near}), lit);
}

TEST(View, TakesItsWallsAndFloorsFromTheWad) {
    const auto picture_with = [](const std::string& name, const std::string& contents) {
        Lumps lumps = tiny_game();
        lump_in(lumps, name) = contents;
        const Scratch scratch;
        Playground game{Arguments{{"iwad", scratch.write("game.wad", wad_of(lumps, "IWAD"))},
                                  {"warp", "E1M1"}}};
        return Snapshot{game}.colors();
    };
    EXPECT_FALSE(picture_with("STONE", patch_lump({"\x01\x01"})) ==
                 picture_with("STONE", patch_lump({"\xF0\xF0"})));
    EXPECT_FALSE(picture_with("GROUND", std::string(4096, '\x01')) ==
                 picture_with("GROUND", std::string(4096, '\xF0')));
}

TEST(MipLevels, HaveTheMeanOfTheOpaqueTexelsAndTheirShareAsAlpha) {
    doom::Image image{191, 256}; // the widest that shrinks to one column
    for (int x = 0; x < image.width; ++x) {
        std::fill_n(image.column(x), 32, 0xFFFFFF00);
        std::fill_n(image.column(x) + 32, 32, 0xFFFF0040);
    }
    doom::Picture picture{image};
    EXPECT_EQ(picture.level(7, 7).texels, (std::vector<doom::Texel>{0x7FFF7F20, 0}));
}

TEST(MipLevels, OfAFlatAreTheSameInItsPyramid) {
    doom::Image image{64, 64};
    for (std::size_t i = 0; i < image.texels.size(); ++i) {
        image.texels[i] = doom::opaque | static_cast<doom::Texel>(i * i);
    }
    doom::Picture picture{image};
    for (int times = 0; times <= 6; ++times) {
        const doom::Image& level = picture.level(times, times);
        const float scale = doom::Pyramid::scale_for(static_cast<float>(1 << times));
        EXPECT_EQ(picture.pyramid().texel(scale, 69, 131),
                  level.column(69 % level.width)[131 % level.height]);
    }
}

TEST(Sprites, StandAtTheirPlaceAndDepth) {
    Playground game{"....z.\n@.....\n......"};
    const Snapshot shot{game};
    const doom::Vec2 middle = shot.middle_of(AGD_SURFACE_MONSTER);
    EXPECT_NEAR(middle.x, 0.38, 0.04);
    EXPECT_NEAR(shot.depth(middle.x, middle.y), 256, 25);
}

TEST(Sprites, ShrinkWithDistanceButShowAt600Units) {
    const int far = samples_of(AGD_SURFACE_MONSTER, "@.........z");
    EXPECT_GE(far, 6);
    EXPECT_GT(samples_of(AGD_SURFACE_MONSTER, "@..z"), 3 * far);
}

TEST(Sprites, AreClippedByWhatIsNearer) {
    const int whole = samples_of(AGD_SURFACE_MONSTER, "@..z");
    const int over_a_ledge = samples_of(AGD_SURFACE_MONSTER, "@.hz", "h = { floor = 32 }");
    EXPECT_GT(over_a_ledge, 0);
    EXPECT_LT(over_a_ledge, whole * 3 / 4);
    EXPECT_LT(samples_of(AGD_SURFACE_MONSTER, "@.bz"), whole * 3 / 4);
    EXPECT_EQ(samples_of(AGD_SURFACE_MONSTER, "@.#z"), 0);
    EXPECT_EQ(samples_of(AGD_SURFACE_MONSTER, "z.@.."), 0);
}

TEST(Looking, UpLowersTheHorizonAndDownRaisesIt) {
    const auto barrel_after = [](const std::string& script) {
        Playground game{room_with("@....b")};
        game.play(script);
        return Snapshot{game}.middle_of(AGD_SURFACE_PROP);
    };
    const doom::Vec2 level = barrel_after("8");
    EXPECT_GT(barrel_after("8 look_up").y, level.y + 0.05);
    EXPECT_LT(barrel_after("8 look_down").y, level.y - 0.05);
    EXPECT_NEAR(barrel_after("8 look_up").x, level.x, 0.01);
    EXPECT_GT(barrel_after("5 turn_left").x, level.x + 0.03);
}

TEST(InvertedView, TurnsOverAtOnce) {
    Playground game{room_with("@...........")};
    game.play("1 gravity|1");
    EXPECT_EQ(Snapshot{game}.planes().up, 1);
    game.play("1 gravity");
    const Snapshot shot{game};
    EXPECT_EQ(shot.planes().up, -1);
    EXPECT_EQ(shot.surface(0.5, 0), AGD_SURFACE_FLOOR);
    EXPECT_EQ(shot.surface(0.5, 1), AGD_SURFACE_CEILING);
}

TEST(InvertedView, AgreesWithTheKeysOnWhereLeftAndUpAre) {
    const auto barrel_after = [](const std::string& script) {
        Playground game{
            room_with("@...........b"), "", {{"set", "video.flashes=false"}}}; // no dust
        game.play("1 gravity|1|1 gravity|70|" + script);
        return Snapshot{game}.middle_of(AGD_SURFACE_PROP);
    };
    const doom::Vec2 before = barrel_after("1");
    EXPECT_GT(barrel_after("8 look_up").y, before.y + 0.05);
    EXPECT_GT(barrel_after("5 turn_left").x, before.x + 0.03);
    EXPECT_GT(barrel_after("20 strafe_left").x, before.x + 0.03);
}

TEST(Flashes, TintThePictureUnlessSwitchedOff) {
    for (const std::string setting : {"true", "false"}) {
        Playground game{"@", "", {{"set", "video.flashes=" + setting}}};
        const auto calm = Snapshot{game}.colors();
        game.sector_at({32, 32}).special = 16;
        ASSERT_TRUE(game.wait_until(35, [&] { return game.stats().hp < 100; }));
        EXPECT_EQ(Snapshot{game}.colors() != calm, setting == "true");
    }
}

/// Whether the picture changes in a third of a second, with the player standing still.
bool is_alive_with(const std::string& tile) {
    const Scratch folder;
    const std::string map = folder.write("map.toml", text_map("@AAA", "A = " + tile));
    Playground game{Arguments{{"iwad", freedoom()}, {"warp", map}}};
    const std::vector<agd_color> before = Snapshot{game}.colors();
    game.play("12");
    return Snapshot{game}.colors() != before;
}

TEST(Surfaces, AnimateAndScroll) {
    REQUIRE_FREEDOOM();
    EXPECT_FALSE(is_alive_with(R"({ floor_flat = "FLOOR0_1", wall = "BROWN1" })"));
    EXPECT_TRUE(is_alive_with(R"({ floor_flat = "NUKAGE1" })"));
    EXPECT_TRUE(is_alive_with(R"({ solid = true, wall = "FIREBLU1" })"));
    EXPECT_TRUE(is_alive_with(R"({ solid = true, wall = "BROWN1", special = 48 })"));
}

} // namespace
} // namespace harness
