// The colosseum's screens, worked by their keys and read as text.

#include "base/text.hpp"
#include "harness/colosseum_game.hpp"
#include "harness/gladiator.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>
#include <regex>

namespace colosseum {
namespace {

using testing::HasSubstr;
using testing::Not;

class Screens : public testing::Test {
protected:
    /// The warrior at a stage, against an enemy who only ever makes sure, weak attacks.
    void fight_at(int stage, const std::function<void(colosseum::Run&)>& change = {}) {
        colosseum::Run run = start_run(content, content.heroes.at(0), 0, 1);
        harness::go_to_stage(content, run, stage);
        if (change) {
            change(run);
        }
        game.resume(run);
    }

    void use_only(const std::string& moves,
                  const std::string& stats = R"("health": 40, "attack": 10, "defense": 8)") {
        std::string enemies;
        for (const Enemy& enemy : content.enemies) {
            enemies += fmt::format(
                R"({}{{"id": "{}", "nickname": "Plain", "name": "Dummy", "tier": {}, "elite": {}, {}, "moves": {{{}}},
                                   "look": {{"cloth": "ff0000", "skin": "c08060"}}}})",
                enemies.empty() ? "" : ",", enemy.id, enemy.tier, enemy.elite, stats, moves);
        }
        game.plugin_host().folder().write("colosseum/enemies.json",
                                          R"({"enemies": [)" + enemies + "]}");
    }

    nlohmann::json state(const char* field) {
        return nlohmann::json::parse(game.session().describe())[field];
    }
    std::string line(int row, agd::Size size = {80, 24}) {
        return agd::split(game.text(size), "\n").at(row);
    }
    [[nodiscard]] bool has_file(const char* name) {
        return std::filesystem::exists(game.plugin_host().folder().path(name));
    }

    int row_with(std::string_view words) {
        const std::string text = game.text();
        return text.find(words) == std::string::npos
                   ? -1
                   : static_cast<int>(std::ranges::count(text.substr(0, text.find(words)), '\n'));
    }

    static constexpr const char* jabs = R"("attack": {"safe": 1})";
    const Content& content = harness::colosseum_content();
    harness::ColosseumGame game;
};

TEST_F(Screens, TheTitleOffersContinueOnlyWithASaveAndAsksBeforeLosingIt) {
    EXPECT_THAT(game.text(), AllOf(HasSubstr("> New game"), HasSubstr("Settings"),
                                   HasSubstr("DooM for"), Not(HasSubstr("Continue"))));
    game.press("confirm");
    EXPECT_THAT(game.text(), AllOf(HasSubstr("> Warrior"), HasSubstr("Retiarius"),
                                   HasSubstr("Thraex"), HasSubstr("Health   84")));
    game.press("cursor_right confirm");
    EXPECT_EQ(game.run().hero->id, "retiarius");
    game.restart();
    EXPECT_THAT(game.text(), HasSubstr("> Continue"));
    game.press("cursor_down confirm");
    EXPECT_THAT(game.text(), HasSubstr("Give up the saved run?"));
    game.press("confirm");
    EXPECT_TRUE(has_file(harness::ColosseumGame::run_file));
}

TEST_F(Screens, TheOddsTheResultAndTheIntentAreShownBeforeTheChoice) {
    use_only(jabs);
    fight_at(1);
    for (const char* words :
         {"1)100% 6", "2) 80% 11", "3) 40% 22", "6) 40% +24", "Will attack for 5 (100%)",
          "80%: 11 damage, leaving the foe 29.", "costs you 5 (98%)"}) {
        EXPECT_THAT(game.text(), HasSubstr(words));
    }
    game.press("cursor_down");
    EXPECT_THAT(game.text(), HasSubstr("That parries its 5, and sends 3 back."));
    EXPECT_EQ(game.status(), AGD_MODE_WAITING);
}

