// WAD files: finding them, their directory, and the pictures and sounds in them.

#include "harness/plugin_host.hpp"
#include "plugins/modes/doom/wad/stacks.hpp"
#include "wad/search.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using namespace harness;
using testing::ElementsAre;
using testing::HasSubstr;

std::string refusal(std::string_view bytes) {
    const Scratch scratch;
    return error_from([&] { Wad{}.add(scratch.write("bad.wad", bytes)); });
}

std::optional<Image> decoded(const std::string& patch) {
    const Wad wad = stack_of({{{"PATCH", patch}}});
    return Graphics{wad}.patch(*wad.find("PATCH"));
}

TEST(Wad, FindsLumpsByTheirNamesInUpperCase) {
    const Wad wad = stack_of({{{"eightchr", "full"}, {"MARKER", ""}}});
    EXPECT_EQ(contents(wad, "EIGHTCHR"), "full");
    EXPECT_EQ(contents(wad, "MARKER"), "");
    EXPECT_EQ(wad.find("ABSENT"), nullptr);
}

TEST(Wad, TheLastLumpOfANameWins) {
    const Wad wad = stack_of({{{"A", "old"}, {"B", "kept"}}, {{"A", "new"}, {"A", "newest"}}});
    EXPECT_EQ(contents(wad, "A"), "newest");
    EXPECT_EQ(contents(wad, "B"), "kept");
}

TEST(Wad, FlatsAndSpritesHaveNamesOfTheirOwn) {
    const Wad wad =
        stack_of({{{"F_START", ""}, {"STEP1", "flat"}, {"F_END", ""}, {"STEP1", "patch"}},
                  {{"SS_START", ""}, {"STEP1", "sprite"}, {"S_END", ""}},
                  {{"AFTER", "global"}}});
    EXPECT_EQ(contents(wad, "STEP1"), "patch");
    EXPECT_EQ(contents(wad, "STEP1", Lump::Namespace::flats), "flat");
    EXPECT_EQ(contents(wad, "STEP1", Lump::Namespace::sprites), "sprite");
    EXPECT_EQ(contents(wad, "AFTER"), "global");
}

TEST(Wad, SaysWhatAFileIsIfItIsNoWad) {
    EXPECT_THAT(refusal(""), HasSubstr("bad.wad: the file is empty"));
    EXPECT_THAT(refusal("PK\x03\x04"), HasSubstr("bad.wad: this is a ZIP"));
    EXPECT_THAT(refusal("7z\xBC\xAF"), HasSubstr("bad.wad: this is a 7z"));
    EXPECT_EQ(refusal("Patch File for DeHackEd"), "") << "a patch is loaded, whatever its name";
    EXPECT_THAT(refusal("<html>Not found</html>"), HasSubstr("bad.wad: not a WAD"));
    const Scratch scratch;
    EXPECT_THAT(error_from([&] { Wad{}.add(scratch.path("gone.wad")); }),
                HasSubstr("gone.wad: cannot open it"));
    EXPECT_THAT(error_from([&] { Wad{}.add(scratch.path()); }), HasSubstr("cannot open it"));
}

TEST(Wad, RefusesAFileCutOffAtAnyLength) {
    const std::string whole = wad_of({{"A", "one"}, {"B", "two"}});
    for (std::size_t length = 4; length < whole.size(); ++length) {
        EXPECT_THAT(refusal(whole.substr(0, length)), HasSubstr("bad.wad: the WAD is truncated"));
    }
    EXPECT_EQ(refusal(whole), "");
}

TEST(Wad, NamesALumpThatRunsPastTheEndAndLeavesItOut) {
    std::string bytes = wad_of({{"LONG", "data"}});
    bytes.replace(bytes.size() - 12, 4, words({-1, -1}));
    const Scratch scratch;
    Wad wad;
    wad.add(scratch.write("bad.wad", bytes));
    EXPECT_EQ(wad.find("LONG"), nullptr);
    EXPECT_THAT(wad.flaws_of(0), ElementsAre(testing::ContainsRegex("past the end.*: LONG$")));
}

