// The rules of a fight, with no screen.

#include "plugins/modes/colosseum/duel.hpp"

#include <gmock/gmock.h>

namespace colosseum {
namespace {

using testing::ElementsAre;

using enum Event::Kind;

TEST_F(Duel, EachRiskSucceedsAsOftenAndDoesAsMuchAsItSays) {
    for (const auto& [risk, success, effect] :
         {std::tuple{Risk::safe, 100, 50}, {Risk::normal, 80, 100}, {Risk::risky, 40, 200}}) {
        for (const MoveType deed : every<MoveType>) {
            const Move move{deed, risk};
            const int amount = (deed == MoveType::attack ? 20 : 12) * effect / 100;
            start(sure_attack);
            EXPECT_EQ(forecast(tuning, battle, move).success, success);
            EXPECT_EQ(forecast(tuning, battle, move).amount, amount);
            EXPECT_NEAR(how_often([&] {
                            start(sure_attack);
                            round(move);
                            return events[0].amount == amount;
                        }),
                        success, success == 100 ? 0 : 1.5);
        }
    }
}

TEST_F(Duel, EachPointOfLuckAddsOnePercentUpToCertainty) {
    EXPECT_NEAR(how_often([&] {
                    start(sure_attack);
                    player().stats[Stat::luck] = 25;
                    return round({MoveType::attack, Risk::risky})[0] == hit;
                }),
                65, 1.5);
    EXPECT_EQ(forecast(tuning, battle, {MoveType::attack, Risk::normal}).success, 100);
}

TEST_F(Duel, AttackAndDefenceHaveTablesOfTheirOwn) {
    tuning.odds[MoveType::defend][Risk::safe] = {90, 75};
    start(sure_attack);
    EXPECT_EQ(forecast(tuning, battle, sure_defence).amount, 9);
    EXPECT_EQ(forecast(tuning, battle, sure_attack).amount, 10);
    EXPECT_EQ(forecast(tuning, battle, sure_attack).success, 100);
}

TEST_F(Duel, ADodgeMakesTheDamageZeroAsOftenAsItSays) {
    EXPECT_NEAR(how_often([&] {
                    start(sure_attack);
                    enemy().stats[Stat::dodge] = 30;
                    return round(sure_attack)[0] == dodged && enemy().health == 100;
                }),
                30, 1.5);
    enemy().stats[Stat::dodge] = 400;
    EXPECT_EQ(forecast(tuning, battle, sure_attack).dodge, tuning.most_dodge);
}

TEST_F(Duel, ArmourAbsorbsDamageAndHalfOfTheRestIsKept) {
    start(sure_attack);
    EXPECT_THAT(round(sure_defence), ElementsAre(guard, hit));
    EXPECT_EQ(player().health, 96);
    EXPECT_EQ(player().armor, 0);
    player().armor = 9;
    begin_round(tuning, battle);
    EXPECT_EQ(player().armor, 4);
}

TEST_F(Duel, ABlowTakenWholeIsParriedForHalfOfItAndTheNextAttackIsHalfAgainAsHard) {
    start(sure_attack);
    player().armor = 4;
    EXPECT_THAT(round(sure_defence), ElementsAre(guard, parried, struck, afflicted));
    EXPECT_EQ(enemy().health, 95);
    begin_round(tuning, battle);
    round(sure_attack);
    EXPECT_EQ(enemy().health, 80);
    EXPECT_FALSE(enemy().has(Status::vulnerable));
}

TEST_F(Duel, AnEnemyThatDefendsHasItsArmourAtOnceAndShowsItWhenThePlayerChooses) {
    start(sure_defence);
    EXPECT_EQ(enemy().armor, 6);
    EXPECT_EQ(forecast(tuning, battle, sure_attack).damage(), 4);
    EXPECT_THAT(round(sure_attack), ElementsAre(guard, hit));
    EXPECT_EQ(events[0].side, Side::enemy);
    EXPECT_EQ(enemy().health, 96);
    EXPECT_EQ(battle.intent, nullptr) << "the next one is for begin_round to choose";
}

TEST_F(Duel, StunCostsTheTurnAndUndoesTheIntentAtOnce) {
    start(sure_attack);
    throw_at_enemy(Status::stun, 1);
    EXPECT_FALSE(threat(tuning, battle).allowed);
    EXPECT_THAT(round(sure_attack), ElementsAre(hit, lost_turn));
    begin_round(tuning, battle);
    player().conditions[Status::stun].turns = 1;
    EXPECT_THAT(round(sure_attack), ElementsAre(lost_turn, hit));
    EXPECT_FALSE(player().has(Status::stun));
}

TEST_F(Duel, DisarmedAndVulnerableChangeTheIntentsValueAtOnce) {
    start(sure_attack);
    EXPECT_EQ(threat(tuning, battle).amount, 10);
    throw_at_enemy(Status::disarmed, 1);
    EXPECT_EQ(threat(tuning, battle).amount, 5);
    player().conditions[Status::vulnerable].turns = 1;
    EXPECT_EQ(threat(tuning, battle).amount, 8);
    round(sure_attack);
    EXPECT_EQ(player().health, 92);
    EXPECT_FALSE(enemy().has(Status::disarmed) || player().has(Status::vulnerable));
}

TEST_F(Duel, BleedingGoesPastArmourForItsTurnsAndCanKillBeforeABlow) {
    start(sure_defence);
    throw_at_enemy(Status::bleed, 2, 7);
    for (const int health : {93, 86, 86}) {
        round(sure_defence);
        EXPECT_EQ(enemy().health, health);
        begin_round(tuning, battle);
    }
    start(sure_attack);
    enemy().health = 12;
    throw_at_enemy(Status::bleed, 2, 7);
    EXPECT_THAT(round(sure_attack), ElementsAre(hit, bled, fell));
    EXPECT_EQ(player().health, 100);
}

TEST_F(Duel, WithDefenceForbiddenTheArmourGoesAndOnlyAttacksAreChosen) {
    start(sure_defence);
    pattern.phases[0].steps[0] = {{find_by_id(content.moves, "cover"), 1000},
                                  {find_by_id(content.moves, "swing"), 1}};
    throw_at_enemy(Status::defense_forbidden, 2);
    EXPECT_EQ(enemy().armor, 0);
    EXPECT_THAT(round(sure_attack), ElementsAre(hit, lost_turn));
    begin_round(tuning, battle);
    EXPECT_EQ(battle.intent->id, "swing");
}

TEST_F(Duel, AWeaponsStatusComesAsOftenAsItSaysButNotThroughArmour) {
    const auto stuns = [&](int armor) {
        return how_often([&] {
            start(sure_attack);
            enemy().armor = armor;
            player().afflictions[Status::stun] = {25, 1};
            return round(sure_attack).back() == lost_turn;
        });
    };
    EXPECT_NEAR(stuns(0), 25, 1.5);
    EXPECT_EQ(stuns(10), 0);
}

TEST_F(Duel, TheEnemyGrowsFiercerEachRound) {
    start(sure_attack);
    for (int i = 0; i < 5; ++i) {
        begin_round(tuning, battle);
    }
    EXPECT_EQ(threat(tuning, battle).amount, 16);
}

TEST_F(Duel, EachEventCarriesTheStateJustAfterIt) {
    start(sure_attack);
    round(sure_attack);
    EXPECT_EQ(events.at(0).after.enemy().health, 90);
    EXPECT_EQ(events.at(0).after.player().health, 100);
    EXPECT_EQ(events.at(1).after.player().health, 90);
}

TEST_F(Duel, AConsumableHealsNoFurtherThanFullAndTakesNoTurn) {
    start(sure_attack);
    player().health = 90;
    player().conditions[Status::bleed] = {3, 2};
    thrown.heals = 30;
    thrown.armor = 5;
    thrown.damage = 8;
    thrown.cures = true;
    EXPECT_EQ(use_consumable(tuning, battle, thrown).at(0).amount, 10);
    EXPECT_EQ(player().health, 100);
    EXPECT_EQ(player().armor, 5);
    EXPECT_FALSE(player().has(Status::bleed));
    EXPECT_EQ(enemy().health, 92);
    EXPECT_NE(battle.intent, nullptr);
}

} // namespace
} // namespace colosseum
