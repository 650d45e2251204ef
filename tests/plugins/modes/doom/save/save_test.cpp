// Saves: that one holds the whole game, that it outlives its release, and what a bad one is told.

#include "harness/freedoom.hpp"
#include "harness/laps.hpp"
#include "harness/menu_keys.hpp"
#include "harness/random_play.hpp"
#include "harness/snapshot.hpp"
#include "harness/wad_builder.hpp"
#include "save/save.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"
#include "systems/specials/line_actions.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <zlib.h>

namespace doom {
namespace {

using harness::Arguments;
using harness::Playground;
using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using harness::tough;

/// One of everything that has state of its own.
struct Zoo : Playground {
    Zoo()
        : Playground("S.l..K..i.R\nW@sD.o..b.V\n..L.c.z.P.E\n.p..k..u..M", R"(
S = { solid = true, wall = "SW1LEVER", special = 63, target = 2 }
W = { solid = true, wall = "SW1LEVER", special = 49, target = 2 }
L = { floor = 16, special = 88, target = 1, tag = 1 }
c = { tag = 2 }
l = { type = 17, light = 250 }
p = { thing = 2024 }
K = { thing = 72 }
R = { thing = 66, angle = 180 }
V = { thing = 64, angle = 180 }
P = { thing = 71, angle = 180 }
M = { thing = 65, angle = 180 }
u = { thing = 3006, angle = 180 }
E = { thing = 89, angle = 180 }
o = { thing = 87 })",
                     {{"skill", "5"}}) {
        stats().hp = tough;
    }
};

std::string slot_file(int slot, std::string_view folder = "training") {
    return fmt::format("saves/{}/save_slot_{}.json", folder, slot);
}

std::string state_of(Playground& game) {
    return write_save(game.game(), {});
}

bool has_a_missile_in_flight(const World& world) {
    bool found = false;
    world.entities.each<Actor>(
        [&](Entity, const Actor& actor) { found = found || (actor.flags & flag::missile) != 0; });
    return found;
}

/// Random play among woken monsters, until a door is moving and a missile is in flight.
bool stir_up(Playground& game, harness::RandomPlayer& player) {
    World& world = game.world();
    world.sound_targets.assign(world.sound_targets.size(), world.players.front());
    for (int tick = 1; tick < 10'000; ++tick) {
        game.stats().hp = tough;
        game.tick(player.next());
        world.exit = Exit::none;
        if (tick > 200 && has_a_missile_in_flight(world)) {
            for (int sector = 0; sector < std::ssize(world.map.sectors); ++sector) {
                if (world.map.sectors[sector].door || world.map.sectors[sector].tag % 4 == 1) {
                    act_on_sector(world, *world.rules.specials.action("door"), sector);
                }
            }
            game.play("2");
            if (has_a_missile_in_flight(world) && !world.movers.empty()) {
                return true;
            }
        }
        if (tick % 100 == 0) {
            player.drop_in(world);
        }
    }
    return false;
}

using RealMap = testing::TestWithParam<std::string>;

TEST_P(RealMap, ALoadedGameGoesOnAsTheUnbrokenOneDoes) {
    const std::string wad = harness::freedoom_for(GetParam());
    if (wad.empty()) {
        GTEST_SKIP() << "Freedoom is not installed";
    }
    Playground unbroken{Arguments{{"iwad", wad}, {"warp", GetParam()}, {"skill", "4"}}, 7};
    harness::RandomPlayer player{3};
    ASSERT_TRUE(stir_up(unbroken, player));
    unbroken.session().save(2, "");

    Playground loaded{Arguments{{"iwad", wad}}, 99};
    const std::string file = slot_file(2, std::filesystem::path{wad}.stem().string());
    loaded.plugin_host().folder().write(file, unbroken.plugin_host().folder().read(file));
    loaded.session().load(2);
    for (int tick = 0; tick < 350; ++tick) {
        ASSERT_STREQ(loaded.session().describe(), unbroken.session().describe());
        const std::uint64_t held = player.next();
        unbroken.tick(held);
        loaded.tick(held);
    }
    EXPECT_TRUE(state_of(loaded) == state_of(unbroken));
    EXPECT_TRUE(harness::Snapshot{loaded}.colors() == harness::Snapshot{unbroken}.colors());
}

INSTANTIATE_TEST_SUITE_P(Freedoom, RealMap,
                         testing::Values("E1M1", "E2M8", "E4M7", "MAP07", "MAP11", "MAP30"),
                         [](const auto& test) { return test.param; });

TEST(Save, LoadingAgainAndAgainThroughAFightChangesNothing) {
    Zoo zoo;
    Game& unbroken = zoo.game();
    std::string save = state_of(zoo);
    harness::RandomPlayer player{1};
    for (int round = 0; round < 150; ++round) {
        const auto loaded = read_save(save, unbroken.content(), {});
        for (int tick = 0; tick < 7; ++tick) {
            const std::uint64_t held = round % 20 == 19 ? bit(Action::gravity) : player.next();
            unbroken.tick(std::array{PlayerInput{held, 0, {120, 90}}});
            loaded->tick(std::array{PlayerInput{held, 0, {120, 90}}});
        }
        save = write_save(*loaded, {});
        ASSERT_TRUE(save == state_of(zoo))
            << json::diff(json::parse(save), json::parse(state_of(zoo)));
    }
    EXPECT_GT(zoo.world().level_stats.kills.total, 7) << "the spawner must have had its turn";
}

TEST(Save, AtTheIntermissionGoesOnToTheNextLevelWithTheInventory) {
    Playground game{"@sX"};
    game.play("35 forward|1 use|70|1 quicksave|1 use|10 fire|1 quickload");
    EXPECT_EQ(game.game().phase(), Game::Phase::finished);
    game.play("1 use");
    EXPECT_EQ(game.game().phase(), Game::Phase::playing);
    EXPECT_EQ(game.ammo(Ammo::shells), 8);
}

class BadSave : public testing::Test {
protected:
    BadSave() {
        game.play("20 forward fire|1 use|190 fire|1 quicksave|1");
        good = game.plugin_host().folder().read(slot_file(quick_slot));
    }

