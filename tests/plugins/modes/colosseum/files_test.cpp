// The data files and the saves, as they are shipped and as people spoil them.

#include "data/catalog.hpp"
#include "harness/colosseum_game.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/record.hpp"

#include <gmock/gmock.h>

#include <regex>
#include <set>

namespace colosseum {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string shipped(const std::string& name) {
    return harness::read_file(AGDOOM_SOURCE_DIR "/assets/colosseum/" + name);
}

std::string with(std::string text, std::string_view old_words, std::string_view new_words) {
    return text.replace(text.find(old_words), old_words.size(), new_words);
}

/// Why the game will not start with this in the place of an asset, or "".
std::string complaint_about(const std::string& name, const std::string& text) {
    const harness::PluginHost bench;
    bench.folder().write("colosseum/" + name, text);
    try {
        read_content(bench.host("colosseum"), [](auto, auto part) { return part != "banana"; });
        return "";
    } catch (const support::Failure& failure) {
        return failure.what();
    }
}

TEST(ColosseumData, HasEnoughOfEverythingInBothLanguages) {
    const Content& content = harness::colosseum_content();
    EXPECT_GE(content.items.size(), 60U);
    EXPECT_GE(content.enemies.size(), 30U);
    EXPECT_EQ(content.heroes.size(), 3U);
    const auto in_korean = [](const auto& entry) { return entry.name.contains("ko"); };
    EXPECT_TRUE(std::ranges::all_of(content.items, in_korean) &&
                std::ranges::all_of(content.prefixes, in_korean) &&
                std::ranges::all_of(content.enemies, in_korean) &&
                std::ranges::all_of(content.heroes, in_korean));
    const auto all_in_korean = [&](const auto& entry) {
        return in_korean(entry) && entry.text.contains("ko");
    };
    EXPECT_GE(content.relics.size(), 20U);
    EXPECT_TRUE(std::ranges::all_of(content.moves, in_korean) &&
                std::ranges::all_of(content.patterns, in_korean) &&
                std::ranges::all_of(content.relics, all_in_korean) &&
                std::ranges::all_of(content.skills, all_in_korean) &&
                std::ranges::all_of(content.encounters, all_in_korean));
    for (const Status status : every<Status>) {
        EXPECT_TRUE(std::ranges::any_of(content.items, [&](const ItemKind& kind) {
            return kind.afflictions[status].chance > 0;
        }));
    }
}

TEST(ColosseumData, KoreanHasEveryStringWithTheSameGaps) {
    const auto gaps_in = [](const std::string& language) {
        std::set<std::string> gaps;
        const std::regex gap{R"(\{\w+\})"};
        for (const auto& table :
             support::Record{{language, shipped("strings/" + language + ".toml")}}.children()) {
            for (const std::string& key : table.keys()) {
                const std::string text = table.text(key) + "{end}";
                std::for_each(std::sregex_iterator{text.begin(), text.end(), gap}, {},
                              [&](const auto& match) {
                                  gaps.insert(table.name() + '.' + key + match.str());
                              });
            }
        }
        return gaps;
    };
    EXPECT_EQ(gaps_in("ko"), gaps_in("en"));
}

TEST(ColosseumData, ABadEntryIsReportedByFileAndId) {
    struct Case {
        const char* file;
        const char* old_words;
        const char* new_words;
        const char* complaint;
    };
    for (const Case& each : {
             Case{"items.json", R"("attack": 6)", R"("attack": "six")",
                  "'gladius': attack must be a whole number"},
             {"items.json", R"("attack": 6)", R"("atack": 6)",
              "'gladius': there is no key 'atack'"},
             {"items.json", R"("slot": "weapon")", R"("slot": "bow")", "'rudis': slot is 'bow'"},
             {"items.json", R"("look": "sword")", R"("look": "banana")",
              "'rudis': the art has no weapon"},
             {"items.json", R"("id": "gladius")", R"("id": "Rudis")", "'Rudis': its id"},
             {"items.json", R"("status": "bleed")", R"("status": "sad")",
              "'sica': number 1 of effects: status is"},
             {"items.json", R"("slots": ["weapon"])", R"("slots": ["consumable"])",
              "'sharp': a consumable takes no"},
             {"items.json", R"("id": "rudis", )", "", "number 1 of items: id must be"},
             {"enemies.json", R"("tier": 1)", R"("tier": 4)",
              "'davos': tier must be a whole number from 1 to 3"},
             {"enemies.json", R"("cloth": "8a7a5a")", R"("cloth": "red")",
              "'davos': look: cloth must be a colour"},
             {"enemies.json", R"("brawler")", R"("dancer")",
              "'davos': there is no pattern 'dancer'"},
             {"patterns.json", R"("cut|swing")", R"("cut|sneeze")",
              "'brawler': number 1 of phases: there is no move 'sneeze'"},
             {"relics.json", R"("does": "focus")", R"("does": "pierce")",
              "'scales': number 1 of perks: a relic cannot do 'pierce' when 'hit'"},
             {"skills.json", R"("cost": 3)", R"("cost": 0)", "'bulwark': cost must be"},
             {"events.json", "barley_porridge", "cake", "there is no item 'cake'"},
             {"enemies.json", R"("pattern": "brawler")", R"("moves": {})",
              "'davos': moves: at least one attack"},
             {"enemies.json", R"("davos",)", R"("davos")", "it is not JSON: parse error at line 3"},
             {"players.json", R"("rudis")", R"("bazooka")",
              "'warrior': there is no item 'bazooka'"},
             {"tuning.toml", "last = 36", "last = 35", "the last stage must be an elite's"},
         }) {
        EXPECT_THAT(
            complaint_about(each.file, with(shipped(each.file), each.old_words, each.new_words)),
            AllOf(HasSubstr(each.file), HasSubstr(each.complaint)));
    }
    const auto without_elite = [](const std::string& list) {
        return with(list, R"("elite": true)", R"("removed": true)");
    };
    EXPECT_THAT(
        complaint_about("enemies.json", without_elite(without_elite(shipped("enemies.json")))),
        HasSubstr("tier 1 needs an elite enemy"));
    EXPECT_THAT(complaint_about("items.json", std::string(100'000, '[')),
                HasSubstr("nests more than 16"));
}

TEST(ColosseumData, AHugeFileIsRefusedAndALongListIsReadInLinearTime) {
    EXPECT_THAT(complaint_about("items.json", std::string(2'000'000, ' ') + "{}"),
                HasSubstr("larger than 1 MB"));
    std::string list = "[{}";
    for (int i = 0; i < 200'000; ++i) {
        list += ",{}";
    }
    const std::clock_t start = std::clock();
    EXPECT_THAT(complaint_about("items.json", list + "]"), HasSubstr("must be an object"));
    EXPECT_LT(std::clock() - start, 10 * CLOCKS_PER_SEC); // Quadratic time would be minutes.
}

TEST(ColosseumData, MayHaveABomCrlfCommentsAndCapitals) {
    const std::string text =
        with(shipped("items.json"), R"("slot": "weapon")", "// mine\n\"Slot\": \"WEAPON\"");
    EXPECT_EQ(complaint_about("items.json",
                              "\xEF\xBB\xBF" + std::regex_replace(text, std::regex{"\n"}, "\r\n")),
              "");
}

class ColosseumSave : public testing::Test {
protected:
    [[nodiscard]] std::string file(const std::string& name) {
        return game.plugin_host().folder().read(name);
    }

    harness::ColosseumGame game;
    std::string sound = write_run(
        start_run(harness::colosseum_content(), harness::colosseum_content().heroes.at(0), 0, 1));
};

TEST_F(ColosseumSave, ADamagedOneIsReportedAndSetAsideWhetherContinuedOrReplaced) {
    int number = 0;
    for (const std::string& damaged :
         {sound.substr(0, sound.size() / 2), with(sound, "rudis", "ruddis"),
          with(sound, "\"version\": 2", "\"version\": 0"),
          with(sound, "\"stage\": 1", "\"stage\": -4"), with(sound, "\"battle\"", "\"spoils\""),
          std::string{"\n"}, std::string(9, '\0')}) {
        game.plugin_host().folder().write(harness::ColosseumGame::run_file, damaged);
        game.restart();
        game.press(++number % 2 == 0 ? "confirm" : "cursor_down confirm");
        const std::string aside = fmt::format("saves/colosseum/save_slot_0.damaged{}.json", number);
        EXPECT_THAT(game.text(), HasSubstr("A save is damaged"));
        EXPECT_THAT(game.session().context().complaints.at(0).kept_as, testing::EndsWith(aside));
        EXPECT_EQ(file(aside), damaged);
        game.press("choice1");
        EXPECT_THAT(game.text(), HasSubstr("A save is damaged"))
            << "a stray key must not dismiss it";
        game.press("confirm");
        EXPECT_THAT(game.text(), Not(HasSubstr("Continue")));
    }
}

TEST_F(ColosseumSave, OnesFromALaterAgdoomAreToldOfAndNeverTouched) {
    const auto later = [](const std::string& save) {
        return with(save, R"("version": 2)", R"("version": 3, "fame": 9)");
    };
    const std::string career = later(write_career({5, 2, 40, 2}));
    game.plugin_host().folder().write(harness::ColosseumGame::run_file, later(sound));
    game.plugin_host().folder().write(harness::ColosseumGame::career_file, career);
    game.restart();
    game.press("confirm");
    EXPECT_THAT(game.text(), AllOf(HasSubstr("newer"), HasSubstr("upgrade"),
                                   Not(HasSubstr("A save is damaged"))));
    game.press("confirm confirm confirm confirm choice1");
    EXPECT_THAT(game.text(), HasSubstr("Stage 1/36"));
    EXPECT_EQ(file(harness::ColosseumGame::run_file), later(sound));
    EXPECT_EQ(file(harness::ColosseumGame::career_file), career);
}

/// Players have such files, so the texts here must never change.
TEST_F(ColosseumSave, ThoseOfVersion1AreReadWhole) {
    const colosseum::Run run = read_run({"save", R"({"format": "colosseum run", "version": 1,
        "player": "thraex", "ascension": 2, "stage": 3, "phase": "battle", "health": 41,
        "gold": 77, "fights_won": 2, "worn": [{"id": "gladius", "prefix": "sharp"}],
        "bag": [{"id": "posca"}], "modifiers": [{"stat": "attack", "flat": 2, "percent": 0}],
        "enemy": "bato", "offers": [], "rerolls": 0, "chance": "00000000000000ff",
        "fight": {"round": 4, "guard": 0, "intent": {"deed": "attack", "risk": "risky"},
            "player": {"health": 33, "armor": 5, "fury": 0, "conditions": []},
            "enemy": {"health": 9, "armor": 0, "fury": 36,
                      "conditions": [{"status": "bleed", "turns": 2, "damage": 3}]}}})"},
                                        harness::colosseum_content());
    EXPECT_EQ(std::tuple(run.hero->id, run.ascension, run.stage, run.gold, run.fights_won),
              std::tuple("thraex", 2, 3, 77, 2));
    EXPECT_EQ(std::tuple(run.enemy->id, run.bag.at(0).kind->id, run.rng.state()),
              std::tuple("bato", "posca", 0xFFU));
    EXPECT_THAT(
        run.worn[Slot::weapon],
        testing::Optional(Item{find_by_id(harness::colosseum_content().items, "gladius"),
                               find_by_id(harness::colosseum_content().prefixes, "sharp")}));
    EXPECT_EQ(run.modifiers, (std::vector<Modifier>{{Stat::attack, 2}}));

    const Battle battle = start_battle(harness::colosseum_content().tuning, run);
    EXPECT_EQ(battle.intent->move, (Move{MoveType::attack, Risk::risky}));
    EXPECT_EQ(run.skills.at(0)->id, "dice");
    EXPECT_EQ(std::tuple(battle.round, battle.player().health, battle.player().armor),
              std::tuple(4, 33, 5));
    const Condition wound = battle.enemy().conditions[Status::bleed];
    EXPECT_EQ(std::tuple(battle.enemy().health, battle.enemy().fury, wound.turns, wound.damage),
              std::tuple(9, 36, 2, 3));

    EXPECT_EQ(read_career({"career", R"({"format": "colosseum career", "version": 1, "runs": 5,
                                         "wins": 2, "best_stage": 40, "ascension": 1})"}),
              (Career{5, 2, 40, 1}));
    const char* career = AGDOOM_SOURCE_DIR "/tests/abi/v1/files/colosseum_career.json";
    EXPECT_EQ(read_career({career, harness::read_file(career)}), (Career{1, 0, 2, 0}));
}

TEST_F(ColosseumSave, ALateRunOfVersion1GetsTheRelicsAndSkillsThatItMissed) {
    const std::string early =
        harness::read_file(AGDOOM_SOURCE_DIR "/tests/abi/v1/files/colosseum_run.json");
    const colosseum::Run run = read_run({"save", with(early, R"("stage": 2)", R"("stage": 26)")},
                                        harness::colosseum_content());
    EXPECT_EQ(std::pair(run.relics.size(), run.skills.size()), std::pair(5UL, 3UL));
}

TEST_F(ColosseumSave, WithAnyOneByteChangedItLoadsOrIsRefused) {
    int refused = 0;
    for (std::size_t at = 0; at < sound.size(); ++at) {
        std::string damaged = sound;
        damaged[at] = "9-{\"x"[at % 5];
        try {
            const colosseum::Run run = read_run({"save", damaged}, harness::colosseum_content());
            EXPECT_GT(start_battle(harness::colosseum_content().tuning, run).player().health, 0);
        } catch (const support::Failure&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, std::ssize(sound) * 3 / 4);
}

TEST_F(ColosseumSave, ADiskThatTakesNothingIsToldOfOnceAndPlayGoesOn) {
    game.plugin_host().folder().write("saves/colosseum", "a file where the folder should be");
    game.press("confirm confirm");
    EXPECT_THAT(game.text(), HasSubstr("Something went wrong"));
    EXPECT_EQ(game.session().context().complaints.size(), 1U);
    game.press("confirm");
    EXPECT_THAT(game.text(), HasSubstr("Stage 1/36"));
}

} // namespace
} // namespace colosseum
