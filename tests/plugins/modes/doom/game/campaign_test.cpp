// The way through a whole game, in WADs with the maps of each of id's, and what DEHACKED says.

#include "harness/freedoom.hpp"
#include "harness/menu_keys.hpp"
#include "harness/snapshot.hpp"
#include "harness/wad_builder.hpp"
#include "plugins/modes/doom/wad/look_alikes.hpp"
#include "systems/actors.hpp"
#include "systems/combat/damage.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

namespace doom {
namespace {

using harness::Arguments;
using harness::Lumps;
using harness::Playground;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Phase = Game::Phase;

/// A game's lumps but for its maps, and then those of so many episodes, or of Doom II.
Lumps game_with(int episodes, int numbered_maps = 0) {
    Lumps lumps = harness::tiny_game();
    lumps.resize(lumps.size() - harness::two_rooms("").size());
    for (int i = 0; i < 9 * episodes + numbered_maps; ++i) {
        const Lumps map =
            harness::two_rooms(episodes > 0 ? fmt::format("E{}M{}", i / 9 + 1, i % 9 + 1)
                                            : fmt::format("MAP{:02}", i + 1));
        lumps.insert(lumps.end(), map.begin(), map.end());
    }
    return lumps;
}

void leave(Playground& game, Exit exit = Exit::normal) {
    game.world().exit = exit;
    game.play("30|1 use");
}

class WholeGame : public testing::Test {
protected:
    Playground start(const Lumps& lumps, const std::string& map, Arguments arguments = {}) {
        arguments.emplace_back("iwad", scratch.write("game.wad", harness::wad_of(lumps, "IWAD")));
        arguments.emplace_back("warp", map);
        return Playground{arguments};
    }

    /// The maps and the stories from a map to the title, taking the secret exits of some.
    std::string route(const Lumps& lumps, const std::string& first,
                      const std::set<std::string>& secrets = {}, const Arguments& arguments = {}) {
        Playground game = start(lumps, first, arguments);
        std::string route;
        for (int i = 0; i < 50 && !game.session().is_at_title(); ++i) {
            const std::string map = game.world().map.name;
            route += map.substr(map.starts_with("MAP") ? 3 : 0) + ' ';
            leave(game, secrets.contains(map) ? Exit::secret : Exit::normal);
            if (game.game().phase() == Phase::story) {
                route += game.game().next_level().story + ' ';
                game.play("300|1 use");
            }
        }
        return route;
    }

    static Lumps patched(Lumps lumps, const std::string& dehacked) {
        lumps.emplace_back("DEHACKED", dehacked);
        return lumps;
    }

