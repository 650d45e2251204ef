// Saves follow what the WADs hold, and nothing is written over by accident.

#include "harness/map_builder.hpp"
#include "harness/menu_keys.hpp"
#include "save/save.hpp"
#include "systems/combat/damage.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace doom {
namespace {

using harness::Lumps;
using testing::AllOf;
using testing::HasSubstr;

/// A map that differs from those with other widths.
Lumps level_of(const std::string& name, double width) {
    harness::MapBuilder map;
    const int room = map.room({{{-64, -64}, {width, 64}}});
    map.line({40, 60}, {40, -60}, room, {52});
    map.thing(1, {0, 0});
    return map.lumps(name);
}

Lumps operator+(Lumps a, const Lumps& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

/// One player's folders, through one launch after another.
class SaveSlots : public testing::Test {
protected:
    SaveSlots() { write_iwad(level_of("E1M2", 100)); }

    void write_iwad(const Lumps& more, const std::string& name = "game.wad") {
        iwad = wads.write(name, harness::wad_of(harness::tiny_game() + more, "IWAD"));
    }

    std::string add_on(const std::string& name, const Lumps& lumps) {
        return wads.write(name, harness::wad_of(lumps));
    }

    void launch(const std::vector<std::string>& files, harness::Arguments arguments = {}) {
        arguments.emplace_back("iwad", iwad);
        for (const std::string& file : files) {
            arguments.emplace_back("file", file);
        }
        game.relaunch(arguments);
    }

    /// The health tells one save from another.
    void save_with(int health, int slot = quick_slot) {
        game.session().start("E1M1", 3);
        game.stats().hp = health;
        game.session().save(slot, "");
    }

    /// 0 if the slot is empty.
    int health_in(int slot = quick_slot) {
        if (game.session().slots()[slot].written_at == 0) {
            return 0;
        }
        game.session().load(slot);
        return game.session().is_at_title() ? -1 : game.stats().hp;
    }

    /// Takes from a save what version 1 did not have, and moves it.
    void make_version_1(const std::string& from, const std::string& to) {
        auto save = nlohmann::json::parse(folder().read("saves/" + from));
        save.erase("checksum");
        save["version"] = 1;
        save["game"].erase("map_crc32");
        for (auto& wad : save["wads"]) {
            wad.erase("maps");
            wad.erase("path_crc32");
        }
        std::filesystem::remove(folder().path("saves/" + from));
        folder().write("saves/" + to, save.dump());
    }

    const harness::Scratch& folder() { return game.plugin_host().folder(); }

    harness::Scratch wads;
    std::string iwad;
    harness::Playground game{"@"};
    const Lumps music{{"D_E1M1", ""}};
};

TEST_F(SaveSlots, OfAddOnsWhoseNamesGiveOneFolderAreKeptApart) {
    double width = 100;
    for (const auto& [first, second] :
         {std::pair{"지옥.wad", "천국.wad"}, {"a/m.wad", "b/m.wad"}}) {
        const std::string hell = add_on(first, level_of("E1M1", width++));
        const std::string heaven = add_on(second, level_of("E1M1", width++));
        launch({hell});
        save_with(11);
        launch({heaven});
        EXPECT_EQ(health_in(), 0);
        save_with(22);
        launch({hell});
        EXPECT_EQ(health_in(), 11);
        launch({heaven});
        EXPECT_EQ(health_in(), 22);
    }
    launch({});
    EXPECT_EQ(health_in(), 0);
}

TEST_F(SaveSlots, ThatVersion1MixedInOneFolderGoEachToItsOwnGame) {
    const std::string hell = add_on("지옥.wad", level_of("E1M1", 100));
    const std::string heaven = add_on("천국.wad", level_of("E1M1", 200));
    launch({hell});
    save_with(11, 2);
    launch({heaven});
    save_with(22, 3);
    make_version_1("game+______/save_slot_2.json", "game+______/save_slot_2.json");
    make_version_1("game+______-2/save_slot_3.json", "game+______/save_slot_3.json");

    EXPECT_EQ(health_in(3), 22);
    EXPECT_EQ(health_in(2), 0);
    save_with(33, 2);
    launch({hell});
    EXPECT_EQ(health_in(2), 11);
    EXPECT_EQ(health_in(3), 0);
}

TEST_F(SaveSlots, FollowWadsThatAreRenamedOrReorderedOrJoinedByMusic) {
    const std::string a = add_on("a.wad", level_of("E1M1", 100));
    const std::string b = add_on("b.wad", level_of("E1M5", 200));
    const std::string songs = add_on("songs.wad", music);
    launch({a, b, songs});
    save_with(11);
    write_iwad(level_of("E1M2", 100), "elsewhere/renamed.wad");
    for (const std::vector<std::string>& files : {std::vector{b, a},
                                                  {add_on("c.wad", level_of("E1M1", 100)), b},
                                                  {add_on("more.wad", music + music), a, b}}) {
        launch(files);
        EXPECT_EQ(health_in(), 11) << files.front();
    }
    save_with(22);
    launch({a, b, songs});
    EXPECT_EQ(health_in(), 22);
}

TEST_F(SaveSlots, FollowAnAddOnToItsNextVersionButNotIntoACompilation) {
    const Lumps kept = level_of("E1M1", 100) + level_of("E1M2", 110);
    launch({add_on("beta.wad", kept + level_of("E1M3", 120))});
    save_with(11);
    launch({add_on("final.wad", kept + level_of("E1M3", 130))});
    EXPECT_EQ(health_in(), 11);
    launch({add_on("best.wad", level_of("E1M1", 100) + level_of("E1M2", 140))});
    EXPECT_EQ(health_in(), 0);
}

TEST_F(SaveSlots, ThatVersion1KeptApartEachOpenWithTheirOwnWads) {
    const std::string songs = add_on("songs.wad", music);
    launch({songs});
    save_with(11);
    make_version_1("game+songs/save_slot_1.json", "game+songs/save_slot_1.json");
    launch({});
    save_with(22);
    EXPECT_EQ(health_in(), 22);
    launch({songs});
    EXPECT_EQ(health_in(), 11);
}

TEST_F(SaveSlots, OfOtherWadsSayWhatDiffers) {
    launch({add_on("first.wad", level_of("E1M1", 100))});
    save_with(11);
    launch({add_on("second.wad", level_of("E1M1", 200))});
    EXPECT_THAT(harness::error_from([&] { game.session().load(quick_slot); }),
                AllOf(HasSubstr("game+first/save_slot_1.json"), HasSubstr("it needs first.wad"),
                      HasSubstr("without the maps of second.wad")));
}

TEST_F(SaveSlots, OpenAfterAnUpgradeThatLeavesTheirMapAlone) {
    launch({});
    save_with(11, 2);
    save_with(22, 3);
    make_version_1("game/save_slot_3.json", "game/save_slot_3.json");
    write_iwad(level_of("E1M2", 300));
    launch({});
    EXPECT_EQ(health_in(2), 11);
    EXPECT_EQ(health_in(3), 22);
}

class ChangedMap : public SaveSlots {
protected:
    /// The save is in E1M2, which was entered with 77 health, and has 11.
    ChangedMap() {
        launch({}, {{"warp", "E1M1"}});
        game.stats().hp = 77;
        game.world().exit = Exit::normal;
        game.play("40|1 use|5");
        game.stats().hp = 11;
        game.session().save(quick_slot, "");
        write_iwad(level_of("E1M2", 300));
    }
};

TEST_F(ChangedMap, OffersItsStartWithWhatWasCarriedIntoIt) {
    const std::string save = folder().read("saves/game/save_slot_1.json");
    launch({});
    choose(game, {"Continue"});
    EXPECT_THAT(words_on_screen(game), HasSubstr("E1M2 HAS CHANGED"));
    choose(game, {"Cancel", "Continue", "Start E1M2 again"});
    EXPECT_EQ(game.world().map.name, "E1M2");
    EXPECT_EQ(game.stats().hp, 77);
    EXPECT_EQ(game.world().tick, 0);
    game.play("5");
    EXPECT_EQ(folder().read("saves/game/save_slot_1.json"), save);
}

TEST_F(ChangedMap, IsOfferedToLoadAndToQuickLoadToo) {
    launch({}, {{"load", "quick"}});
    choose(game, {"Start E1M2 again"});
    game.play("5|1 quickload");
    EXPECT_THAT(words_on_screen(game), HasSubstr("E1M2 HAS CHANGED"));
}

TEST_F(ChangedMap, StartsAgainAtOnceUnderAScript) {
    launch({}, {{"load", "1"}, {"replay", ""}});
    EXPECT_EQ(game.stats().hp, 77);
    EXPECT_THAT(game.plugin_host().log().errors(),
                testing::ElementsAre(HasSubstr("E1M2 in game.wad has changed")));
}

TEST_F(ChangedMap, IsKnownInAVersion1SaveByItsCounts) {
    make_version_1("game/save_slot_1.json", "game/save_slot_1.json");
    write_iwad(harness::two_rooms("E1M2"));
    launch({}, {{"load", "1"}});
    EXPECT_THAT(words_on_screen(game), HasSubstr("E1M2 HAS CHANGED"));
}

TEST_F(SaveSlots, OfTheCampaignAreSafeFromScriptsAndTraining) {
    launch({}, {{"warp", "E1M1"}});
    game.play("5|1 quicksave");
    game.session().event({sizeof(agd_event), AGD_EVENT_INTERRUPTED, AGD_NO_ACTION, "", ""});
    const SlotList before = game.session().slots();

    launch({}, {{"warp", "E1M2"}, {"replay", ""}});
    game.play("5");
    launch({}, {{"warp", "training"}});
    game.play("5|1 quickload");
    EXPECT_THAT(words_on_screen(game), HasSubstr("no quick save yet"));
    game.stats().hp = 44;
    game.play("1 quicksave");
    game.stats().hp = 55;
    game.play("1 quickload");
    EXPECT_EQ(game.stats().hp, 44);
    game.session().event({sizeof(agd_event), AGD_EVENT_INTERRUPTED, AGD_NO_ACTION, "", ""});

    for (const int slot : {auto_slot, quick_slot, interrupted_slot}) {
        EXPECT_EQ(before[slot].level, "E1M1") << slot;
        EXPECT_EQ(game.session().slots()[slot].written_at, before[slot].written_at) << slot;
    }
}

TEST_F(SaveSlots, KeepNothingOfAnInterruptedTitleOrCorpse) {
    const agd_event interruption{sizeof(agd_event), AGD_EVENT_INTERRUPTED, AGD_NO_ACTION, "", ""};
    launch({});
    game.session().event(interruption);
    game.session().start("E1M1", 3);
    hurt(game.world(), game.self(), {1000});
    game.session().event(interruption);
    EXPECT_EQ(newest_of(game.session().slots()), std::nullopt);
}

TEST_F(SaveSlots, AreDescribedFromTheirTwoEndsAlone) {
    launch({}, {{"warp", "E1M1"}, {"skill", "4"}});
    game.play("35");
    const std::string text = write_save(game.game(), {});
    const auto summary =
        summarize_save(text.substr(0, 400), text.substr(text.size() - 600)).value_or(SaveSummary{});
    ASSERT_GT(text.size(), 2000U);
    EXPECT_EQ(summary.level, "E1M1");
    EXPECT_EQ(summary.skill, 4);
    EXPECT_EQ(summary.ticks, 35);

    folder().write("saves/game/save_slot_2.json",
                   nlohmann::json::parse(folder().read("saves/game/save_slot_0.json")).dump(2));
    EXPECT_EQ(game.session().slots()[2].level, "E1M1") << "a reformatted one is read whole";
}

} // namespace
} // namespace doom