    /// With no checksum, as one who edits a save would leave it.
    [[nodiscard]] json unchecked() const {
        json document = json::parse(good);
        document.erase("checksum");
        return document;
    }

    [[nodiscard]] std::string edited(const std::string& pointer, const json& value) const {
        json document = unchecked();
        document.at(json::json_pointer{pointer}) = value;
        return document.dump();
    }

    /// Why the text does not load, or "".
    std::string refusal(const std::string& text) {
        game.plugin_host().folder().write(slot_file(quick_slot), text);
        const Game* running = &game.game();
        const std::string cause = harness::error_from([&] { game.session().load(quick_slot); });
        EXPECT_EQ(&game.game() == running, !cause.empty());
        return cause;
    }

    Zoo game;
    std::string good;
};

TEST_F(BadSave, IsToldOnTheScreenWithItsFileWhileTheGameGoesOn) {
    game.plugin_host().folder().write(slot_file(quick_slot), good.substr(0, 100));
    const int tick = game.world().tick;
    game.play("1 quickload|5");
    EXPECT_THAT(
        words_on_screen(game),
        AllOf(HasSubstr("Not loaded."), HasSubstr("save_slot_1.json"), HasSubstr("cut short")));
    EXPECT_EQ(game.world().tick, tick + 6);
}

TEST_F(BadSave, CutShortAnywhereIsDamaged) {
    for (std::size_t size = 0; size < good.size() - 1; size += good.size() / 23) {
        EXPECT_THAT(refusal(good.substr(0, size)), HasSubstr("damaged: it is cut short")) << size;
    }
}

TEST_F(BadSave, WithACharacterChangedIsDamagedWhateverElseItSeems) {
    for (const std::string before :
         {R"("health":)", R"("chance":1)", R"("checksum":1)", R"("id":"p)", "[tile"}) {
        std::string text = good;
        const std::size_t found = text.find(before.substr(0, before.size() - 1));
        ASSERT_NE(found, std::string::npos) << before;
        char& letter = text[found + before.size()];
        letter = letter == '1' ? '2' : '1';
        EXPECT_THAT(refusal(text), HasSubstr("the save is damaged")) << before;
    }
}

TEST_F(BadSave, WithAWrongTypeOrValueNamesThePlace) {
    EXPECT_THAT(refusal(edited("/level/tick", "soon")),
                HasSubstr("damaged: level.tick is not a number"));
    EXPECT_THAT(refusal(edited("/game/skill", 6)),
                HasSubstr("game.skill is not a number from 1 to 5"));
    EXPECT_THAT(refusal(edited("/level/sectors", json::array())),
                HasSubstr("level.sectors does not fit"));
    EXPECT_THAT(refusal(edited("/level/entities/actor/0/kind", "moose")),
                HasSubstr("actor[0].kind is 'moose'"));
    EXPECT_THAT(refusal(edited("/level/entities/player", json::array())),
                HasSubstr("wrong components"));
    EXPECT_THAT(refusal(edited("/version", "one")), HasSubstr("damaged: version is not a number"));
    EXPECT_THAT(refusal(R"({"format": "agdoom.doom", "version": 1})"),
                HasSubstr("damaged: it has no 'wads'"));
}

TEST_F(BadSave, ThatSetsWhatCannotMoveChargingIsDamaged) {
    json document = unchecked();
    for (json& ai : document["level"]["entities"]["mind"]) {
        ai["charging"] = true;
    }
    EXPECT_THAT(refusal(document.dump()), HasSubstr("wrong components"));
}

TEST_F(BadSave, OfAnotherKindOfFileIsNotOurs) {
    for (const std::string& text : {std::string{"[1, 2]"}, edited("/format", "agdoom.colosseum")}) {
        EXPECT_THAT(refusal(text), HasSubstr("not one of this game's"));
    }
}

TEST_F(BadSave, ThatNestsTooDeepIsToldTheLimit) {
    EXPECT_THAT(refusal(std::string(100'000, '[') + std::string(100'000, ']')),
                HasSubstr("over the limit of 6000000 values, 32 deep"));
}

TEST_F(BadSave, OfANewerFormatSaysToUpgrade) {
    EXPECT_THAT(refusal(edited("/version", save_version + 1)),
                AllOf(HasSubstr("newer format"), HasSubstr("upgrade")));
    std::string huge = edited("/version", save_version + 1);
    std::string zeros(12'000'002, ',');
    for (std::size_t i = 0; i < zeros.size(); i += 2) {
        zeros[i] = '0';
    }
    huge.insert(1, R"("novelty":[)" + zeros + "0],");
    EXPECT_THAT(refusal(huge), HasSubstr("newer format")) << "its limits may be higher than ours";
}

TEST_F(BadSave, IsKnownAsNewerByItsTopLevelAlone) {
    const auto save_with = [](const std::string& novelty, int version) {
        return R"({"format":"agdoom.doom","novelty":)" + novelty + R"(,"version":)" +
               std::to_string(version) + "}";
    };
    for (const std::string& novelty :
         {std::string{R"("]}[")"}, std::string{R"(["\"]", "\\"])"},
          std::string{R"({"version": 99})"}, std::string(500, '[') + std::string(500, ']')}) {
        EXPECT_TRUE(is_newer_save(save_with(novelty, save_version + 1))) << novelty;
        EXPECT_FALSE(is_newer_save(save_with(novelty, save_version))) << novelty;
    }
    EXPECT_FALSE(is_newer_save(R"({"format":"another game","version":99})"));
    EXPECT_FALSE(is_newer_save(R"([{"format":"agdoom.doom","version":99}])"));
}

TEST_F(BadSave, IsNotOneThatAnEditorHasOnlyReformatted) {
    std::string notepad = "\xEF\xBB\xBF";
    for (const char letter : json::parse(good).dump(4)) {
        notepad += letter == '\n' ? "\r\n" : std::string{letter};
    }
    EXPECT_EQ(refusal(notepad), "");
    EXPECT_TRUE(state_of(game) == good);
}

/// Every value in the document, lists and objects too.
void list_values(json& value, std::vector<json*>& values) {
    values.push_back(&value);
    if (value.is_structured()) {
        for (json& element : value) {
            list_values(element, values);
        }
    }
}

/// Most changes keep the type, or few would get past the reading.
json mutation_of(const json& value, const std::vector<json*>& others, std::mt19937& random) {
    constexpr std::array numbers{0.0, 1.0, -1.0, 0.5, 128.0, 1e6, 1e7, -1e7, 1e9, -1e9, 1e300};
    if (value.is_boolean()) {
        return !value.get<bool>();
    }
    if (value.is_number() && random() % 3 != 0) {
        return numbers.at(random() % numbers.size());
    }
    if (value.is_array() && !value.empty() && random() % 2 == 0) {
        json shorter = value;
        shorter.erase(random() % value.size());
        return shorter;
    }
    const json* other = nullptr;
    do {
        other = others[random() % others.size()];
    } while (other->type() != value.type() && random() % 64 != 0);
    return *other;
}

TEST_F(BadSave, MutatedAtRandomIsRefusedOrCanBePlayedAndDrawn) {
    json document = unchecked();
    auto random = harness::seeded(1);
    int played = 0;
    int refused = 0;
    for (int trial = 0; trial < 300 * harness::soak_factor(); ++trial) {
        std::vector<json*> values;
        list_values(document, values);
        json& victim = *values[1 + random() % (values.size() - 1)];
        const json before = std::exchange(victim, mutation_of(victim, values, random));
        game.plugin_host().folder().write(slot_file(quick_slot), document.dump());
        try {
            game.session().load(quick_slot);
        } catch (const support::Failure&) {
            victim = before;
            ++refused;
            continue;
        }
        for (const char* script : {"1", "1 use|15 forward fire|1 automap"}) {
            game.play(script);
            const harness::Snapshot frame{game, agd::smallest_screen};
            ASSERT_NE(frame.text().find_first_not_of(" \n"), std::string::npos) << trial;
        }
        // Changes that load are left to pile up for a while.
        if (++played % 25 == 0) {
            document = unchecked();
        }
    }
    EXPECT_GT(played, 75);
    EXPECT_GT(refused, 30);
}

using OldSave = BadSave;

TEST_F(OldSave, GivesTheFieldsThatItLacksTheirDefaults) {
    json document = unchecked();
    json& entities = document["level"]["entities"];
    entities["stats"][0]["ammo"] = {{"shells", 7}};
    entities["player"][0].erase("pitch");
    entities.erase("weapon_pickup");
    document["level"].erase("message");
    document["level"]["sectors"][0].erase("light");
    game.player<Player>().pitch = 9;
    const int light = game.world().map.sectors[0].light;
    ASSERT_EQ(refusal(document.dump()), "");
    EXPECT_EQ(game.stats().ammo, (std::array{0, 7, 0, 0}));
    EXPECT_EQ(game.player<Player>().pitch, 0);
    EXPECT_EQ(game.world().map.sectors[0].light, light);
}

TEST_F(OldSave, IsIntactHoweverItsWriterSpeltNumbers) {
    std::string text = unchecked().dump();
    text.replace(text.find(":2.5"), 4, ":25e-1");
    const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size());
    EXPECT_EQ(refusal(fmt::format("{{\"checksum\":{},{}\n", sum, text.substr(1))), "");
}

