// The mode as a whole: which WADs it opens, which slot a save goes to, and damaged files.

#include "harness/freedoom.hpp"
#include "harness/map_names.hpp"
#include "harness/menu_keys.hpp"
#include "harness/process.hpp"
#include "harness/seeded.hpp"
#include "harness/snapshot.hpp"
#include "harness/wad_builder.hpp"
#include "map/wad_map.hpp"
#include "support/abi/plugin.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using doom::Ammo;
using doom::auto_slot;
using doom::Game;
using doom::quick_slot;
using doom::slot_count;
using testing::HasSubstr;

class Launching : public testing::Test {
protected:
    std::string install_game() { return scratch.write("DOOM.WAD", wad_of(tiny_game(), "IWAD")); }
    std::string add_on(const std::string& map) {
        return scratch.write("addon.wad", wad_of(two_rooms(map)));
    }

    static std::string first_map(const Arguments& arguments) {
        return Playground{arguments}.world().map.name;
    }

    static std::string refusal(const Arguments& arguments) {
        return error_from([&] { first_map(arguments); });
    }

    Scratch scratch;
    ScopedVariables folders = only_wads_in(scratch.path());
};

using DamagedWad = Launching;

TEST_F(Launching, StartsTheTrainingLevelUntilThereIsAnIwad) {
    EXPECT_EQ(first_map({}), "TRAINING");
    install_game();
    EXPECT_EQ(first_map({}), "E1M1");
}

TEST_F(Launching, TakesAnIwadGivenAsAPlainFile) {
    EXPECT_EQ(first_map({{"file", scratch.write("my/own.wad", wad_of(tiny_game(), "IWAD"))}}),
              "E1M1");
}

TEST_F(Launching, PutsAnAddOnOverTheIwad) {
    install_game();
    add_on("E2M5");
    EXPECT_EQ(first_map({{"file", "addon"}, {"warp", "e2m5"}}), "E2M5");
}

TEST_F(Launching, RefusesAnAddOnWithNoIwadOrInPlaceOfOne) {
    EXPECT_THAT(refusal({{"file", add_on("E1M1")}}),
                HasSubstr("addon.wad: an add-on needs an IWAD"));
    EXPECT_THAT(refusal({{"iwad", add_on("E1M1")}}), HasSubstr("addon.wad: not a whole game"));
}

class TwoGames : public Launching {
protected:
    TwoGames() {
        Lumps second = tiny_game();
        std::ranges::find(second, "E1M1", &Lumps::value_type::first)->first = "MAP01";
        second.emplace_back("D_RUNNIN", "");
        scratch.write("doom2.wad", wad_of(second, "IWAD"));
    }

    static std::string first_in_the_iwad(const Arguments& arguments) {
        Playground game{arguments};
        const doom::MapCatalog& map_catalog = game.game().content().map_catalog;
        return map_catalog.in_wad("E1M1") ? "E1M1" : "MAP01";
    }

    std::string doom = install_game();
};

TEST_F(TwoGames, ABareAddOnIsPlayedFromItsFirstMapOverTheIwadThatFits) {
    for (const auto& [map, iwad_map] : {std::pair{"MAP07", "MAP01"}, {"E2M3", "E1M1"}}) {
        Playground game{Arguments{{"wad", add_on(map)}}};
        EXPECT_FALSE(game.session().is_at_title());
        EXPECT_EQ(game.world().map.name, map);
        EXPECT_EQ(game.game().content().map_catalog.wad_maps().front(), iwad_map);
    }
}

TEST_F(TwoGames, AnAddOnMayCallItselfAnIwadAndADamagedIwadIsPassedOver) {
    scratch.write("doom1.wad", wad_of(tiny_game(), "IWAD").substr(0, 100));
    Lumps lumps = two_rooms("MAP07");
    lumps.emplace_back("PLAYPAL", palette_lump());
    const Arguments arguments{{"wad", scratch.write("own.wad", wad_of(lumps, "IWAD"))}};
    EXPECT_EQ(first_map(arguments), "MAP07");
    EXPECT_TRUE(Playground{arguments}.game().content().map_catalog.in_wad("MAP01"));
}

TEST_F(TwoGames, AnAddOnWithNoMapsGetsTheIwadWhoseLumpsItReplaces) {
    EXPECT_EQ(first_in_the_iwad({{"wad", scratch.write("a.wad", wad_of({{"D_RUNNIN", ""}}))}}),
              "MAP01");
    Lumps first = tiny_game();
    first.emplace_back("D_E1M1", "");
    scratch.write("DOOM.WAD", wad_of(first, "IWAD"));
    EXPECT_EQ(first_in_the_iwad({{"wad", scratch.write("b.wad", wad_of({{"D_E1M1", ""}}))}}),
              "E1M1");
}

