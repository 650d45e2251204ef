// What the table of known WADs gives to look-alikes of id's: names, times, skies and repairs.

#include "harness/menu_keys.hpp"
#include "plugins/modes/doom/wad/look_alikes.hpp"
#include "plugins/modes/doom/wad/stacks.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

class PublishedWad : public testing::Test {
protected:
    using File = std::pair<std::string, std::string>; ///< its name and its bytes

    Playground play(const File& iwad, const File& add_on = {}, const std::string& map = "") {
        Arguments arguments{{"iwad", scratch.write(iwad.first, iwad.second)}, {"warp", map}};
        if (!add_on.first.empty()) {
            arguments.emplace_back("file", scratch.write(add_on.first, add_on.second));
        }
        return Playground{arguments};
    }

    /// "Hangar 30", with 0 for no par time.
    static std::string facts(Playground&& game, const std::string& map) {
        const Campaign& campaign = game.game().content().campaign;
        return fmt::format("{} {}", campaign.title(map), campaign.par_seconds(map).value_or(0));
    }

    Scratch scratch;
    File doom{"doom.wad", look_alike::ultimate_doom()};
    File doom2{"doom2.wad", look_alike::doom2()};
    File nerve{"NERVE.WAD", wad_of(look_alike::numbered_maps(9))};
};

TEST_F(PublishedWad, HasItsOwnLevelNamesAndParTimes) {
    EXPECT_EQ(facts(play(doom), "E1M1"), "Hangar 30");
    EXPECT_EQ(facts(play(doom), "E4M6"), "Against Thee Wickedly 390");
    EXPECT_EQ(facts(play({"doom1.wad", look_alike::shareware()}), "E1M9"), "Military Base 165");
    EXPECT_EQ(facts(play(doom2), "MAP17"), "Tenements 420");
    EXPECT_EQ(facts(play(doom2), "MAP31"), "Wolfenstein 120");
    EXPECT_EQ(facts(play({"doom2.wad", look_alike::doom2_bfg()}), "MAP31"), "IDKFA 120");
    EXPECT_EQ(facts(play({"doom2.wad", look_alike::doom2_bfg()}), "MAP33"), "Betray 0");
    EXPECT_EQ(facts(play({"tnt.wad", look_alike::tnt()}), "MAP02"), "Human BBQ 90");
    EXPECT_EQ(facts(play({"plutonia.wad", look_alike::plutonia()}), "MAP32"), "Go 2 It 30");
    EXPECT_EQ(facts(play({"chex.wad", look_alike::chex()}), "E1M4"), "Arboretum 200");
    EXPECT_EQ(facts(play(doom2, nerve), "MAP05"), "Vivisection 210");
    EXPECT_EQ(facts(play(doom, {"SIGIL_v1_21.wad", wad_of(look_alike::episodes(5, 5))}), "E5M2"),
              "Sheol 150");
    EXPECT_EQ(facts(play(doom, {"sigil2.wad", wad_of(look_alike::episodes(6, 6))}), "E6M1"),
              "Cursed Darkness 480");
}

TEST_F(PublishedWad, IsKnownUnderAnotherNameButAGameBuiltOnItIsNot) {
    EXPECT_EQ(facts(play({"mine.wad", look_alike::tnt()}), "MAP01"), "System Control 30");
    EXPECT_EQ(facts(play({"doom2.wad", look_alike::freedoom2()}), "MAP01"), " 0");
    const std::string conversion = look_alike::iwad(look_alike::numbered_maps(2), "DEHACKED");
    EXPECT_EQ(facts(play({"conversion.wad", conversion}), "MAP01"), " 0");
}

TEST_F(PublishedWad, LendsNoNameOrTimeToAnAddOnsMap) {
    const File add_on{"megawad.wad", nerve.second};
    EXPECT_EQ(facts(play(doom2, add_on), "MAP01"), " 0");
    EXPECT_EQ(facts(play(doom2, add_on), "MAP10"), "Refueling Base 90");
}

TEST_F(PublishedWad, GivesWayToDehacked) {
    const File patch{"patch.wad",
                     wad_of({{"DEHACKED", "[STRINGS]\nHUSTR_1 = Porch\n[PARS]\npar 2 7\n"}})};
    EXPECT_EQ(facts(play(doom2, patch), "MAP01"), "Porch 30");
    EXPECT_EQ(facts(play(doom2, patch), "MAP02"), "Underhalls 7");
}

TEST_F(PublishedWad, AKnownAddOnIsOfferedByItsName) {
    Playground game = play(doom2, nerve);
    choose(game, {"New game"});
    EXPECT_THAT(words_on_screen(game),
                testing::AllOf(testing::HasSubstr("> No Rest for the Living"),
                               testing::Not(testing::HasSubstr("The Earth Base"))));
}

