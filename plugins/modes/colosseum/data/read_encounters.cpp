// Reads the entries of events.json.

#include "data/readers.hpp"

#include <algorithm>

namespace colosseum {
namespace {

Goods read_goods(const JsonObject& entry, bool is_price, const Content& content) {
    constexpr int largest_change = 300; // so that at the last tier it is one that a save can hold
    entry.allow_only(fmt::format("gold life favor relics health attack defense luck dodge{}",
                                 is_price ? "" : " skill gear item"));
    Goods goods{.gold = entry.integer("gold", 0, largest_stat, 0),
                .life = entry.integer("life", 0, 100, 0),
                .favor = entry.integer("favor", 0, 99, 0),
                .stats = {},
                .relics = entry.integer("relics", 0, is_price ? 1 : most_cards, 0),
                .skill = entry.flag("skill"),
                .gear = entry.flag("gear")};
    for (const Stat stat : every<Stat>) {
        goods.stats[stat] = entry.integer(name_of(stat), 0, largest_change, 0);
    }
    if (entry.has("item")) {
        goods.item = named_in(entry, "item", entry.text("item"), content.items);
    }
    return goods;
}

} // namespace

Encounter read_encounter(const JsonObject& entry, const Content& content, const HasPart& has_part) {
    entry.allow_only("id name text look choices");
    Encounter encounter{
        {}, entry.name("name"), entry.name("text"), read_appearance(entry, has_part), {}};
    for (const JsonObject& choice : entry.list("choices")) {
        choice.allow_only("name pay chance gain");
        encounter.bargains.push_back({choice.name("name"),
                                      read_goods(choice.child("pay"), true, content),
                                      choice.integer("chance", 1, 100, 100),
                                      read_goods(choice.child("gain"), false, content)});
    }
    if (encounter.bargains.empty() || encounter.bargains.size() > most_cards) {
        entry.fail(fmt::format("it must have from 1 to {} choices", most_cards));
    }
    return encounter;
}

} // namespace colosseum
