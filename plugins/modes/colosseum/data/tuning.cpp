#include "data/catalog.hpp"
#include "support/text/record.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace colosseum {
namespace {

using support::Record;

struct Figure {
    const char* key;
    int Tuning::* member;
    Record::Range range;
};

constexpr Record::Range a_share{0, 100};
constexpr Record::Range a_period{2, 1000};
constexpr Record::Range an_amount{0, 1000};

template <class Enum>
std::string all_names() {
    return fmt::to_string(fmt::join(names<Enum>, " "));
}

void read_figures(const Record& table, Tuning& tuning, std::initializer_list<Figure> figures) {
    std::string keys;
    for (const Figure& figure : figures) {
        tuning.*figure.member = table.integer(figure.key, figure.range);
        keys += std::string{keys.empty() ? "" : " "} + figure.key;
    }
    table.allow_only(keys);
}

EnumArray<Risk, Odds> read_odds(const Record& table) {
    table.allow_only(all_names<Risk>());
    EnumArray<Risk, Odds> odds;
    for (const Risk risk : every<Risk>) {
        const Record row = table.child(name_of(risk));
        row.allow_only("success effect");
        odds[risk] = {row.integer("success", a_share), row.integer("effect", {1, 1000})};
    }
    return odds;
}

void read_rarities(const Record& table, Tuning& tuning) {
    table.allow_only(all_names<Rarity>());
    for (const Rarity rarity : every<Rarity>) {
        const Record row = table.child(name_of(rarity));
        row.allow_only("weight elite_weight price");
        tuning.rarity_weights[rarity] = row.integer("weight", an_amount);
        tuning.elite_rarity_weights[rarity] = row.integer("elite_weight", an_amount);
        tuning.rarity_prices[rarity] = row.integer("price", {1, 10'000});
    }
    if (std::ranges::max(tuning.rarity_weights.values) == 0 ||
        std::ranges::max(tuning.elite_rarity_weights.values) == 0) {
        table.fail("common", "some rarity needs a weight, and some an elite_weight");
    }
}

void read_favor(const Record& table, Tuning& tuning) {
    constexpr Record::Range some{0, 99};
    read_figures(table, tuning,
                 {{"most", &Tuning::most_favor, {1, 99}},
                  {"start", &Tuning::starting_favor, some},
                  {"risk", &Tuning::favor_for_risk, some},
                  {"daring", &Tuning::favor_for_daring, some},
                  {"parry", &Tuning::favor_for_parry, some},
                  {"new_spoils", &Tuning::new_spoils_favor, {1, 99}}});
}

void read_routes(const Record& table, Tuning& tuning) {
    table.allow_only("weights third challenge");
    tuning.third_route = table.integer("third", a_share);
    tuning.challenge = table.integer("challenge", an_amount);
    const Record weights = table.child("weights");
    weights.allow_only("fight shop rest challenge event");
    for (const StageKind kind : every<StageKind>) {
        tuning.route_weights[kind] = weights.integer(name_of(kind), an_amount, 0);
    }
}

std::vector<Ascension> read_ascensions(const Record& table) {
    std::vector<Ascension> levels(table.keys().size());
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Record row = table.child(std::to_string(i + 1));
        row.allow_only("side stat flat percent");
        levels[i] = {row.choice<Side>("side", all_names<Side>()),
                     {row.choice<Stat>("stat", all_names<Stat>()),
                      row.integer("flat", {-1000, 1000}, 0),
                      row.integer("percent", {-100, 1000}, 0)}};
    }
    return levels;
}

} // namespace

Tuning read_tuning(const Record& root) {
    root.allow_only("attack defend battle favor stages routes rewards rarity shop rest ascension");
    Tuning tuning;
    for (const MoveType deed : every<MoveType>) {
        tuning.odds[deed] = read_odds(root.child(name_of(deed)));
    }
    read_figures(root.child("battle"), tuning,
                 {{"vulnerable_damage", &Tuning::vulnerable_damage, {100, 1000}},
                  {"disarmed_attack", &Tuning::disarmed_attack, a_share},
                  {"armor_kept", &Tuning::armor_kept, {0, 90}},
                  {"fury", &Tuning::fury, a_share},
                  {"riposte", &Tuning::riposte, an_amount},
                  {"most_dodge", &Tuning::most_dodge, {0, 95}}});
    read_favor(root.child("favor"), tuning);
    read_routes(root.child("routes"), tuning);
    read_figures(root.child("stages"), tuning,
                 {{"a_tier", &Tuning::stages_a_tier, a_period},
                  {"last", &Tuning::last_stage, a_period},
                  {"elite_every", &Tuning::elite_every, a_period},
                  {"shop_every", &Tuning::shop_every, a_period},
                  {"rest_every", &Tuning::rest_every, a_period},
                  {"growth", &Tuning::growth, a_share},
                  {"endless_growth", &Tuning::endless_growth, a_share}});
    if (tuning.last_stage % tuning.elite_every != 0) {
        root.child("stages").fail("last", "the last stage must be an elite's");
    }
    read_figures(root.child("rewards"), tuning,
                 {{"purse", &Tuning::purse, an_amount},
                  {"purse_a_stage", &Tuning::purse_a_stage, an_amount},
                  {"elite_purse", &Tuning::elite_purse, an_amount},
                  {"recovery", &Tuning::recovery, a_share},
                  {"elite_health", &Tuning::elite_health, an_amount},
                  {"elite_relics", &Tuning::elite_relics, {0, most_cards}},
                  {"challenge_relics", &Tuning::challenge_relics, {0, most_cards}},
                  {"spoils", &Tuning::spoils, {1, most_spoils}},
                  {"consumable_share", &Tuning::consumable_share, a_share},
                  {"bag_size", &Tuning::bag_size, {1, largest_bag}}});
    read_rarities(root.child("rarity"), tuning);
    read_figures(root.child("shop"), tuning,
                 {{"wares", &Tuning::wares, {1, most_wares}},
                  {"resale", &Tuning::resale, a_share},
                  {"reroll_price", &Tuning::reroll_price, {1, 1000}}});
    read_figures(root.child("rest"), tuning,
                 {{"sleep", &Tuning::sleep, a_share},
                  {"attack", &Tuning::training_attack, an_amount},
                  {"defense", &Tuning::training_defense, an_amount}});
    tuning.ascensions = read_ascensions(root.child("ascension"));
    return tuning;
}

} // namespace colosseum
