// Which IWAD is played, when the player owns several.

#include "harness/menu_keys.hpp"
#include "harness/snapshot.hpp"
#include "plugins/modes/doom/wad/look_alikes.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Both phases of Freedoom are installed for the whole system, and the home folder is the current
/// one.
class OwnedGames : public testing::Test {
protected:
    OwnedGames() {
        home.write("games/doom/freedoom1.wad", look_alike::freedoom1());
        home.write("games/doom/freedoom2.wad", look_alike::freedoom2());
    }

    static std::string played(const Arguments& arguments = {}) {
        return Playground{arguments}.session().game_name();
    }

    std::string played_under(const Lumps& add_on, const std::string& warp = "") {
        return played({{"file", home.write("addon.wad", wad_of(add_on))}, {"warp", warp}});
    }

    void buy(const std::string& file, const std::string& bytes) {
        home.write(".steam/root/steamapps/common/Ultimate Doom/base/" + file, bytes);
    }

    Scratch home;
    ScopedVariables folders = only_wads_in(home.path());
};

TEST_F(OwnedGames, IdsArePreferredToFreedoomWhereverTheyAre) {
    buy("chex.wad", look_alike::chex());
    EXPECT_EQ(played(), "Freedoom: Phase 1");
    buy("DOOM1.WAD", look_alike::shareware());
    EXPECT_EQ(played(), "Doom (shareware)");
    buy("TNT.WAD", look_alike::tnt());
    EXPECT_EQ(played(), "TNT: Evilution");
    buy("PLUTONIA.WAD", look_alike::plutonia());
    EXPECT_EQ(played(), "The Plutonia Experiment");
    home.write("games/doom/doom2.wad", look_alike::doom2());
    EXPECT_EQ(played(), "Doom II");
    buy("DOOM.WAD", look_alike::ultimate_doom());
    EXPECT_EQ(played(), "The Ultimate Doom");
}

TEST_F(OwnedGames, OneInTheCurrentFolderIsFoundAndComesBeforeItsCopies) {
    buy("DOOM2.WAD", look_alike::doom2());
    const Scratch here;
    here.write("Doom2.wad", look_alike::doom2_bfg());
    const ScopedVariables current{{{"PWD", here.path()}}};
    EXPECT_EQ(played(), "Doom II (BFG Edition)");
}

TEST_F(OwnedGames, AStrayFileWithAnIwadsNameIsPassedOver) {
    home.write("doom.wad", "not downloaded yet");
    home.write("doom2.wad", wad_of(two_rooms("MAP01")));
    EXPECT_EQ(played(), "Freedoom: Phase 1");
}

TEST_F(OwnedGames, AnAddOnGetsIdsEvenWithLumpsThatOnlyFreedoomHas) {
    buy("DOOM2.WAD", look_alike::doom2());
    const Lumps extras{{"DEHACKED", ""}, {"CAMO1", ""}};
    EXPECT_EQ(played_under(look_alike::joined(two_rooms("MAP01"), extras)), "Doom II");
    EXPECT_EQ(played_under(extras), "Doom II");
    EXPECT_EQ(played_under(two_rooms("E1M1")), "Freedoom: Phase 1");
    EXPECT_EQ(played_under({{"D_E1M1", ""}}), "Freedoom: Phase 1");
}

TEST_F(OwnedGames, AnAddOnGetsFreedoomRatherThanSharewareWhichLacksMonsters) {
    buy("DOOM1.WAD", look_alike::shareware());
    EXPECT_EQ(played_under(two_rooms("E1M1")), "Freedoom: Phase 1");
}

TEST_F(OwnedGames, AnAddOnGetsTheOneThatHasItsTexturesOrTheirPatches) {
    buy("DOOM2.WAD", look_alike::doom2());
    const Lumps step{{"PNAMES", patch_names_lump({"CAMO1"})},
                     {"TEXTURE2", texture_lump("STEP", 4, 4, {{0, 0, 0}})}};
    buy("PLUTONIA.WAD",
        wad_of(look_alike::joined(look_alike::game(two_rooms("MAP01"), "CAMO1"), step), "IWAD"));
    const Lumps map = two_rooms("MAP01"); // which has a wall of STEP
    EXPECT_EQ(played_under(map), "The Plutonia Experiment");

    const Lumps with_texture = look_alike::joined(map, step);
    EXPECT_EQ(played_under(with_texture), "The Plutonia Experiment");
    EXPECT_EQ(played_under(look_alike::joined(with_texture, {{"CAMO1", patch_lump({"a"})}})),
              "Doom II");
}

