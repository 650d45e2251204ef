#include "rules/bargains.hpp"

#include "rules/random.hpp"

#include <algorithm>

namespace colosseum {
namespace {

/// `sign` is 1 for a gain, and -1 for a price.
void exchange(const Tuning& tuning, Run& run, const Goods& goods, int sign) {
    for (const Stat stat : every<Stat>) {
        if (goods.stats[stat] != 0) {
            earn(run, stat, sign * goods.stats[stat]);
        }
    }
    pocket(run, sign * goods.gold);
    run.favor = std::min(run.favor + sign * goods.favor, tuning.most_favor);
    run.health += sign * goods.life + (sign > 0 ? goods.stats[Stat::health] : 0);
    heal(tuning, run, 0);
}

} // namespace

Goods at_this_stage(const Tuning& tuning, const Run& run, Goods goods) {
    const int tier = tier_of_stage(tuning, run.stage);
    goods.gold *= tier;
    goods.life = percent_of(stats_of(tuning, run)[Stat::health], goods.life);
    for (const Stat stat : every<Stat>) {
        goods.stats[stat] *= is_chance(stat) ? 1 : tier;
    }
    return goods;
}

int chance_of(const Tuning& tuning, const Run& run, const Bargain& bargain) {
    return std::min(bargain.chance + stats_of(tuning, run)[Stat::luck], 100);
}

Answer obstacle_to(const Content& content, const Run& run, const Bargain& bargain) {
    const Goods price = at_this_stage(content.tuning, run, bargain.price);
    const Stats stats = stats_of(content.tuning, run);
    const bool too_weak = std::ranges::any_of(
        every<Stat>, [&](Stat stat) { return price.stats[stat] > stats[stat]; });
    for (const auto& [stands, refusal] :
         {std::pair{price.gold > run.gold, Refusal::too_dear},
          {price.life >= run.health || too_weak, Refusal::too_weak},
          {price.favor > run.favor, Refusal::no_favor},
          {price.relics > 0 && run.relics.empty(), Refusal::no_relic},
          {bargain.gain.skill && skills_to_learn(content, run).empty(), Refusal::nothing_to_learn},
          {bargain.gain.item != nullptr && std::ssize(run.bag) >= content.tuning.bag_size,
           Refusal::bag_full}}) {
        if (stands) {
            return refusal;
        }
    }
    return {};
}

bool strike_bargain(const Content& content, Run& run, const Bargain& bargain) {
    const Tuning& tuning = content.tuning;
    const Goods gain = at_this_stage(tuning, run, bargain.gain);
    const bool pays_off = succeeds(run.rng, chance_of(tuning, run, bargain));
    exchange(tuning, run, at_this_stage(tuning, run, bargain.price), -1);
    if (pays_off) {
        exchange(tuning, run, gain, 1);
        run.relics_due = gain.relics;
        run.is_skill_due = gain.skill;
        if (gain.item != nullptr) {
            run.bag.push_back({gain.item});
        }
        if (gain.gear) {
            roll_spoils(content, run, true);
        }
    }
    go_on(content, run);
    if (bargain.price.relics > 0) { // Only now, so that it is not offered straight back.
        run.relics.erase(run.relics.begin());
    }
    return pays_off;
}

} // namespace colosseum