TEST_F(Screens, OnlyTheFirstFightTeachesAndHasALessonForEachRound) {
    use_only(jabs);
    fight_at(1);
    EXPECT_THAT(game.text(), HasSubstr("Press 1, 2 or 3 to"));
    game.press("choice1 unbound");
    EXPECT_THAT(game.text(), HasSubstr("Press 4, 5 or 6"));
    fight_at(2);
    EXPECT_THAT(game.text(), Not(HasSubstr("Press 1")));
}

TEST_F(Screens, DamageLandsAtTheImpactAndFloatsUpAndTheNextIntentWaitsForTheEnd) {
    use_only(jabs);
    fight_at(1);
    game.press("choice1");
    for (int tick = 0; tick < 100 && state("enemy_health") == 40; ++tick) {
        EXPECT_THAT(game.text(),
                    AllOf(HasSubstr("40/40"), Not(HasSubstr("-6")), Not(HasSubstr("You hit"))));
        game.tick();
    }
    EXPECT_THAT(game.text(), AllOf(HasSubstr("34/40"), HasSubstr("You hit for 6.")));
    const int first_row = row_with(" -6 ");
    for (int tick = 0; tick < 15; ++tick) {
        game.tick();
    }
    EXPECT_THAT(row_with(" -6 "), AllOf(testing::Ge(0), testing::Lt(first_row)));
    while (state("health") == 84) {
        game.tick();
    }
    EXPECT_EQ(state("round"), 1);
    EXPECT_THAT(game.text(), Not(HasSubstr("Will attack")));
    game.settle();
    EXPECT_THAT(game.text(), HasSubstr("Will attack for 6"));
    EXPECT_EQ(game.status(), AGD_MODE_WAITING);
}

TEST_F(Screens, AKeySkipsTheAnimationToTheSameEndAndDoesNothingElse) {
    fight_at(2);
    game.press("choice2");
    EXPECT_GT(game.settle(), 20);
    const std::string watched = game.text();
    fight_at(2);
    game.press("choice2 choice6");
    EXPECT_EQ(game.status(), AGD_MODE_WAITING);
    EXPECT_EQ(game.text(), watched);
}

TEST_F(Screens, WithItsAnimationOffTheEnemyStaysPutAndTheSettingIsKept) {
    use_only(jabs);
    const auto comes_across = [&] {
        fight_at(2);
        game.press("choice4");
        bool seen = false;
        for (; game.status() == AGD_MODE_RUNNING; game.tick()) {
            const std::vector<agd_cell>& cells = game.cells();
            for (int row = 1; row < 15; ++row) { // Its loincloth is the only pure red.
                seen = seen || std::any_of(&cells[row * 80UL], &cells[row * 80UL + 45],
                                           [](const agd_cell& cell) {
                                               return (cell.background & 0xFFFF) == 0 &&
                                                      cell.background > 0x800000;
                                           });
            }
        }
        return seen;
    };
    EXPECT_TRUE(comes_across());
    game.press("cancel confirm");
    EXPECT_THAT(game.plugin_host().folder().read("config.toml"),
                HasSubstr("enemy_animation = false"));
    EXPECT_FALSE(comes_across());
}

TEST_F(Screens, ARiskyHitShakesTheArenaAndShowsALargeNumber) {
    use_only(jabs);
    fight_at(2, [](colosseum::Run& run) { run.modifiers.push_back({Stat::luck, 60}); });
    const std::vector<agd_cell> still = game.cells();
    game.press("choice3");
    while (row_with("You hit for 22") < 0) {
        game.tick();
    }
    const std::vector<agd_cell>& now = game.cells();
    const auto same_paper = [](const agd_cell& a, const agd_cell& b) {
        return a.background == b.background;
    };
    EXPECT_FALSE(std::equal(&now[80], &now[95], &still[80], same_paper))
        << "the far corner has not moved";
    EXPECT_GT(std::ranges::count(now, 0xFFFFC0U, &agd_cell::background), 25);
    EXPECT_THAT(game.text(), HasSubstr("SMASH!"));
}

