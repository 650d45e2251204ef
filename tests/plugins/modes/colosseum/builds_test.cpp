// Favour, skills and relics.

#include "plugins/modes/colosseum/duel.hpp"

namespace colosseum {
namespace {

TEST_F(Duel, RisksAndParriesWinFavourUpToTheMost) {
    start("cover cover cover jab");
    tuning.fury = 0;
    tuning.favor_for_risk = tuning.favor_for_daring = tuning.favor_for_parry = 1;
    std::vector<int> favor;
    for (const auto& [move, works] : {std::pair{normal_attack, true},
                                      {risky_attack, false},
                                      {risky_attack, true},
                                      {normal_defence, true}}) {
        rigged(move, works);
        favor.push_back(battle.favor);
    }
    EXPECT_THAT(favor, testing::ElementsAre(0, 1, 3, 4));
    battle.favor = tuning.most_favor - 1;
    rigged(risky_defence);
    EXPECT_EQ(battle.favor, tuning.most_favor);
}

TEST_F(Duel, ASkillCostsFavourButNoTurnAndLastsOneRound) {
    start("jab", "dice");
    const int cost = battle.build->skills[0]->cost;
    battle.favor = cost - 1;
    EXPECT_FALSE(battle.can_use_skill(0));
    battle.favor = 2 * cost;
    use_skill(tuning, battle, 0);
    EXPECT_EQ(std::pair(battle.favor, battle.round), std::pair(cost, 1));
    EXPECT_FALSE(battle.can_use_skill(0));
    EXPECT_EQ(forecast(tuning, battle, risky_attack).success, 64);
    rigged(sure_attack);
    EXPECT_EQ(forecast(tuning, battle, risky_attack).success, 40);
    EXPECT_TRUE(battle.can_use_skill(0));
}

TEST_F(Duel, RelicsOfBleedingCombine) {
    start("jab", "barb salt shark");
    rigged(sure_attack);
    const int wound = enemy().conditions[Status::bleed].damage;
    rigged(sure_attack);
    EXPECT_EQ(enemy().conditions[Status::bleed].damage, 2 * wound);
    enemy().armor = 50;
    EXPECT_EQ(forecast(tuning, battle, normal_attack).success, 100);
    EXPECT_EQ(forecast(tuning, battle, normal_attack).damage(), 20);
}

TEST_F(Duel, RelicsOfArmourCombine) {
    start("counter", "testudo spike strap");
    rigged(normal_defence);
    rigged(sure_attack);
    EXPECT_EQ(player().armor, 12 + 6);
    EXPECT_EQ(forecast(tuning, battle, normal_attack).amount, 20 + 18);
}

TEST_F(Duel, TheCrowdSparesOneWhoHasItsFavour) {
    for (const int favor : {6, 7}) {
        start("jab", "kerchief");
        player().health = 1;
        battle.favor = favor;
        rigged(sure_attack);
        EXPECT_EQ(player().health, favor == 7 ? 30 : 0);
    }
    EXPECT_EQ(battle.favor, 0);
}

TEST_F(Duel, EveryRelicAndSkillChangesTheCourseOfSomeFight) {
    const auto course_with = [&](const Talent& talent) {
        const Talent* bulwark = find_by_id(content.skills, "bulwark");
        std::string course;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            battle.rng = support::Rng{seed};
            support::Rng choices{seed};
            start("jab cut counter guard swing");
            battle.build = talent.is_skill()
                               ? std::make_shared<Build>(Talents{&talent}, Talents{})
                               : std::make_shared<Build>(Talents{bulwark}, Talents{&talent});
            battle.round = 0; // so that it begins again, with that build
            begin_round(tuning, battle);
            player().afflictions[Status::bleed] = {30, 2, 3};
            while (!battle.is_over()) {
                battle.favor = std::max(battle.favor, 5 + static_cast<int>(seed % 4));
                if (const int favor = battle.favor;
                    choices.below(3) == 0 && battle.can_use_skill(0)) {
                    use_skill(tuning, battle, 0);
                    battle.favor = favor;
                }
                round({every<MoveType>.at(choices.below(2)), every<Risk>.at(choices.below(3))});
                course += fmt::format("{} {} {} ", player().health, enemy().health, battle.favor);
                if (!battle.is_over()) {
                    begin_round(tuning, battle);
                }
            }
        }
        return course;
    };
    for (const auto* talents : {&content.relics, &content.skills}) {
        for (const Talent& talent : *talents) {
            Talent blank = talent;
            blank.perks.clear();
            EXPECT_TRUE(course_with(talent) != course_with(blank)) << talent.id;
        }
    }
}

} // namespace
} // namespace colosseum