    harness::Scratch scratch;
};

TEST_F(WholeGame, SharewareEndsAfterItsOneEpisode) {
    EXPECT_EQ(route(game_with(1), "E1M1"), "E1M1 E1M2 E1M3 E1M4 E1M5 E1M6 E1M7 E1M8 E1TEXT ");
}

TEST_F(WholeGame, EachEpisodesSecretLevelLeadsBackToItsOwnPlace) {
    EXPECT_EQ(route(game_with(4), "E1M3", {"E1M3", "E2M5", "E3M6", "E4M2"}),
              "E1M3 E1M9 E1M4 E1M5 E1M6 E1M7 E1M8 E1TEXT "
              "E2M1 E2M2 E2M3 E2M4 E2M5 E2M9 E2M6 E2M7 E2M8 E2TEXT "
              "E3M1 E3M2 E3M3 E3M4 E3M5 E3M6 E3M9 E3M7 E3M8 E3TEXT "
              "E4M1 E4M2 E4M9 E4M3 E4M4 E4M5 E4M6 E4M7 E4M8 E4TEXT ");
}

TEST_F(WholeGame, DoomTwoTellsItsStoriesAndEndsAtMap30) {
    EXPECT_EQ(route(game_with(0, 32), "MAP01"),
              "01 02 03 04 05 06 C1TEXT 07 08 09 10 11 C2TEXT 12 13 14 15 16 17 18 19 20 C3TEXT "
              "21 22 23 24 25 26 27 28 29 30 C4TEXT ");
}

TEST_F(WholeGame, DoomTwosSecretLevelsLeadBackToMap16) {
    using testing::StartsWith;
    EXPECT_THAT(route(game_with(0, 32), "MAP15", {"MAP15"}), StartsWith("15 C5TEXT 31 16 "));
    EXPECT_THAT(route(game_with(0, 32), "MAP15", {"MAP15", "MAP31"}),
                StartsWith("15 C5TEXT 31 C6TEXT 32 16 "));
}

TEST_F(WholeGame, ASecretExitToAMapThatIsNotThereIsAPlainOne) {
    EXPECT_EQ(route(game_with(0, 17), "MAP14", {"MAP14", "MAP15"}), "14 15 16 17 ");
}

TEST_F(WholeGame, EpisodesFiveAndSixHaveTheirOwnSecretRoutesAndEndings) {
    const auto add_on = [&](int episode) {
        const Lumps maps = harness::look_alike::episodes(episode, episode);
        return Arguments{{"file", scratch.write("episode.wad", harness::wad_of(maps))}};
    };
    EXPECT_EQ(route(game_with(4), "E5M5", {"E5M6"}, add_on(5)), "E5M5 E5M6 E5M9 E5M7 E5M8 E5TEXT ");
    EXPECT_EQ(route(game_with(4), "E6M3", {"E6M3"}, add_on(6)),
              "E6M3 E6M9 E6M4 E6M5 E6M6 E6M7 E6M8 E6TEXT ");
}

TEST_F(WholeGame, WalkingOverTheExitOfE5M9LeadsToE5M7) {
    Lumps maps = harness::look_alike::episodes(5, 5);
    std::string& lines = std::ranges::find(maps, "E5M9", &Lumps::value_type::first)[2].second;
    lines.replace(lines.size() - 8, 2,
                  harness::words({52})); // The line between the rooms is an exit.
    Playground game =
        start(game_with(4), "E5M9", {{"file", scratch.write("own.wad", harness::wad_of(maps))}});
    game.play("70 forward|35|1 use");
    EXPECT_EQ(game.world().map.name, "E5M7");
}

TEST_F(WholeGame, NoRestForTheLivingEndsAtMap08AndAnotherAddOnDoesNot) {
    const auto named = [&](const char* name) {
        return Arguments{
            {"file", scratch.write(name, harness::wad_of(harness::look_alike::numbered_maps(9)))}};
    };
    EXPECT_EQ(route(game_with(0, 11), "MAP03", {"MAP04"}, named("nerve.wad")),
              "03 04 09 05 06 07 08 N1TEXT ");
    EXPECT_EQ(route(game_with(0, 10), "MAP04", {"MAP04"}, named("other.wad")),
              "04 05 06 C1TEXT 07 08 09 10 ");
}

TEST_F(WholeGame, TheBfgEditionsMap02HasASecretWayRoundByMap33) {
    using testing::StartsWith;
    const Lumps bfg =
        harness::look_alike::game(harness::look_alike::numbered_maps(33), "DMENUPIC M_ACPT");
    EXPECT_THAT(route(bfg, "MAP02", {"MAP02"}),
                AllOf(StartsWith("02 33 03 "), testing::EndsWith("30 C4TEXT ")));
    EXPECT_THAT(route(game_with(0, 4), "MAP02", {"MAP02"}), StartsWith("02 03 "));
}

TEST_F(WholeGame, ChexQuestEndsAfterFiveMapsThoughItsWadHasMore) {
    const Lumps chex =
        harness::look_alike::game(harness::look_alike::episodes(1, 4), "W94_1 POSSH0M0");
    EXPECT_EQ(route(chex, "E1M4"), "E1M4 E1M5 E1TEXT ");
    EXPECT_THAT(start(chex, "1").game().content().campaign.episodes(), ElementsAre("E1M1"));
}

TEST_F(WholeGame, EveryStoryOnAnyRouteHasATextOfOurs) {
    const harness::PluginHost bench;
    const auto table = [&](const char* name) {
        return support::Record{support::read_asset(bench.host(), name)};
    };
    std::vector routes{read_route(table("doom/campaign.toml"))};
    for (const KnownWad& known : read_known_wads(table("doom/known_wads.toml"))) {
        routes.push_back(known.route);
    }
    const support::Strings strings{bench.host(), "doom/strings"};
    for (const Route& each : routes) {
        for (const auto& [map, exits] : each) {
            EXPECT_TRUE(exits.story.empty() || strings.has("story." + exits.story)) << map;
        }
    }
}

TEST_F(WholeGame, APlayersOwnTableInTheFirstReleasesFormatStillHolds) {
    const harness::PluginHost bench;
    bench.folder().write("doom/campaign.toml",
                         "E1M8 = { ends = true, story = 'E1TEXT' }\n"
                         "E1M1 = { next = 'E1M7', secret = 'E1M2', secret_story = 'C5TEXT' }\n");
    const std::string iwad = scratch.write("doom.wad", harness::look_alike::ultimate_doom());
    const std::array flags{agd_argument{"iwad", iwad.c_str()}};
    const agd_launch launch{sizeof(agd_launch), flags.size(), flags.data(), 1};
    Session session{bench.host(), &launch};
    const Campaign& campaign = session.game().content().campaign;
    EXPECT_EQ(campaign.after("E1M1", Exit::normal).next, "E1M7");
    EXPECT_EQ(campaign.after("E1M1", Exit::secret).story, "C5TEXT");
    EXPECT_EQ(campaign.title("E1M1"), "Hangar");
}

TEST_F(WholeGame, EpisodesAreFoundFromTheMaps) {
    const auto episodes = [&](const Lumps& lumps) {
        return start(lumps, "1").game().content().campaign.episodes();
    };
    EXPECT_THAT(episodes(game_with(1)), ElementsAre("E1M1"));
    EXPECT_THAT(episodes(game_with(3)), ElementsAre("E1M1", "E2M1", "E3M1"));
    EXPECT_THAT(episodes(game_with(0, 32)), ElementsAre("MAP01"));
}

TEST_F(WholeGame, TheInventoryGoesFromMapToMapButNotIntoANewEpisode) {
    Playground game = start(game_with(2), "E1M7", {{"skill", "2"}});
    game.stats().armor = 77;
    leave(game);
    EXPECT_EQ(game.stats().armor, 77);
    leave(game);
    game.play("300|1 use");
    EXPECT_EQ(game.world().map.name, "E2M1");
    EXPECT_EQ(game.stats().armor, 0);
    EXPECT_EQ(game.world().skill, 2);
}

TEST_F(WholeGame, TheEndingIsToldSlowlyCanBeHurriedAndLeadsToTheTitle) {
    Playground game = start(game_with(1), "E1M8");
    leave(game);
    game.play("30");
    EXPECT_THAT(words_on_screen(game), AllOf(HasSubstr("THE END"), HasSubstr("The last"),
                                             Not(HasSubstr("You go through."))));
    game.play("1 fire|1");
    EXPECT_THAT(words_on_screen(game), AllOf(HasSubstr("You go through."), HasSubstr("Press E")));
    game.play("1 use");
    EXPECT_THAT(words_on_screen(game), AllOf(HasSubstr("New game"), Not(HasSubstr("HEALTH"))));
}

TEST_F(WholeGame, ANextMapThatIsBrokenIsToldAtTheIntermission) {
    Lumps lumps = game_with(0, 2);
    lumps.pop_back();
    Playground game = start(lumps, "MAP01");
    leave(game);
    EXPECT_EQ(game.game().phase(), Phase::finished);
    EXPECT_THAT(words_on_screen(game), AllOf(HasSubstr("Not loaded."), HasSubstr("SECTORS")));
}

TEST_F(WholeGame, EveryThingLivesAndDiesWithNoSpriteOrSoundInTheWad) {
    Playground game = start(game_with(1), "E1M1");
    World& world = game.world();
    std::vector<Entity> things;
    for (const ThingInfo& kind : world.rules.things.all()) {
        if (kind.number != 0) {
            things.push_back(place(world, kind, {{200, 128}, 180}));
        }
    }
    for (int tick = 0; tick < 200; ++tick) {
        game.stats().hp = 100'000;
        game.play("1 fire");
        for (const Entity thing : things) {
            hurt(world, thing, {tick == 100 ? 5000 : 0});
        }
        ASSERT_EQ((harness::Snapshot{game, agd::smallest_screen}.count(harness::Snapshot::undrawn)),
                  0);
    }
    EXPECT_GT(world.level_stats.kills.found, 15);
}

using Dehacking = WholeGame;

TEST_F(Dehacking, NamesAndParTimesShowAtTheStartAndAtTheIntermission) {
    Playground game =
        start(patched(game_with(1), "[STRINGS]\r\nHUSTR_E1M1 = E1M1: Cold Store\r\n"
                                    "hustr_e1m2=The Yard\r\n[PARS]\r\npar 1 1 95 # tight\r\n"),
              "E1M1", {{"skill", "4"}});
    EXPECT_THAT(words_on_screen(game), HasSubstr("E1M1: Cold Store - F1"));
    game.world().level_stats = {{1, 2}, {3, 4}, {0, 5}};
    game.world().tick = 61 * 35;
    game.world().exit = Exit::normal;
    game.play("30");
    const std::string words = words_on_screen(game);
    for (const char* part : {"E1M1 FINISHED", "Cold Store", "1 / 2 50%", "3 / 4 75%", "0 / 5 0%",
                             "Time 1:01", "Par 1:35", "Next: E1M2: The Yard"}) {
        EXPECT_THAT(words, HasSubstr(part));
    }
}

TEST_F(Dehacking, AStoryOverSeveralLinesTakesThePlaceOfOurs) {
    Playground game = start(
        patched(game_with(0, 7), "[STRINGS]\nC1TEXT = Down the \\\n   stairs,\\n\\\n  #2 waits.\n"),
        "MAP06");
    leave(game);
    game.play("300");
    EXPECT_THAT(words_on_screen(game),
                AllOf(HasSubstr("Down the stairs, #2 waits."), Not(HasSubstr("THE END"))));
}

TEST_F(Dehacking, ReadsTheOlderFormAndFinalDoomsNames) {
    Playground game =
        start(patched(game_with(0, 3), "Text 14 12\nlevel 1: firstMAP01: Porch\n\n"
                                       "[STRINGS]\nTHUSTR_2 = level 2: Attic\n[PARS]\npar 2 40\n"),
              "MAP01");
    const Campaign& campaign = game.game().content().campaign;
    EXPECT_EQ(campaign.title("MAP01"), "Porch");
    EXPECT_EQ(campaign.title("MAP02"), "Attic");
    EXPECT_EQ(campaign.title("MAP03"), "");
    EXPECT_EQ(campaign.par_seconds("MAP02"), 40);
    EXPECT_EQ(campaign.par_seconds("MAP03"), std::nullopt);
}

TEST_F(Dehacking, ATitleLosesOnlyALabelThatNamesAMap) {
    Playground game = start(patched(game_with(0, 3), "[STRINGS]\nHUSTR_1 = Tomb: Stairs\n"
                                                     "HUSTR_2 = Maple: Roots\n"
                                                     "HUSTR_3 = C1M3: Attic\n"),
                            "MAP01");
    const Campaign& campaign = game.game().content().campaign;
    EXPECT_EQ(campaign.title("MAP01"), "Tomb: Stairs");
    EXPECT_EQ(campaign.title("MAP02"), "Maple: Roots");
    EXPECT_EQ(campaign.title("MAP03"), "Attic");
}

TEST_F(Dehacking, AnAddOnsMapDoesNotTakeTheNameOfTheOneThatItReplaces) {
    const std::string add_on =
        scratch.write("addon.wad", harness::wad_of(harness::two_rooms("MAP01")));
    Playground game = start(patched(game_with(0, 2), "[STRINGS]\nHUSTR_1 = One\nHUSTR_2 = Two\n"),
                            "MAP01", {{"file", add_on}});
    EXPECT_EQ(game.game().content().campaign.title("MAP01"), "");
    EXPECT_EQ(game.game().content().campaign.title("MAP02"), "Two");
}

TEST_F(Dehacking, NonsenseIsPassedOver) {
    for (const char* junk : {"Text -5 99999999999\n", "[PARS]\npar\npar x y z\npar 1 -3\n",
                             "[STRINGS]\n=\n\\\n\n\xff\xfe\n"}) {
        const std::string text =
            std::string{junk} + "[STRINGS]\nHUSTR_1 = One\nText 900 900\nend\\";
        Playground game = start(patched(game_with(0, 1), text), "MAP01");
        EXPECT_EQ(game.game().content().campaign.title("MAP01"), "One") << junk;
        EXPECT_EQ(game.game().content().campaign.par_seconds("MAP01"), std::nullopt) << junk;
    }
}

TEST(FreedoomCampaign, EveryMapHasANameAndEveryStoryItsText) {
    REQUIRE_KNOWN_FREEDOOM();
    for (const int phase : {1, 2}) {
        Playground game{Arguments{{"iwad", harness::freedoom(phase)}}};
        const Content& content = game.game().content();
        for (const std::string& map : content.map_catalog.wad_maps()) {
            EXPECT_THAT(content.campaign.title(map), testing::MatchesRegex("[^:]+")) << map;
            const std::string story = content.campaign.after(map, Exit::secret).story;
            EXPECT_EQ(content.campaign.story(story).empty(), story.empty()) << map;
        }
    }
}

} // namespace
} // namespace doom
