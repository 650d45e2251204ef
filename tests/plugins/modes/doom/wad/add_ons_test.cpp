// Add-ons as people publish them: their markers, their formats, their flaws and their limits.

#include "plugins/modes/doom/wad/stacks.hpp"
#include "wad/png.hpp"
#include "wad/wad_check.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

Flaws surveyed(const std::vector<Lumps>& files) {
    const Wad wad = stack_of(files);
    return check_wads(wad, Graphics{wad}, Dehacked{wad}, MapInfos{wad}, true);
}

std::string flat_of(char index, std::size_t size = 4096) {
    return std::string(size, index); // NOLINT(modernize-return-braced-init-list): not two letters
}

/// The top left texel; '?' if there is no picture.
char corner_of(const std::optional<Image>& image) {
    return image ? rows_of(image).at(0).at(0) : '?';
}

char sprite_corner(const Graphics& graphics, const char* frame) {
    const auto* views = graphics.sprite_frame(frame);
    return corner_of(views != nullptr ? graphics.patch(*views->at(0).lump) : std::nullopt);
}

Lumps base_pictures() {
    return {{"PNAMES", patch_names_lump({"STONE"})},
            {"TEXTURE1", texture_lump("WALL", 1, 1, {{0, 0, 0}})},
            {"STONE", patch_lump({"w"})},
            {"S_START", ""},
            {"TROOA0", patch_lump({"t"})},
            {"POSSA0", patch_lump({"p"})},
            {"S_END", ""},
            {"F_START", ""},
            {"F1_START", ""},
            {"LAVA1", flat_of('1')},
            {"F1_END", ""},
            {"LAVA2", flat_of('2')},
            {"LAVA3", flat_of('3')},
            {"F_END", ""}};
}

/// With a marker unless its name is "".
Lumps between_markers(const std::string& start, Lumps lumps, const std::string& end) {
    lumps.insert(lumps.begin(), {start, ""});
    lumps.emplace_back(end, "");
    std::erase_if(lumps, [](const auto& lump) { return lump.first.empty(); });
    lumps.emplace_back("AFTER", "global");
    return lumps;
}

TEST(Markers, AnyUsualOrOddPairMergesSprites) {
    for (const char* start : {"S_START", "SS_START", "S1_START", ""}) {
        for (const char* end : {"S_END", "SS_END", "F_END", ""}) {
            SCOPED_TRACE(std::string{start} + ' ' + end);
            const Wad wad = stack_of(
                {base_pictures(), between_markers(start, {{"TROOA0", patch_lump({"N"})}}, end)});
            const Graphics graphics{wad};
            EXPECT_EQ(sprite_corner(graphics, "TROOA"), 'N');
            EXPECT_EQ(sprite_corner(graphics, "POSSA"), 'p');
            EXPECT_EQ(contents(wad, "AFTER"), "global");
        }
    }
}

TEST(Markers, AnyUsualOrOddPairMergesFlats) {
    for (const char* start : {"F_START", "FF_START", "F2_START", ""}) {
        for (const char* end : {"F_END", "FF_END", "F2_END", ""}) {
            SCOPED_TRACE(std::string{start} + ' ' + end);
            const Lumps flats{{"LAVA2", flat_of('N')}, {"MOSS", flat_of('M')}};
            const Wad wad = stack_of({base_pictures(), between_markers(start, flats, end)});
            const Graphics graphics{wad};
            EXPECT_EQ(corner_of(graphics.flat("LAVA1")), '1');
            EXPECT_EQ(corner_of(graphics.flat("LAVA2")), 'N');
            EXPECT_EQ(corner_of(graphics.flat("MOSS")), 'M');
            EXPECT_EQ(contents(wad, "AFTER"), "global");
        }
    }
}

TEST(Markers, OnlyOneWithNoPartnerIsAFlaw) {
    const Lumps sprite{{"NEWSA0", patch_lump({"N"})}};
    EXPECT_THAT(surveyed({base_pictures(), between_markers("SS_START", sprite, "S_END")}),
                ElementsAre());
    EXPECT_THAT(surveyed({between_markers("SS_START", sprite, "")}),
                ElementsAre(ContainsRegex("^0: markers with no partner.*: SS_START$")));
    EXPECT_THAT(surveyed({between_markers("", sprite, "S_END")}),
                ElementsAre(ContainsRegex(": S_END$")));
}

