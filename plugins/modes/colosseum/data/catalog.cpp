#include "data/catalog.hpp"

#include "data/readers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace colosseum {
namespace {

std::string read_part(const JsonObject& entry, std::string_view key, std::string_view part,
                      const HasPart& has_part) {
    std::string name = support::lower_case(entry.text(key, ""));
    if (!name.empty() && !has_part(part, name)) {
        entry.fail(fmt::format("the art has no {} called '{}'", part, name));
    }
    return name;
}

ItemKind read_item(const JsonObject& entry, const HasPart& has_part) {
    ItemKind kind;
    kind.slot = entry.choice<Slot>("slot");
    entry.allow_only(
        kind.slot == Slot::consumable
            ? "id name slot tier price rarity effects heals armor damage cures"
            : "id name slot tier price rarity effects health attack defense luck dodge look");
    kind.name = entry.name("name");
    kind.tier = entry.integer("tier", 1, tier_count);
    kind.price = entry.integer("price", 0, largest_stat);
    if (entry.has("rarity")) {
        kind.rarity = entry.choice<Rarity>("rarity");
    }
    kind.stats = read_stats(entry, -largest_stat);
    kind.afflictions = read_afflictions(entry);
    kind.look = read_part(entry, "look",
                          kind.slot == Slot::accessory ? "helmet" : name_of(kind.slot), has_part);
    kind.heals = entry.integer("heals", 0, 100, 0);
    kind.armor = entry.integer("armor", 0, largest_stat, 0);
    kind.damage = entry.integer("damage", 0, largest_stat, 0);
    kind.cures = entry.flag("cures");
    return kind;
}

Prefix read_prefix(const JsonObject& entry) {
    entry.allow_only("id name rarity slots percent effects health attack defense luck dodge");
    Prefix prefix;
    prefix.name = entry.name("name");
    prefix.rarity = entry.choice<Rarity>("rarity");
    prefix.suits.values.fill(!entry.has("slots"));
    prefix.suits[Slot::consumable] = false;
    for (const std::string& word : entry.words("slots")) {
        prefix.suits[entry.meaning<Slot>("slots", word)] = true;
    }
    if (prefix.suits[Slot::consumable]) {
        entry.fail("a consumable takes no prefix");
    }
    prefix.percent = entry.integer("percent", -100, 1000, 0);
    prefix.bonus = read_stats(entry, -largest_stat);
    prefix.afflictions = read_afflictions(entry);
    return prefix;
}

Enemy read_enemy(const JsonObject& entry, const Content& content, const HasPart& has_part) {
    entry.allow_only(
        "id nickname name tier elite health attack defense luck dodge effects pattern moves look");
    return {.id = {},
            .nickname = entry.name("nickname"),
            .name = entry.name("name"),
            .tier = entry.integer("tier", 1, tier_count),
            .elite = entry.flag("elite"),
            .stats = read_stats(entry, 1),
            .afflictions = read_afflictions(entry),
            .pattern = read_pattern_of(entry, content),
            .appearance = read_appearance(entry, has_part)};
}

Hero read_hero(const JsonObject& entry, const Content& content, const HasPart& has_part) {
    entry.allow_only("id name story health attack defense luck dodge gold items look");
    Hero hero{.id = {},
              .name = entry.name("name"),
              .story = entry.name("story"),
              .stats = read_stats(entry, 1),
              .gold = entry.integer("gold", 0, largest_stat, 0),
              .items = {},
              .appearance = read_appearance(entry, has_part)};
    for (const std::string& id : entry.words("items")) {
        hero.items.push_back(named_in(entry, "item", id, content.items));
    }
    if (std::ssize(hero.items) > content.tuning.bag_size) {
        entry.fail(fmt::format("it may start with {} items at most", content.tuning.bag_size));
    }
    return hero;
}

void check_every_tier(const Content& content, const MergedFile& items, const MergedFile& enemies) {
    for (int tier = 1; tier <= tier_count; ++tier) {
        if (std::ranges::none_of(content.items, [&](const ItemKind& kind) {
                return kind.tier == tier && kind.slot != Slot::consumable && !kind.rarity;
            })) {
            items.fail(fmt::format("tier {} needs some gear that has no rarity of its own", tier));
        }
        for (const bool elite : {false, true}) {
            if (std::ranges::none_of(content.enemies, [&](const Enemy& enemy) {
                    return enemy.tier == tier && enemy.elite == elite;
                })) {
                enemies.fail(
                    fmt::format("tier {} needs an {} enemy", tier, elite ? "elite" : "ordinary"));
            }
        }
    }
}

} // namespace

Stats read_stats(const JsonObject& entry, int least) {
    Stats stats;
    for (const Stat stat : every<Stat>) {
        // A fighter must have health, attack and defence. Any other stat defaults to 0.
        const bool needed = least > 0 && !is_chance(stat);
        stats[stat] = needed ? entry.integer(name_of(stat), least, largest_stat)
                             : entry.integer(name_of(stat), std::min(least, 0), largest_stat, 0);
    }
    return stats;
}

Afflictions read_afflictions(const JsonObject& entry) {
    Afflictions afflictions;
    for (const JsonObject& effect : entry.list("effects")) {
        effect.allow_only("status chance turns damage");
        const auto status = effect.choice<Status>("status");
        afflictions[status] = {
            effect.integer("chance", 1, 100, 100), effect.integer("turns", 1, 9, 1),
            status == Status::bleed ? effect.integer("damage", 1, largest_stat) : 0};
    }
    return afflictions;
}

Appearance read_appearance(const JsonObject& owner, const HasPart& has_part) {
    const JsonObject look = owner.child("look");
    look.allow_only("helmet armor weapon shield cloth skin");
    const auto part = [&](const char* name) { return read_part(look, name, name, has_part); };
    return {part("helmet"), part("armor"),       part("weapon"),
            part("shield"), look.color("cloth"), look.color("skin")};
}

Content read_content(const agd_host* host, const HasPart& has_part) {
    Content content;
    content.tuning = read_tuning(support::Record{host, "colosseum/tuning.toml", 2});

    const MergedFile items{host, "colosseum/items.json", "items prefixes"};
    content.items = read_all(items, "items",
                             [&](const JsonObject& entry) { return read_item(entry, has_part); });
    content.prefixes = read_all(items, "prefixes", read_prefix);
    read_patterns({host, "colosseum/patterns.json", "moves patterns"}, content);
    const MergedFile enemies{host, "colosseum/enemies.json", "enemies"};
    content.enemies = read_all(enemies, "enemies", [&](const JsonObject& entry) {
        return read_enemy(entry, content, has_part);
    });
    const MergedFile players{host, "colosseum/players.json", "players"};
    content.heroes = read_all(players, "players", [&](const JsonObject& entry) {
        return read_hero(entry, content, has_part);
    });

    if (content.heroes.empty()) {
        players.fail("there must be at least one player");
    }
    check_every_tier(content, items, enemies);

    content.relics = read_all({host, "colosseum/relics.json", "relics"}, "relics",
                              [](const JsonObject& entry) { return read_talent(entry, false); });
    content.skills = read_all({host, "colosseum/skills.json", "skills"}, "skills",
                              [](const JsonObject& entry) { return read_talent(entry, true); });
    content.encounters =
        read_all({host, "colosseum/events.json", "events"}, "events",
                 [&](const JsonObject& entry) { return read_encounter(entry, content, has_part); });
    return content;
}

} // namespace colosseum