TEST_F(OldSave, FitsItsActorsToAnimationsThatHaveChanged) {
    const Entity entity = game.find("revenant");
    const auto load_as = [&](const char* state, int step, int ticks_left) {
        json document = unchecked();
        for (json& row : document["level"]["entities"]["actor"]) {
            if (row["entity"] == entity.handle()) {
                row.update({{"state", state}, {"step", step}, {"ticks_left", ticks_left}});
            }
        }
        EXPECT_EQ(refusal(document.dump()), "");
        return game.world().entities.get<Actor>(entity).state;
    };
    const auto& death =
        game.world().info_of(entity).states.at(static_cast<std::size_t>(StateLabel::death));
    EXPECT_EQ(load_as("death", 1, 0), death.back()) << "a corpse must not hang in mid-fall";
    EXPECT_EQ(load_as("death", 99, 3)->next, death.back()) << "a death must still come to its end";
    EXPECT_EQ(load_as("gibs", 0, 3)->label, StateLabel::death);
    EXPECT_EQ(load_as("heal", 0, 3)->label, StateLabel::chase);
}

TEST(Save, NamesTheActionsThatAreHeld) {
    Playground game{"@"};
    for (const std::string_view name : support::words_of(action_names)) {
        const std::uint64_t held = game.actions().named(std::string{name});
        game.game().tick(std::array{PlayerInput{held}});
        json document = json::parse(state_of(game));
        EXPECT_EQ(document["game"]["held_actions"], json::array({name}));
        EXPECT_EQ(read_save(document.dump(), game.game().content(), {})
                      ->progress()
                      .players.front()
                      .last_held,
                  held);
    }
}