TEST(AddOnPictures, AnEmptyOrDamagedLumpGivesWayToTheOneThatItHides) {
    for (const char* junk : {"", "junk junk junk junk"}) {
        const Lumps broken{{"PLAYPAL", junk}, {"PNAMES", ""},   {"TEXTURE1", junk}, {"STONE", junk},
                           {"S_START", ""},   {"TROOA0", junk}, {"S_END", ""},      {"F_START", ""},
                           {"LAVA1", junk},   {"F_END", ""}};
        const Wad wad = stack_of({base_pictures(), broken});
        const Graphics graphics{wad};
        EXPECT_EQ(corner_of(graphics.texture("WALL")), 'w');
        EXPECT_EQ(corner_of(graphics.flat("LAVA1")), '1');
        EXPECT_EQ(sprite_corner(graphics, "TROOA"), 't');
        EXPECT_THAT(surveyed({base_pictures(), broken}),
                    ElementsAre(ContainsRegex("^1: pictures left out.*: LAVA1 STONE TROOA0$")));
    }
}

TEST(AddOnPictures, APngServesAsASpriteAPatchAFlatOrATexture) {
    if (!can_decode_png()) {
        GTEST_SKIP() << "this build has no libpng";
    }
    const std::vector<std::string> rows{"ab ", " cd"};
    const std::string png = png_lump(rows, 5, -7);
    const Lumps add_on{{"STONE", png}, {"TROOA0", png},  {"FF_START", ""}, {"MOSS", png},
                       {"FF_END", ""}, {"TX_START", ""}, {"POSTER", png},  {"TX_END", ""}};
    const Wad wad = stack_of({base_pictures(), add_on});
    const Graphics graphics{wad};
    const Image imp = graphics.patch(*graphics.sprite_frame("TROOA")->at(0).lump).value_or(Image{});
    EXPECT_EQ(rows_of(imp), rows);
    EXPECT_EQ(std::pair(imp.origin_x, imp.origin_y), std::pair(5, -7));
    EXPECT_EQ(corner_of(graphics.texture("WALL")), 'a');
    EXPECT_EQ(rows_of(graphics.texture("POSTER")), rows);
    EXPECT_EQ(rows_of(graphics.flat("MOSS")).at(63).back(), 'd');
    EXPECT_THAT(surveyed({base_pictures(), add_on}), ElementsAre());
}

TEST(AddOnPictures, OneOverTheLimitIsLeftOutAndNamed) {
    for (const auto build : {patch_lump, png_lump}) {
        const Lumps add_on{{"TROOA0", build({std::string(4097, 'x')}, 0, 0)}};
        const Wad wad = stack_of({base_pictures(), add_on});
        EXPECT_EQ(sprite_corner(Graphics{wad}, "TROOA"), 't');
        EXPECT_THAT(surveyed({base_pictures(), add_on}),
                    ElementsAre(HasSubstr("over 4096 a side: TROOA0")));
    }
}

TEST(AddOnPictures, ATextureOfManyHugeBrokenPatchesIsGivenUpEarly) {
    std::string huge = png_lump({"x"});
    huge.replace(16, 8, std::string{0, 0, 16, 0, 0, 0, 16, 0});
    const Wad wad =
        stack_of({{{"PNAMES", patch_names_lump({"HUGE"})},
                   {"TEXTURE1", texture_lump("WALL", 1, 1, std::vector(1000, PatchPlace{}))},
                   {"HUGE", huge}}});
    const Graphics graphics{wad};
    EXPECT_FALSE(graphics.texture("WALL"));
    EXPECT_LT(graphics.work_done(), 60'000'000U);
    EXPECT_EQ(graphics.work_done() > 40'000'000U, can_decode_png());
}

TEST(AddOnPictures, AFlatOfAnySizeOrATextureServesForEither) {
    const Wad wad = stack_of(
        {base_pictures(), between_markers("F_START", {{"BIG", flat_of('b', 16384)}}, "F_END")});
    const Graphics graphics{wad};
    EXPECT_EQ(rows_of(graphics.flat("BIG")), std::vector(64, std::string(64, 'b')));
    EXPECT_EQ(corner_of(graphics.flat("WALL")), 'w');
    EXPECT_EQ(corner_of(graphics.texture("LAVA3")), '3');
}

std::string reel_record(int type, const char* first, const char* last, int ticks) {
    return static_cast<char>(type) + lump_name(last) + '\0' + lump_name(first) + '\0' +
           words({ticks, 0});
}