TEST_F(PublishedWad, AnEpisodeIsOfferedByItsOwnName) {
    const auto offered = [](Playground&& game) {
        choose(game, {"New game"});
        return words_on_screen(game);
    };
    EXPECT_THAT(offered(play(doom, {"sigil.wad", wad_of(look_alike::episodes(5, 5))})),
                testing::AllOf(testing::HasSubstr("Episode 1 Knee-Deep in the Dead"),
                               testing::HasSubstr("Episode 4 Thy Flesh Consumed"),
                               testing::HasSubstr("Episode 5 SIGIL")));
    EXPECT_THAT(offered(play(doom2)), testing::HasSubstr("Hell on Earth"));
    EXPECT_THAT(offered(play({"tnt.wad", look_alike::tnt()})),
                testing::HasSubstr("TNT: Evilution"));
}

TEST_F(PublishedWad, NoRestForTheLivingHasHellsSkyFromMap04ToMap08) {
    Playground game = play(doom2, nerve);
    const MapCatalog& map_catalog = game.game().content().map_catalog;
    std::string skies;
    for (int number = 1; number <= 9; ++number) {
        skies +=
            map_catalog.load(map_catalog.source_of(fmt::format("MAP{:02}", number))).sky.back();
    }
    EXPECT_EQ(skies, "111333331");
}

TEST_F(PublishedWad, ALaterEpisodeHasTheSkyThatItBringsOrElseHells) {
    const auto sky_of = [&](const std::string& map, const char* texture) {
        const Lumps lumps = look_alike::joined(
            two_rooms(map), {{"TEXTURE1", texture_lump("SKY3", 4, 4, {{0, 0, 0}})},
                             {"TEXTURE2", texture_lump(texture, 4, 4, {{0, 0, 0}})}});
        return play(doom, {"episode.wad", wad_of(lumps)}, map).world().map.sky;
    };
    EXPECT_EQ(sky_of("E5M1", "SKY5"), "SKY5");
    EXPECT_EQ(sky_of("E5M1", "SKY5_ZD"), "SKY5_ZD");
    EXPECT_EQ(sky_of("E6M9", "SKY6"), "SKY6");
    EXPECT_EQ(sky_of("E6M1", "SKY5"), "SKY3");
}

TEST_F(PublishedWad, TntsMap31HasItsYellowKeyInSinglePlayer) {
    Lumps map31 = two_rooms("MAP31");
    std::string& things = lump_in(map31, "THINGS");
    while (things.size() < std::size_t{470} * 10) {
        things += words({448, 128, 0, 3001, 7 | Thing::multiplayer});
    }
    things += words({448, 64, 0, 6, 7 | Thing::multiplayer});
    const Lumps maps = look_alike::joined(look_alike::numbered_maps(30), map31);

    Playground tnt = play({"tnt.wad", look_alike::iwad(maps, "REDTNT2")}, {}, "MAP31");
    EXPECT_TRUE(tnt.find("yellow_card"));
    EXPECT_FALSE(tnt.find("imp"));
    EXPECT_FALSE(play({"doom2.wad", look_alike::iwad(maps)}, {}, "MAP31").find("yellow_card"));
    EXPECT_FALSE(play({"tnt.wad", look_alike::tnt()}, {"own.wad", wad_of(map31)}, "MAP31")
                     .find("yellow_card"));
    EXPECT_EQ(play({"tnt.wad", look_alike::tnt()}, {}, "MAP31").world().map.things.size(), 2U);
}

TEST(PatchOffsets, AnUpwardOneThatAllPatchesShareIsIgnoredAsInDoom) {
    const auto picture = [](const char* name, const std::vector<PatchPlace>& patches) {
        const Wad wad =
            stack_of({{{"PNAMES", patch_names_lump({"PATCH"})},
                       {"TEXTURE1", texture_lump(name, 2, 9, patches)},
                       {"PATCH", patch_lump({"a", "b", "c", "d", "e", "f", "g", "h", "i"})}}});
        std::string columns(18, '?');
        const auto rows = rows_of(Graphics{wad}.texture(name));
        for (std::size_t y = 0; y < rows.size(); ++y) {
            columns[y] = rows[y][0];
            columns[9 + y] = rows[y][1];
        }
        return columns;
    };
    EXPECT_EQ(picture("SKY1", {{0, -8, 0}}), "abcdefghi         ");
    EXPECT_EQ(picture("BIGDOOR7", {{0, -4, 0}, {1, -4, 0}}), "abcdefghiabcdefghi");
    EXPECT_EQ(picture("COLLAGE", {{0, -4, 0}, {1, 2, 0}}), "efghi      abcdefg");
}

TEST(KnownWadsTable, AMistakeIsToldWithItsLine) {
    const auto complaint = [](const std::string& more) {
        const support::Record table{
            {"known.toml", "[a]\nname = 'A'\nfiles = 'a.wad'\nlumps = 'MAP01'\n" + more}};
        return error_from([&] { read_known_wads(table); });
    };
    EXPECT_EQ(complaint(""), "");
    EXPECT_THAT(complaint("like = 'a'\n"), testing::StartsWith("known.toml:5: a.like"));
    EXPECT_THAT(complaint("maps.MAP01.parr = 3\n"),
                testing::StartsWith("known.toml:5: MAP01.parr"));
}

} // namespace
} // namespace doom