TEST_F(Screens, ADodgeAParryAndAGuardEachHaveTheirOwnWord) {
    const auto words_seen = [&](const char* keys, int rounds) {
        std::string all;
        for (int round = 0; round < rounds; ++round) {
            for (game.press(keys); game.status() == AGD_MODE_RUNNING; game.tick()) {
                all += line(4) + line(5) + line(8) + line(9);
            }
        }
        return all;
    };
    use_only(jabs, R"("health": 400, "attack": 2, "defense": 8, "dodge": 50)");
    fight_at(2);
    EXPECT_THAT(words_seen("choice1", 4), HasSubstr("DODGED"));
    EXPECT_THAT(words_seen("choice6", 5),
                AllOf(HasSubstr("+24 armour"), HasSubstr("guard slips"), HasSubstr("PARRY!")));
}

TEST_F(Screens, AThrownNetChangesTheIntentAtOnceAndTakesNoTurn) {
    use_only(jabs);
    fight_at(2,
             [&](colosseum::Run& run) { run.bag = {{find_by_id(content.items, "throwing_net")}}; });
    game.press("next_tab");
    EXPECT_THAT(game.text(), AllOf(HasSubstr("[ Inventory ]"), HasSubstr("> Throwing Net")));
    game.press("confirm");
    game.settle();
    EXPECT_THAT(game.text(), AllOf(HasSubstr("[ Battle ]"), HasSubstr("Stunned: will do nothing"),
                                   HasSubstr("Stun 1")));
    EXPECT_EQ(state("round"), 1);
    EXPECT_TRUE(game.run().bag.empty());
}

TEST_F(Screens, SpoilsAreComparedWithWhatIsWornAndTheToastLeavesTheHeadingAndTheTabsAlone) {
    fight_at(2, [&](colosseum::Run& run) {
        run.phase = Phase::spoils;
        run.offers = {
            {find_by_id(content.items, "sica")},
            {find_by_id(content.items, "gladius"), find_by_id(content.prefixes, "sharp")}};
    });
    EXPECT_THAT(game.text(), AllOf(HasSubstr("8   ▲+5"), HasSubstr("Instead of Rudis"),
                                   HasSubstr("35%: Bleed 2")));
    game.press("cursor_right confirm");
    EXPECT_THAT(line(0),
                AllOf(HasSubstr("Stage 3/36"), HasSubstr("HP 84/84"), HasSubstr("20 gold")));
    EXPECT_THAT(line(22), HasSubstr("You wear Sharp Gladius."));
    EXPECT_THAT(line(23),
                AllOf(HasSubstr("Battle"), HasSubstr("Inventory"), HasSubstr("Settings")));
    EXPECT_THAT(game.plugin_host().folder().read(harness::ColosseumGame::run_file),
                AllOf(HasSubstr("\"stage\": 3"), HasSubstr("sharp")));
}

TEST_F(Screens, AFullBagAsksBeforeItSellsWhatIsWorn) {
    fight_at(2, [&](colosseum::Run& run) {
        run.phase = Phase::spoils;
        run.bag.assign(content.tuning.bag_size, {find_by_id(content.items, "posca")});
        run.offers = {{find_by_id(content.items, "gladius")}};
    });
    game.press("confirm");
    EXPECT_THAT(game.text(),
                AllOf(HasSubstr("> Go back, and keep Rudis"), HasSubstr("Sell Rudis for 3 gold")));
    game.press("confirm confirm cancel");
    EXPECT_EQ(std::pair(game.run().stage, game.run().gold), std::pair(2, 20));
    game.press("confirm cursor_down confirm");
    EXPECT_EQ(std::pair(game.run().stage, game.run().gold), std::pair(3, 23));
}