TEST(Animated, ListsRunsWithTheirSpeedsAndNamesThoseThatAreBroken) {
    const Lumps add_on{{"ANIMATED", reel_record(0, "LAVA1", "LAVA3", 3) +
                                        reel_record(0, "LAVA3", "LAVA1", 8) +
                                        reel_record(1, "WALL", "GONE", 0) +
                                        reel_record(1, "OTHER1", "OTHER2", 8) + "\xFF"}};
    const Wad wad = stack_of({base_pictures(), add_on});
    const Graphics graphics{wad};
    ASSERT_EQ(graphics.animations().size(), 4U);
    EXPECT_EQ(graphics.animations()[0].ticks_a_frame, 3);
    EXPECT_EQ(graphics.animations()[2].ticks_a_frame, 8);
    const auto frames = graphics.frames_of(graphics.animations()[0]);
    EXPECT_THAT((std::vector<std::string>{frames.begin(), frames.end()}),
                ElementsAre("LAVA1", "LAVA2", "LAVA3"));
    EXPECT_THAT(surveyed({base_pictures(), add_on}),
                ElementsAre(ContainsRegex("^1: animations.*: LAVA3-LAVA1 WALL-GONE$")));
}

TEST(Switches, PairAnyTwoTexturesThatAreThere) {
    const auto pair = [](const char* off, const char* on) {
        return lump_name(off) + '\0' + lump_name(on) + '\0' + words({1});
    };
    const Wad wad = stack_of({base_pictures(),
                              {{"TEXTURE1", texture_lump("LIT", 1, 1, {{0, 0, 0}})},
                               {"TEXTURE2", texture_lump("SW1LONE", 1, 1, {{0, 0, 0}})},
                               {"SWITCHES", pair("LIT", "GONE") + pair("WALL", "LIT")}}});
    const Graphics graphics{wad};
    EXPECT_EQ(graphics.switch_partner("WALL"), "LIT");
    EXPECT_EQ(graphics.switch_partner("LIT"), "WALL");
    EXPECT_EQ(graphics.switch_partner("SW1LONE"), "");
}

TEST(Survey, NamesEachKindOfThingThatIsNotApplied) {
    const std::string ogg = "OggS" + std::string(600, 'x');
    EXPECT_THAT(surveyed({{{"DECORATE", "a"},
                           {"SNDINFO", "b"},
                           {"DECORATE", "c"},
                           {"D_E1M1", ogg},
                           {"DSOOF", ogg},
                           {"DSSTUB", "none"},
                           {"PNAMES", patch_names_lump({"GONE"})},
                           {"TEXTURE1", texture_lump("HOLE", 1, 1, {{0, 0, 0}})},
                           {"DEHACKED",
                            "Doom version = 21\nThing 1 (Player)\nSpeed = 9\n\nAmmo 0\nMax ammo "
                            "= 1\nand more\n"}}}),
                ElementsAre(ContainsRegex("other ports.*: DECORATE SNDINFO$"),
                            ContainsRegex("sounds and music.*: DSOOF D_E1M1$"),
                            ContainsRegex("lack a patch: HOLE$"),
                            HasSubstr("DeHackEd line 7 skipped: it is no heading")));
    EXPECT_THAT(surveyed({{{"DEHACKED", "Frame 185\nSprite subnumber = 32773\n"}}}), ElementsAre());
}

TEST(WadLimits, EachIsStatedWhenItRefuses) {
    const Scratch scratch;
    const auto sparse = [&](const std::string& start, std::uintmax_t size) {
        const std::string path = scratch.write("big.wad", start);
        std::filesystem::resize_file(path, size);
        return error_from([&] {
            Wad wad;
            wad.add(path);
            return Graphics{wad}.has("") || Dehacked{wad}.text("").empty();
        });
    };
    const auto one_lump = [](const char* name, int megabytes) {
        return "PWAD" + words({1, 0, 12, 0, 28, 0, 0, 16 * megabytes}) + lump_name(name);
    };
    EXPECT_THAT(sparse(wad_of({}), (1U << 30U) + 1),
                HasSubstr("big.wad: larger than the limit of 1 GB"));
    EXPECT_THAT(sparse("PWAD" + words({0, 4, 12, 0}), 1U << 23U), HasSubstr("together is 250000"));
    EXPECT_THAT(sparse(one_lump("ANIMATED", 65), 1U << 27U), HasSubstr("over the limit of 64 MB"));
    EXPECT_THAT(sparse(one_lump("DEHACKED", 9), 1U << 24U), HasSubstr("over the limit of 8 MB"));
}

} // namespace
} // namespace doom
