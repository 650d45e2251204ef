// Reads the entries of relics.json and skills.json.

#include "data/readers.hpp"

namespace colosseum {
namespace {

Perk read_perk(const JsonObject& entry, bool is_skill) {
    using Does = Perk::Does;
    using When = Perk::When;
    entry.allow_only("when risk if does amount status turns");
    Perk perk;
    perk.when = entry.choice<When>("when");
    perk.does = entry.choice<Does>("does");
    perk.given = entry.meaning<Perk::Given>("if", entry.text("if", "any"));
    perk.amount = entry.integer(
        "amount", perk.does <= Does::power || perk.does == Does::favor ? -100 : 1, 1000, 1);
    perk.turns = entry.integer("turns", 1, 9, 1);
    if (entry.has("risk")) {
        perk.risk = entry.choice<Risk>("risk");
    }
    if (perk.does == Does::afflict || perk.does == Does::suffer) {
        perk.status = entry.choice<Status>("status");
    }
    const bool fits = perk.does < Does::evade    ? perk.when < When::always
                      : perk.does < Does::strike ? perk.when == When::always
                                                 : perk.when > When::always;
    if (!fits || (perk.when == When::use && !is_skill) || (perk.when == When::fight && is_skill)) {
        entry.fail(fmt::format("a {} cannot do '{}' when '{}'", is_skill ? "skill" : "relic",
                               name_of(perk.does), name_of(perk.when)));
    }
    return perk;
}

} // namespace

Talent read_talent(const JsonObject& entry, bool is_skill) {
    constexpr std::size_t most_perks = 8;
    entry.allow_only(is_skill ? "id name text perks cost class innate" : "id name text perks");
    Talent talent;
    talent.name = entry.name("name");
    talent.text = entry.name("text");
    for (const JsonObject& perk : entry.list("perks")) {
        talent.perks.push_back(read_perk(perk, is_skill));
    }
    if (talent.perks.empty() || talent.perks.size() > most_perks) {
        entry.fail(fmt::format("it must have from 1 to {} perks", most_perks));
    }
    if (is_skill) {
        talent.cost = entry.integer("cost", 1, 99);
        talent.hero = support::lower_case(entry.text("class", ""));
        talent.is_innate = entry.flag("innate");
    }
    return talent;
}

} // namespace colosseum