TEST(Wad, NoticesAFileThatShrinksWhileInUse) {
    const Scratch scratch;
    Wad wad;
    wad.add(scratch.write("a.wad", wad_of({{"A", "data"}})));
    scratch.write("a.wad", "");
    EXPECT_THAT(error_from([&] { return wad.read("A"); }), HasSubstr("a.wad: cannot read lump A"));
}

TEST(Patch, KeepsItsHolesAndItsOrigin) {
    const std::vector<std::string> rows{"ab ", " c ", "d  ", "ef "};
    const Image image = decoded(patch_lump(rows, 2, -3)).value_or(Image{});
    EXPECT_EQ(rows_of(image), rows);
    EXPECT_EQ(image.origin_x, 2);
    EXPECT_EQ(image.origin_y, -3);
}

TEST(Patch, ATallOneCountsFromThePostBefore) {
    const auto post = [](char top, char pixel) { return std::string{top, 1, 0, pixel, 0}; };
    const auto rows =
        rows_of(decoded(words({1, 300, 0, 0, 12, 0}) + post('\xFE', 'a') + post(40, 'b') + '\xFF'));
    EXPECT_EQ(rows.at(254), "a");
    EXPECT_EQ(rows.at(294), "b");
}

TEST(Patch, APostIsCutOffAtTheBottom) {
    EXPECT_THAT(rows_of(decoded(patch_lump({"a ", "b ", "c "}).replace(2, 2, words({2})))),
                ElementsAre("a ", "b "));
}

TEST(Patch, AnotherFormatGivesNothing) {
    EXPECT_FALSE(decoded(""));
    EXPECT_FALSE(decoded("\x89PNG\r\n\x1A\n and so on"));
    EXPECT_FALSE(decoded(words({64, 64, 0, 0})));
}

TEST(Texture, LaysItsPatchesInOrderAndClipsThem) {
    const Wad wad = stack_of({{
        {"PNAMES", patch_names_lump({"back", "FRONT", "MISSING"})},
        {"TEXTURE1", texture_lump("WALL", 4, 2, {{-1, 0, 0}, {1, 1, 1}, {0, 0, 2}, {0, 0, 9}})},
        {"BACK", patch_lump({"abcd", "efgh"})},
        {"FRONT", patch_lump({"X YZ", "WWWW"})},
    }});
    EXPECT_THAT(rows_of(Graphics{wad}.texture("WALL")), ElementsAre("bcd ", "fXhY"));
    EXPECT_FALSE(Graphics{wad}.texture("OTHER"));
}

TEST(Texture, MayUseASpriteAsAPatch) {
    const Wad wad = stack_of({{{"PNAMES", patch_names_lump({"BON1A0"})},
                               {"TEXTURE2", texture_lump("WALL", 1, 1, {{0, 0, 0}})},
                               {"S_START", ""},
                               {"BON1A0", patch_lump({"s"})}}});
    EXPECT_THAT(rows_of(Graphics{wad}.texture("WALL")), ElementsAre("s"));
}

TEST(Texture, AnAddOnsListDoesNotScrambleTheGames) {
    const auto file = [](const std::string& name, const std::string& pixel) {
        return Lumps{{"TEXTURE1", texture_lump(name, 1, 1, {{0, 0, 0}})},
                     {"PNAMES", patch_names_lump({name})},
                     {name, patch_lump({pixel})}};
    };
    const Wad wad = stack_of({file("OLD", "o"), file("NEW", "n")});
    EXPECT_THAT(rows_of(Graphics{wad}.texture("OLD")), ElementsAre("o"));
    EXPECT_THAT(rows_of(Graphics{wad}.texture("NEW")), ElementsAre("n"));
}

TEST(Flat, IsReadRowByRowAndMustBeWhole) {
    const std::string pixels = std::string(4096, '.').replace(64 + 2, 1, "x");
    const Wad wad = stack_of({{{"FF_START", ""}, {"WHOLE", pixels}, {"SHORT", pixels.substr(1)}}});
    EXPECT_EQ(rows_of(Graphics{wad}.flat("WHOLE")).at(1), "..x" + std::string(61, '.'));
    EXPECT_FALSE(Graphics{wad}.flat("SHORT"));
}