TEST_F(Screens, WhatIsDoneInTheShopIsSaved) {
    fight_at(5, [](colosseum::Run& run) { run.gold = 500; });
    game.press("confirm cursor_up cursor_up confirm cursor_right confirm");
    const std::string shop = write_run(game.run());
    EXPECT_EQ(game.run().rerolls, 1);
    EXPECT_THAT(line(22), HasSubstr("Sold Posca for 6."));
    game.restart();
    game.press("confirm");
    EXPECT_EQ(write_run(game.run()), shop);
}

TEST_F(Screens, LeavingAFightUndoesNothingEvenInTheMiddleOfABlow) {
    fight_at(12, [&](colosseum::Run& run) { run.bag = {{find_by_id(content.items, "caltrops")}}; });
    game.press("choice3 unbound next_tab confirm unbound choice5 unbound choice2");
    const std::string mid_blow = game.plugin_host().folder().read(harness::ColosseumGame::run_file);
    game.settle();
    const std::string stayed = game.session().describe();
    game.plugin_host().folder().write(harness::ColosseumGame::run_file, mid_blow);
    game.restart();
    game.press("confirm");
    EXPECT_EQ(game.session().describe(), stayed);
    EXPECT_EQ(state("round"), 4);
    EXPECT_TRUE(game.run().bag.empty());
}

TEST_F(Screens, AFightThatWasLeftKeepsItsWoundsThoughTheEnemyHasSinceBeenMadeDeadly) {
    use_only(jabs);
    fight_at(2);
    game.press("choice1 unbound choice1 unbound");
    const std::string left = game.session().describe();
    use_only(jabs, R"("health": 40, "attack": 900, "defense": 8)");
    game.restart();
    game.press("confirm");
    EXPECT_EQ(game.session().describe(), left);
    EXPECT_TRUE(has_file(harness::ColosseumGame::run_file));
}

TEST_F(Screens, AFightThatWasLeftDuringTheWinningBlowIsWon) {
    use_only(jabs, R"("health": 1, "attack": 10, "defense": 8)");
    fight_at(2);
    game.press("choice1");
    game.restart();
    game.press("confirm confirm");
    EXPECT_EQ(state("screen"), "spoils");
    EXPECT_EQ(game.run().fights_won, 1);
}

TEST_F(Screens, ThePreviewCountsBleedingAndAPotionIsNotWastedAtFullHealth) {
    use_only(jabs, R"("health": 14, "attack": 10, "defense": 8)");
    fight_at(1, [&](colosseum::Run& run) {
        run.bag.push_back({find_by_id(content.items, "caltrops")});
    });
    game.press("next_tab confirm");
    EXPECT_THAT(game.text(), HasSubstr("You are not hurt."));
    game.press("cursor_down confirm unbound");
    EXPECT_THAT(game.text(), HasSubstr("Then the foe bleeds to death."));
    game.press("cursor_left");
    EXPECT_THAT(game.text(), HasSubstr("costs you 5"));
}

TEST_F(Screens, ADefeatDeletesTheRunBeforeItIsEvenShown) {
    use_only(jabs);
    fight_at(2, [](colosseum::Run& run) { run.health = 1; });
    game.press("choice1");
    EXPECT_FALSE(has_file(harness::ColosseumGame::run_file));
    game.press("next_tab next_tab cancel");
    EXPECT_THAT(game.text(), HasSubstr("D E F E A T"));
    game.press("confirm");
    EXPECT_THAT(game.text(), HasSubstr("fell to Plain Dummy"));
    game.press("confirm");
    EXPECT_THAT(game.text(), HasSubstr("> New game"));
}