TEST(Save, KnowsLinesWhateverMendingLeavesOut) {
    const harness::Scratch scratch;
    harness::Lumps lumps = harness::tiny_game();
    std::string& lines = harness::lump_in(lumps, "LINEDEFS");
    lines.insert(0, 14, '\xff'); // a line with no ends
    Playground game{Arguments{{"iwad", scratch.write("game.wad", harness::wad_of(lumps, "IWAD"))},
                              {"warp", "E1M1"}}};
    game.world().map.lines[0].changed = true;
    game.world().seen[0] = true;
    json document = json::parse(state_of(game));
    EXPECT_EQ(document["level"]["lines"][0]["line"], 1);
    EXPECT_THAT(document["level"]["seen"].get<std::string>(), testing::StartsWith("01"));

    document.erase("checksum");
    document["level"]["lines"].push_back({{"line", 0}, {"special", 11}});
    document["level"]["switches"].push_back({{"line", 0}, {"ticks_left", 5}});
    const auto loaded = read_save(document.dump(), game.game().content(), {});
    EXPECT_TRUE(write_save(*loaded, {}) == state_of(game));
}

TEST(ForeignSave, OfALaterReleaseIsNotWrittenOver) {
    const std::string later = json{{"format", "agdoom.doom"},
                                   {"level", {{"version", 1}, {"novelty", {1, 2}}}},
                                   {"version", save_version + 1}}
                                  .dump();
    Playground game{"@"};
    for (const int slot : {auto_slot, quick_slot}) {
        game.plugin_host().folder().write(slot_file(slot), later);
    }
    game.play("5|1 quicksave");
    EXPECT_THAT(words_on_screen(game), AllOf(HasSubstr("Not saved."), HasSubstr("newer agdoom")));
    for (const int slot : {auto_slot, quick_slot}) {
        EXPECT_EQ(game.plugin_host().folder().read(slot_file(slot)), later);
    }
}

TEST(ForeignSave, ThatNeedsAMissingPluginNamesIt) {
    Playground armed{"@s"};
    armed.play("35 forward|1 quicksave");
    Playground game{"@", "", {{"set", "plugins.disabled=shotgun"}}};
    game.plugin_host().folder().write(slot_file(quick_slot),
                                      armed.plugin_host().folder().read(slot_file(quick_slot)));
    game.play("1 quickload|5");
    EXPECT_THAT(words_on_screen(game),
                AllOf(HasSubstr("plugin 'shotgun'"), Not(HasSubstr("damaged"))));
    EXPECT_EQ(game.world().tick, 6);
}

} // namespace
} // namespace doom