TEST_F(OwnedGames, WarpPicksOneThatHasTheMapWithOrWithoutAnAddOn) {
    EXPECT_EQ(played_under({{"NOTES", ""}}, "MAP01"), "Freedoom: Phase 2");
    EXPECT_EQ(played_under({{"D_RUNNIN", ""}}, "e2m1"), "Freedoom: Phase 1");
    EXPECT_EQ(played({{"warp", "7"}}), "Freedoom: Phase 2");
    const Lumps for_both = look_alike::joined(two_rooms("E1M1"), two_rooms("MAP01"));
    EXPECT_EQ(played_under(for_both, "MAP01"), "Freedoom: Phase 2");
}

TEST_F(OwnedGames, OnesThatStartWithPwadAreWholeGames) {
    const auto bare = [&](const std::string& name, const std::string& bytes) {
        return played({{"wad", home.write("mine/" + name, bytes)}});
    };
    EXPECT_EQ(bare("DOOM.WAD", look_alike::doom_bfg()), "Doom (BFG Edition)");
    EXPECT_EQ(bare("renamed.wad", look_alike::doom2_bfg()), "Doom II (BFG Edition)");
    EXPECT_EQ(bare("chex.wad", look_alike::chex()), "Chex Quest");
    EXPECT_EQ(bare("megawad.wad", wad_of(look_alike::game(look_alike::numbered_maps(33)))),
              "Freedoom: Phase 2")
        << "an add-on may have a palette, textures, flats and sprites too";
}

TEST_F(OwnedGames, TheTitleMenuNamesEachOnceAndRemembersTheChoice) {
    buy("DOOM2.WAD", look_alike::doom2());
    buy("TNT.WAD", look_alike::tnt());
    buy("doom.wad", "damaged");
    home.write("games/doom/tnt.wad", look_alike::tnt());
    Playground game{Arguments{}};
    EXPECT_THAT(words_on_screen(game), HasSubstr("Load Game Doom II Mods Options"));
    choose(game, {"Game"});
    EXPECT_THAT(words_on_screen(game),
                HasSubstr("> Doom II playing TNT: Evilution Freedoom: Phase 1 Freedoom: Phase 2"));
    EXPECT_EQ(choose(game, {"Doom II"}), AGD_MODE_RUNNING);
    EXPECT_EQ(choose(game, {"Game", "TNT"}), AGD_MODE_QUIT);
    EXPECT_THAT(game.plugin_host().folder().read("config.toml"),
                HasSubstr(home.path("games/doom/tnt.wad")));
}

TEST_F(OwnedGames, TheChoiceGivesWayToFlagsScriptsAndAddOnsWithMaps) {
    buy("DOOM2.WAD", look_alike::doom2());
    const auto with_choice = [&](Arguments arguments) {
        arguments.emplace_back("set",
                               "plugin.doom.iwad=" + home.write("far/away.wad", look_alike::tnt()));
        return played(arguments);
    };
    EXPECT_EQ(with_choice({}), "TNT: Evilution");
    EXPECT_EQ(with_choice({{"file", home.write("songs.wad", wad_of({{"D_RUNNIN", ""}}))}}),
              "TNT: Evilution");
    EXPECT_EQ(with_choice({{"iwad", "freedoom2"}}), "Freedoom: Phase 2");
    EXPECT_EQ(with_choice({{"warp", "E1M1"}}), "Freedoom: Phase 1");
    EXPECT_EQ(with_choice({{"replay", ""}}), "Doom II");
    EXPECT_EQ(with_choice({{"file", home.write("map.wad", wad_of(two_rooms("MAP01")))}}),
              "Doom II");
    EXPECT_EQ(played({{"set", "plugin.doom.iwad=" + home.path("uninstalled.wad")}}), "Doom II");
}

TEST_F(OwnedGames, NoChoiceIsOfferedWithOneGameOrOneNamedByAFlag) {
    const auto title = [](const Arguments& arguments) {
        Playground game{arguments};
        return words_on_screen(game);
    };
    EXPECT_THAT(title({{"iwad", "freedoom1"}}), HasSubstr("Load Mods Options"));
    std::filesystem::remove(home.path("games/doom/freedoom1.wad"));
    home.write("freedoom2.wad", look_alike::freedoom2());
    EXPECT_THAT(title({}), HasSubstr("Load Mods Options"));
}

TEST_F(OwnedGames, TheTitleStillFitsTheSmallestScreen) {
    Playground game{Arguments{}};
    game.session().save(2, "");
    press(game, "escape");
    EXPECT_THAT((Snapshot{game, agd::smallest_screen}.text()),
                AllOf(HasSubstr("Continue"), HasSubstr("Freedoom: Phase 1"), HasSubstr("Quit"),
                      Not(HasSubstr("v v v"))));
}

} // namespace
} // namespace harness