TEST(Sprite, ASecondFrameInTheNameIsTheMirrorImage) {
    const Wad wad =
        stack_of({{{"S_START", ""}, {"TROOA1", "."}, {"TROOA2A8", "."}, {"TROOB0", "."}}});
    const Graphics graphics{wad};
    const auto view = [&](const char* frame, int side) {
        const SpriteRotation found = graphics.sprite_frame(frame)->at(side);
        return found.lump->name + (found.mirrored ? " mirrored" : "");
    };
    EXPECT_EQ(view("TROOA", 0), "TROOA1");
    EXPECT_EQ(view("TROOA", 1), "TROOA2A8");
    EXPECT_EQ(view("TROOA", 7), "TROOA2A8 mirrored");
    EXPECT_EQ(view("TROOA", 4), "TROOA1") << "a missing side borrows another";
    EXPECT_EQ(view("TROOB", 5), "TROOB0");
    EXPECT_EQ(graphics.sprite_frame("TROOC"), nullptr);
}

TEST(WadSearch, LooksWhereTheEnvironmentSaysInOrder) {
    const ScopedVariables variables{{{"DOOMWADDIR", "/dir"},
                                     {"DOOMWADPATH", "/a::/b"},
                                     {"XDG_DATA_HOME", ""},
                                     {"HOME", "/me"},
                                     {"WSL_DISTRO_NAME", ""},
                                     {"XDG_DATA_DIRS", "/all"}}};
    EXPECT_THAT(wad_folders(),
                ElementsAre(".", "/dir", "/a", "/b", "/me/.local/share/games/doom",
                            "/me/.local/share/doom", "/all/games/doom", "/all/doom"));
}

TEST(WadSearch, ListsIwadsByRankAndThenByFolderInAnyCase) {
    const Scratch scratch;
    scratch.write("first/DOOM2.WAD", "");
    scratch.write("first/doom.wad/is_a_folder", "");
    scratch.write("second/doom.wad", "");
    scratch.write("second/doom2.wad", "");
    scratch.write("second/nerve.wad", "");
    scratch.write("first/FreeDoom1.Wad", "");
    std::filesystem::create_symlink("FreeDoom1.Wad", scratch.path("first/doomu.wad"));
    const auto known = read_known_wads(
        support::Record{support::read_text(AGDOOM_SOURCE_DIR "/assets/doom/known_wads.toml")});
    const std::vector<std::filesystem::path> folders{scratch.path("none"), scratch.path("first"),
                                                     scratch.path("second")};
    EXPECT_THAT(find_iwads(folders, known),
                ElementsAre(scratch.path("second/doom.wad"), scratch.path("first/DOOM2.WAD"),
                            scratch.path("second/doom2.wad"), scratch.path("first/FreeDoom1.Wad"),
                            scratch.path("first/doomu.wad")));
    EXPECT_THAT(find_iwads(std::span{folders}.first(1), known), ElementsAre());
}

TEST(WadSearch, FindsABareNameWithOrWithoutItsEnding) {
    const Scratch scratch;
    const std::string path = scratch.write("SIGIL.WAD", "");
    const std::vector<std::filesystem::path> folders{scratch.path()};
    EXPECT_EQ(locate_wad("sigil.wad", folders), path);
    EXPECT_EQ(locate_wad("Sigil", folders), path);
    EXPECT_EQ(locate_wad("./sigil.wad", folders), "./sigil.wad");
    EXPECT_EQ(locate_wad("other", folders), "other");
}

TEST(WadSearch, IsNotMisledByAFolderOfTheSameName) {
    const Scratch scratch;
    scratch.write("doom2/readme", "");
    const std::string path = scratch.write("wads/doom2.wad", "");
    const std::vector<std::filesystem::path> folders{scratch.path("wads")};
    const auto home = std::filesystem::current_path();
    std::filesystem::current_path(scratch.path());
    EXPECT_EQ(locate_wad("doom2", folders), path);
    std::filesystem::current_path(home);
}

} // namespace
} // namespace doom