TEST_F(TwoGames, AnAddOnForTheOtherGameSaysWhichIwadItNeeds) {
    EXPECT_THAT(refusal({{"iwad", doom}, {"file", add_on("MAP07")}}),
                testing::ContainsRegex("addon.wad: its map MAP07 needs.*freedoom2.wad.*DOOM.WAD"));
    std::filesystem::remove(doom);
    EXPECT_THAT(refusal({{"wad", add_on("E1M2")}}), HasSubstr("doom.wad or freedoom1.wad"));
}

TEST_F(TwoGames, NewGameOffersTheAddOnFirst) {
    Playground game{Arguments{{"file", add_on("MAP07")}}};
    EXPECT_TRUE(game.session().is_at_title());
    choose(game, {"New game", "Add-on: MAP07"});
    press(game, "enter");
    EXPECT_FALSE(game.session().is_at_title());
    EXPECT_EQ(game.world().map.name, "MAP07");
}

TEST_F(TwoGames, StartingABareAddOnAgainKeepsItsAutosave) {
    const std::string file = "saves/doom2+addon/save_slot_0.json";
    const Arguments arguments{{"wad", add_on("MAP07")}};
    Playground first{arguments};
    first.play("1");
    EXPECT_THAT(first.plugin_host().folder().read(file), HasSubstr("MAP07"));

    first.plugin_host().folder().write(file, "an evening's progress");
    const std::array flags{agd_argument{"wad", arguments[0].second.c_str()}};
    const agd_launch launch{sizeof(agd_launch), flags.size(), flags.data(), 1};
    doom::Session{first.plugin_host().host(), &launch}.tick(0);
    EXPECT_EQ(first.plugin_host().folder().read(file), "an evening's progress");
}

TEST_F(Launching, SaysWhatAnotherEnginesIwadIs) {
    Lumps heretic = tiny_game();
    heretic.emplace_back("M_HTIC", "");
    EXPECT_THAT(refusal({{"iwad", scratch.write("h.wad", wad_of(heretic, "IWAD"))}}),
                HasSubstr("h.wad: this is Heretic or Hexen"));
}

TEST_F(Launching, NamesWhatIsNotAppliedOnceInTheCheckAndOnceInTheLog) {
    Lumps lumps = two_rooms("E1M1");
    lump_in(lumps, "LINEDEFS").replace(6, 2, words({999}));
    lumps.emplace_back("DECORATE", "actor");
    const Home home;
    const std::string report =
        run(home, {install_game(), home.write("mod.wad", wad_of(lumps)), "--check"}).out;
    const std::string warnings =
        "warning: mod.wad: lumps for other ports, which are not applied: DECORATE\n"
        "warning: E1M1: missing textures, replaced by similar ones: STEP\n"
        "warning: E1M1: line specials that are not supported: 999\n";
    EXPECT_THAT(report, HasSubstr(warnings + "Plugins: "));
    EXPECT_EQ(home.read(".local/state/agdoom/agdoom.log"), warnings);
}

TEST_F(Launching, RefusesASkillThatDoesNotExist) {
    for (const char* skill : {"0", "6", "hard"}) {
        EXPECT_THAT(refusal({{"skill", skill}}), HasSubstr("from 1 to 5"));
    }
}

TEST_F(Launching, CheckReportsTheGoodMapsBesideABrokenOne) {
    install_game();
    Lumps broken = two_rooms("E1M2");
    broken.pop_back();
    Playground game{Arguments{{"wad", scratch.write("broken.wad", wad_of(broken))}, {"check", ""}}};
    EXPECT_THAT(game.session().report(true),
                testing::AllOf(HasSubstr(R"("name":"E1M1","linedefs":7,"sectors":2,"things":2)"),
                               HasSubstr(R"("ceiling":320)"), testing::Not(HasSubstr("E1M2"))));
}

TEST(SampleWads, EachPlaysFromItsFirstMapWithNothingElseNamed) {
    REQUIRE_FREEDOOM();
    if (freedoom(2).empty() || !std::filesystem::is_directory(sample_wads())) {
        GTEST_SKIP() << "it needs both Freedoom WADs, and add-ons in AGDOOM_TEST_WADS";
    }
    for (const auto& entry : std::filesystem::directory_iterator{sample_wads()}) {
        if (entry.path().extension() != ".wad") {
            continue;
        }
        doom::Wad add_on;
        add_on.add(entry.path());
        const auto maps = doom::map_names(add_on);
        SCOPED_TRACE(entry);
        Playground game{Arguments{{"wad", entry.path()}, {"replay", ""}}};
        EXPECT_TRUE(maps.empty() || game.world().map.name == maps.front());
        const doom::Vec3 start = game.position();
        game.play("20 forward fire|20 strafe_left");
        EXPECT_NE(game.position(), start);
        const Snapshot view{game};
        EXPECT_EQ(view.count(Snapshot::undrawn), 0);
        EXPECT_EQ(view.text().find("only explore") != std::string::npos,
                  add_on.find("BEHAVIOR") != nullptr);
    }
}

