// Stages, items, and the shop, with no screen.

#include "harness/colosseum_game.hpp"
#include "harness/gladiator.hpp"
#include "rules/inventory.hpp"
#include "rules/items.hpp"

#include <gmock/gmock.h>

#include <set>

namespace colosseum {
namespace {

class Season : public testing::Test {
protected:
    void go_to_stage(int stage) { harness::go_to_stage(content, run, stage); }

    [[nodiscard]] Item item(std::string_view id, std::string_view prefix = "") const {
        return {find_by_id(content.items, id), find_by_id(content.prefixes, prefix)};
    }

    [[nodiscard]] int stat(Stat which) const { return stats_of(tuning, run)[which]; }

    const Content& content = harness::colosseum_content();
    const Tuning& tuning = content.tuning;
    colosseum::Run run = start_run(content, content.heroes.at(0), 0, 1);
};

TEST_F(Season, AnEliteComesBeforeAShopAndAShopBeforeARest) {
    std::string road;
    for (int stage = 1; stage <= 40; ++stage) {
        road += ".ESR"[static_cast<int>(kind_of_stage(tuning, stage))];
    }
    EXPECT_EQ(road, "....S..R.S.E..SR...S...ES....S.R..SE...S");
    EXPECT_EQ(kind_of_stage(tuning, 60), StageKind::elite);
}

TEST_F(Season, FightsAreAgainstEveryEnemyOfTheTierAndNoOther) {
    for (const auto& [stage, tier] :
         {std::pair{1, 1}, {11, 1}, {12, 1}, {13, 2}, {24, 2}, {26, 3}, {36, 3}, {99, 3}}) {
        const bool elite = stage % 12 == 0;
        std::set<const Enemy*> met;
        for (int i = 0; i < 200; ++i) {
            run.seed = i;
            go_to_stage(stage);
            ASSERT_EQ(std::pair(run.enemy->tier, run.enemy->elite), std::pair(tier, elite));
            met.insert(run.enemy);
        }
        EXPECT_EQ(std::ssize(met),
                  std::ranges::count_if(content.enemies, [&, wanted = tier](const Enemy& enemy) {
                      return enemy.tier == wanted && enemy.elite == elite;
                  }));
    }
}

TEST_F(Season, LootIsOfTheTierAsRareAsTheWeightsSayAndPrefixedByItsRarity) {
    EnumArray<Rarity, int> found;
    int gear = 0;
    for (int i = 0; i < 20'000; ++i) {
        const Item each = roll_loot(content, run.rng, {1, 2}).at(0);
        if (each.slot() == Slot::consumable) {
            ASSERT_EQ(each.prefix, nullptr);
            ASSERT_LE(each.kind->tier, 2);
            continue;
        }
        ASSERT_EQ(each.kind->tier, 2);
        ASSERT_EQ(each.prefix == nullptr, each.rarity() == Rarity::unique);
        ASSERT_TRUE(each.prefix == nullptr || each.prefix->suits[each.slot()]);
        ++found[each.rarity()];
        ++gear;
    }
    EXPECT_NEAR(gear / 200.0, 100 - tuning.consumable_share, 1.5);
    for (const Rarity rarity : every<Rarity>) {
        const int weight = tuning.rarity_weights[rarity];
        EXPECT_NEAR(100.0 * found[rarity] / gear, weight, 0.3 + weight * 0.03) << name_of(rarity);
    }
}

TEST_F(Season, SpoilsAlwaysHoldBetterGearAndNoneThatIsMerelyAsGood) {
    harness::Record record;
    for (int seed = 1; seed <= 60; ++seed) {
        run = start_run(content, content.heroes.at(seed % 3), 0, seed);
        while (run.phase != Phase::triumph && harness::play_phase(content, run, {}, record)) {
            bool has_better = run.phase != Phase::spoils;
            for (const Item& spoil : has_better ? std::vector<Item>{} : run.offers) {
                const std::optional<Item>& worn = run.worn[spoil.slot()];
                ASSERT_TRUE(!worn || has_an_edge(spoil, *worn)) << seed;
                has_better = has_better || (spoil.slot() != Slot::consumable &&
                                            (!worn || worth_of(spoil) > worth_of(*worn)));
            }
            ASSERT_TRUE(has_better) << seed << ' ' << run.stage;
        }
    }
}

TEST_F(Season, APrefixChangesTheStatsAndThePrice) {
    EXPECT_EQ(stats_of(item("gladius"))[Stat::attack], 6);
    EXPECT_EQ(stats_of(item("gladius", "sharp"))[Stat::attack], 8);
    EXPECT_EQ(stats_of(item("spatha", "veterans"))[Stat::health], 10);
    EXPECT_EQ(afflictions_of(item("sica", "serrated"))[Status::bleed].chance, 65);
    EXPECT_EQ(price_of(tuning, item("gladius", "sharp")), 54);
}

TEST_F(Season, AnElitePaysMoreAndDropsRareGearOfTheNextTier) {
    go_to_stage(12);
    const int full = stat(Stat::health);
    const int gold = run.gold;
    win_battle(content, run, start_battle(tuning, run));
    EXPECT_GT(run.gold - gold, 2 * purse_of(tuning, 13));
    EXPECT_EQ(run.health, full + tuning.elite_health);
    for (const Item& spoil : run.offers) {
        EXPECT_GE(spoil.rarity(), Rarity::rare);
        EXPECT_EQ(spoil.kind->tier, 2);
    }
}

TEST_F(Season, Stage36WinsAndPlayMayGoOnAgainstEverStrongerEnemies) {
    go_to_stage(36);
    win_battle(content, run, start_battle(tuning, run));
    EXPECT_EQ(run.phase, Phase::triumph);
    for (go_on(content, run); run.phase == Phase::talent;) {
        take_talent(content, run, 0);
    }
    take_spoil(content, run, 0, true);
    take_route(content, run, 0);
    EXPECT_EQ(std::pair(run.stage, run.phase), std::pair(37, Phase::battle));
    const int health = start_battle(tuning, run).enemy().health;
    run.stage = 47;
    EXPECT_GT(start_battle(tuning, run).enemy().health, health * 3 / 2);
}

TEST_F(Season, TheShopBuysSellsAndRerollsAtARisingPrice) {
    go_to_stage(5);
    run.offers = {item("gladius"), item("posca")};
    run.gold = 39;
    EXPECT_EQ(buy(tuning, run, 0), Refusal::too_dear);
    run.gold = 65;
    EXPECT_EQ(buy(tuning, run, 0), std::nullopt);
    EXPECT_EQ(run.worn[Slot::weapon], item("gladius"));
    EXPECT_THAT(run.offers, testing::ElementsAre(item("posca")));
    EXPECT_EQ(run.bag.back(), item("rudis"));
    sell(tuning, run, run.bag.size() - 1);
    EXPECT_EQ(run.gold, 28);
    EXPECT_EQ(reroll(content, run), std::nullopt);
    EXPECT_EQ(std::ssize(run.offers), tuning.wares);
    EXPECT_EQ(reroll(content, run), Refusal::too_dear);
    EXPECT_EQ(run.gold, 18);
}

TEST_F(Season, AFullBagRefusesMoreButGearCanStillBeWorn) {
    run.bag.assign(tuning.bag_size, item("posca"));
    run.phase = Phase::spoils;
    run.offers = {item("gladius")};
    const int gold = run.gold;
    EXPECT_EQ(take_off(tuning, run, Slot::shield), Refusal::bag_full);
    EXPECT_EQ(take_spoil(content, run, 0, false), Refusal::bag_full);
    EXPECT_EQ(run.stage, 1);
    EXPECT_EQ(take_spoil(content, run, 0, true), std::nullopt);
    EXPECT_EQ(run.gold, gold + resale_of(tuning, item("rudis")));
    EXPECT_EQ(std::ssize(run.bag), tuning.bag_size);
}

TEST_F(Season, ChangingGearIsNoWayToHealAndNotForAFight) {
    run.bag = {item("lorica_squamata")};
    EXPECT_EQ(wear(tuning, run, 0), Refusal::in_battle);
    run.phase = Phase::rest;
    run.health = 30;
    for (int i = 0; i < 20; ++i) {
        ASSERT_EQ(wear(tuning, run, 0), std::nullopt);
    }
    EXPECT_LE(run.health, 30);
    EXPECT_GT(run.health, 0);
}

TEST_F(Season, ARestHealsOrTrainsForGood) {
    const colosseum::Run before = run;
    run.health = 10;
    spend_rest(content, run, RestChoice::sleep);
    EXPECT_EQ(run.health, 10 + percent_of(stat(Stat::health), tuning.sleep));
    spend_rest(content, run, RestChoice::spar);
    spend_rest(content, run, RestChoice::drill);
    EXPECT_EQ(stat(Stat::attack), stats_of(tuning, before)[Stat::attack] + tuning.training_attack);
    EXPECT_EQ(stat(Stat::defense),
              stats_of(tuning, before)[Stat::defense] + tuning.training_defense);
}

TEST_F(Season, EachAscensionHasTheModifiersOfThoseBelowIt) {
    const Battle plain = start_battle(tuning, run);
    run.ascension = 3;
    const Battle harder = start_battle(tuning, run);
    EXPECT_EQ(harder.enemy().health, percent_of(plain.enemy().health, 106));
    EXPECT_EQ(stat(Stat::health), percent_of(plain.player().stats[Stat::health], 94));
    EXPECT_EQ(harder.enemy().stats[Stat::luck], plain.enemy().stats[Stat::luck]);
}

TEST_F(Season, TheSameSeedGivesTheSameRunAndEveryStepOfItSurvivesASave) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        run = start_run(content, content.heroes.at(seed % 3), 0, seed);
        colosseum::Run reloaded = start_run(content, content.heroes.at(seed % 3), 0, seed);
        harness::Record record;
        while (run.stage < 40 && harness::play_phase(content, run, {}, record)) {
            harness::play_phase(content, reloaded, {}, record);
            reloaded = read_run({"save", write_run(reloaded)}, content);
            ASSERT_EQ(write_run(reloaded), write_run(run));
            ASSERT_EQ(stats_of(tuning, reloaded), stats_of(tuning, run));
        }
    }
}

TEST_F(Season, AFightGoesOnFromASaveAfterAnyStepAsItWouldHave) {
    const std::array steps{Step{{MoveType::attack, Risk::normal}}, Step{{}, item("caltrops").kind},
                           Step{{MoveType::defend, Risk::normal}},
                           Step{{}, item("throwing_net").kind},
                           Step{{MoveType::attack, Risk::risky}}};
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        run = start_run(content, content.heroes.at(seed % 3), 0, seed);
        run.modifiers = {{Stat::health, 1000}};
        heal(tuning, run, 100);
        go_to_stage(seed % 2 == 0 ? 12 : 1);
        Battle battle = start_battle(tuning, run);
        for (std::size_t i = 0; i < 15 && !battle.is_over(); ++i) {
            colosseum::Run reloaded = read_run({"save", write_run(run)}, content);
            Battle resumed = start_battle(tuning, reloaded);
            take_step(tuning, reloaded, resumed, steps[i % steps.size()]);
            take_step(tuning, run, battle, steps[i % steps.size()]);
            ASSERT_EQ(write_run(reloaded), write_run(run));
            if (battle.is_between_rounds()) {
                begin_round(tuning, battle);
            }
        }
    }
}

} // namespace
} // namespace colosseum