TEST_F(Screens, AWinUnlocksTheNextAscensionAndIsCountedOnce) {
    fight_at(36, [](colosseum::Run& run) {
        run.modifiers = {{Stat::attack, 1000, 1000}, {Stat::health, 1000}};
        run.health = 1000;
    });
    while (state("enemy_health") != 0) {
        game.press("choice1 unbound");
    }
    game.restart();
    game.press("confirm");
    EXPECT_THAT(game.text(), HasSubstr("Ascension 1 is open to you."));
    game.press("confirm confirm confirm cursor_up confirm"); // A relic, a skill, and no spoils.
    EXPECT_THAT(game.text(), HasSubstr("Stage 37 "));
    const Career career = read_career(
        {"career", game.plugin_host().folder().read(harness::ColosseumGame::career_file)});
    EXPECT_EQ(std::tuple(career.wins, career.best_stage, career.ascension), std::tuple(1, 37, 1));

    game.press("cancel cursor_up cursor_up confirm cursor_down confirm");
    EXPECT_THAT(game.text(), HasSubstr("Ascension 1 of 1: enemy Health +6%"));
    game.press("confirm");
    EXPECT_EQ(std::pair(game.run().stage, game.run().ascension), std::pair(1, 1));
}

TEST_F(Screens, AnEventOfAnUnknownTypeIsIgnored) {
    const std::string title = game.text();
    const int confirm = static_cast<int>(Key::confirm);
    EXPECT_EQ(game.session().event({sizeof(agd_event), 99, confirm, "enter", ""}),
              AGD_MODE_WAITING);
    EXPECT_EQ(game.text(), title);
}

TEST_F(Screens, OnALargeScreenTheGameIsCentred) {
    fight_at(2);
    const std::vector<agd_cell>& cells = game.cells({200, 60});
    const auto drawn = [](const agd_cell& cell) { return cell.glyph != 0; };
    EXPECT_EQ(std::ranges::find_if(cells, drawn) - cells.begin(), 11 * 200 + 45);
    EXPECT_EQ(std::ranges::find_if(cells.rbegin(), cells.rend(), drawn) - cells.rbegin(),
              11 * 200 + 45);
}

/// A missing string would show as its key, such as "hint.list".
TEST(ColosseumSoak, RandomKeysNeverBreakItOrShowAMissingString) {
    const auto keys =
        agd::split("cursor_up cursor_down cursor_left cursor_right confirm confirm confirm confirm "
                   "cancel next_tab "
                   "discard help choice1 choice2 choice2 choice3 choice4 choice5 choice6 choice7 "
                   "choice8 choice0 bestiary unbound");
    std::minstd_rand chance{1}; // NOLINT(bugprone-random-generator-seed): failures must repeat
    const auto has_a_key = [](const std::string& text) {
        for (std::size_t at = 1; (at = text.find_first_of(".{", at + 1)) < text.size() - 1;) {
            if (text[at] == '{' || (std::islower(text[at - 1] & 0x7F) != 0 && text[at - 1] > 0 &&
                                    text[at + 1] >= 'a')) {
                return true;
            }
        }
        return false;
    };
    for (const int stage : {1, 4, 7, 11, 24, 35}) {
        harness::ColosseumGame game{{stage % 2 == 0 ? "ui.language=ko" : "ui.language=en"}};
        const Content& content = harness::colosseum_content();
        colosseum::Run run = start_run(content, content.heroes.at(stage % 3), 0, stage);
        run.stage = stage - 1;
        run.gold = 500;
        run.modifiers = {{Stat::attack, stage * 2}, {Stat::health, 1000}};
        run.health = 500;
        next_stage(content, run);
        game.resume(run);
        for (int i = 0; i < 350; ++i) {
            game.press(keys[chance() % keys.size()]);
            for (auto ticks = chance() % 20; ticks > 0 && game.status() == AGD_MODE_RUNNING;
                 --ticks) {
                game.tick();
            }
            if (game.status() == AGD_MODE_QUIT) {
                game.restart();
            }
            const std::string text = game.text({80 + static_cast<int>(chance() % 3) * 17,
                                                24 + static_cast<int>(chance() % 3) * 8});
            ASSERT_FALSE(has_a_key(text)) << text;
        }
    }
}

} // namespace
} // namespace colosseum