TEST_F(DamagedWad, PlaysOrIsRefusedByName) {
    Lumps lumps = tiny_game();
    const std::string whole = wad_of(lumps, "IWAD");
    const auto first_of = [&](const char* name) { return whole.find(lump_in(lumps, name)); };
    // Any bytes make a valid palette or flat, so the damage goes elsewhere.
    const std::array<std::pair<std::size_t, std::size_t>, 3> spans{
        {{0, 12}, {first_of("PNAMES"), first_of("GROUND")}, {first_of("THINGS"), whole.size()}}};

    auto random = seeded(1);
    int played = 0;
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string bytes = whole;
        for (int i = 0; i <= trial % 8; ++i) {
            const auto [from, to] = spans.at(random() % 40 == 0 ? 0 : 1 + random() % 2);
            const std::array<std::uint_fast32_t, 5> values{0, 0x7F, 0x80, 0xFF, random()};
            const std::size_t place = from + random() % (to - from);
            bytes[place] = static_cast<char>(values.at(random() % values.size()));
        }
        try {
            Playground game{Arguments{
                {"iwad", scratch.write("game.wad", bytes)}, {"skill", "4"}, {"replay", ""}}};
            for (const char* script :
                 {"1", "30 forward run fire", "1 use gravity|20 turn_left boost"}) {
                game.play(script);
                ASSERT_EQ((Snapshot{game, agd::smallest_screen}.count(Snapshot::undrawn)), 0)
                    << "trial " << trial;
            }
            ++played;
        } catch (const support::Failure& failure) {
            ASSERT_THAT(failure.what(), HasSubstr("game.wad: ")) << "trial " << trial;
            ++refused;
        }
    }
    EXPECT_GT(played, 200);
    EXPECT_GT(refused, 10);
}

TEST(Backdrop, HasNoWeakWallsButAGameBegunFromItDoes) {
    REQUIRE_FREEDOOM();
    Playground game{Arguments{{"iwad", freedoom()}}};
    ASSERT_TRUE(game.session().is_at_title());
    EXPECT_TRUE(game.world().weak_walls.empty());
    game.session().start("E1M1", 3);
    EXPECT_FALSE(game.world().weak_walls.empty());
}

TEST(Slots, EachKeepsAGameOfItsOwn) {
    Playground game{"@"};
    for (int slot = 1; slot < slot_count; ++slot) {
        game.stats().hp = 10 + slot;
        game.session().save(slot, "");
    }
    for (int slot = 1; slot < slot_count; ++slot) {
        game.session().load(slot);
        EXPECT_EQ(game.stats().hp, 10 + slot);
    }
}

TEST(Slots, QuickLoadSaysSoUntilThereIsAQuickSave) {
    Playground game{"@..."};
    game.play("1 quickload");
    EXPECT_THAT(words_on_screen(game), HasSubstr("no quick save yet"));
    game.play("1 quicksave|35 forward|1 quickload");
    EXPECT_EQ(game.position().x, 32);
    EXPECT_THAT(words_on_screen(game), HasSubstr("Loaded: Quick save"));
}

TEST(Slots, TheDeadCannotSaveOverALivingGame) {
    Playground game{"@"};
    game.play("1 quicksave");
    game.sector_at({32, 32}).special = 16;
    game.play("245|1 quicksave");
    ASSERT_EQ(game.game().phase(), Game::Phase::dead);
    EXPECT_THROW(choose(game, {"Save"}), std::runtime_error);
    EXPECT_THROW(choose(game, {"Quit", "Quick save and quit"}), std::runtime_error);
    game.session().load(quick_slot);
    EXPECT_EQ(game.stats().hp, 100);
}

TEST(Autosave, IsOfTheStartOfEachLevel) {
    Playground game{"@sX"};
    game.play("35 forward");
    game.session().load(auto_slot);
    EXPECT_EQ(game.world().tick, 0);
    EXPECT_EQ(game.ammo(Ammo::shells), 0);
    game.play("35 forward|1 use|70|1 use|35 forward");
    game.session().load(auto_slot);
    EXPECT_EQ(game.world().tick, 0);
    EXPECT_EQ(game.ammo(Ammo::shells), 8);
}

TEST(Autosave, OfTheCampaignOutlastsAVisitToTraining) {
    REQUIRE_FREEDOOM();
    Playground game{Arguments{{"iwad", harness::freedoom()}, {"warp", "E1M2"}}};
    game.play("1");
    game.session().start("training", 2);
    game.play("1");
    EXPECT_EQ(game.session().slots()[auto_slot].level, "E1M2");
}

TEST(Autosave, ThatCannotBeWrittenIsToldAndPlayGoesOn) {
    Playground game{"@..."};
    game.plugin_host().folder().write("saves", "a file where the folder belongs");
    game.play("35 forward");
    EXPECT_THAT(words_on_screen(game), HasSubstr("Not saved."));
    EXPECT_GT(game.position().x, 100);
}

} // namespace
} // namespace harness
