// The game data loaded from the assets: items, enemies, classes and tuning. The rules only read it.
#pragma once

#include "rules/patterns.hpp"
#include "rules/perks.hpp"

#include <optional>
#include <string>
#include <vector>

namespace colosseum {

inline constexpr int tier_count = 3;

// The most that the screens have room for. The tuning and the saves are checked against these.
inline constexpr int most_spoils = 3;
inline constexpr int most_wares = 6;
inline constexpr int largest_bag = 12;
inline constexpr int most_skills = 3;
inline constexpr int most_cards = 3; ///< routes, relics, skills or bargains to choose from

struct ItemKind {
    std::string id;
    Name name;
    Slot slot = Slot::weapon;
    int tier = 1;
    int price = 0;
    std::optional<Rarity> rarity; ///< if set, the item never gets a prefix
    Stats stats;
    Afflictions afflictions;
    std::string look; ///< the name of the art drawn on the figure that wears it

    // What a consumable does.
    int heals = 0; ///< in percent of full health
    int armor = 0;
    int damage = 0;
    bool cures = false;
};

struct Prefix {
    std::string id;
    Name name;
    Rarity rarity = Rarity::common;
    EnumArray<Slot, bool> suits;
    int percent = 0; ///< percentage bonus to the base item's stats
    Stats bonus;     ///< flat; health, attack and defence are multiplied by the item's tier
    Afflictions afflictions;
};

/// An item instance. It points into the Content, which must outlive it.
struct Item {
    const ItemKind* kind = nullptr;
    const Prefix* prefix = nullptr;

    [[nodiscard]] Slot slot() const { return kind->slot; }
    [[nodiscard]] Rarity rarity() const {
        return prefix != nullptr ? prefix->rarity : kind->rarity.value_or(Rarity::common);
    }
    bool operator==(const Item&) const = default;
};

struct Appearance {
    std::string helmet;
    std::string armor;
    std::string weapon;
    std::string shield;
    std::uint32_t cloth = 0;
    std::uint32_t skin = 0;
};

struct Enemy {
    std::string id;
    Name nickname;
    Name name;
    int tier = 1;
    bool elite = false;
    Stats stats; ///< at its tier's first stage
    Afflictions afflictions;
    Pattern pattern;
    Appearance appearance;
};

struct Hero {
    std::string id;
    Name name;
    Name story;
    Stats stats;
    int gold = 0;
    std::vector<const ItemKind*> items;
    Appearance appearance;
};

/// One side of a bargain. Gold, and the stats that are no percentages, are multiplied by the tier.
struct Goods {
    int gold = 0;
    int life = 0; ///< health, in percent of full
    int favor = 0;
    Stats stats;        ///< for good
    int relics = 0;     ///< to choose one from; or, as a price, 1 for the oldest that is held
    bool skill = false; ///< a choice of them
    bool gear = false;  ///< a choice of rare pieces
    const ItemKind* item = nullptr;
};

struct Bargain {
    Name label;
    Goods price;
    int chance = 100; ///< of the gain, in percent, before luck
    Goods gain;
};

/// A stage with no fight, in which someone offers a trade. Players know it as an event.
struct Encounter {
    std::string id;
    Name name;
    Name text;
    Appearance appearance;
    std::vector<Bargain> bargains;
};

/// A `challenge` is a harder fight, for a relic.
enum class StageKind : std::uint8_t { fight, elite, shop, rest, challenge, event };

template <>
inline constexpr auto names<StageKind> =
    listed("fight", "elite", "shop", "rest", "challenge", "event");

struct Odds {
    int success = 0; ///< in percent, before luck
    int effect = 0;  ///< in percent of the stat
};

struct Ascension {
    Side side = Side::enemy;
    Modifier modifier;
};

struct Tuning {
    EnumArray<MoveType, EnumArray<Risk, Odds>> odds;
    int vulnerable_damage = 0; // These are all in percent.
    int disarmed_attack = 0;
    int armor_kept = 0;
    int most_dodge = 0;
    int fury = 0;    ///< added to the enemy's attack each round
    int riposte = 0; ///< the share of a parried blow that the enemy takes

    int most_favor = 0;
    int starting_favor = 0;
    int favor_for_risk = 0;   ///< for making a Risky move
    int favor_for_daring = 0; ///< more, if it succeeds
    int favor_for_parry = 0;
    int new_spoils_favor = 0; ///< the price of other spoils

    EnumArray<StageKind, int> route_weights;
    int third_route = 0;      ///< its chance, in percent
    int challenge = 0;        ///< added to that enemy's health and attack, in percent
    int challenge_relics = 0; ///< to choose one from
    int elite_relics = 0;

    int stages_a_tier = 0;
    int last_stage = 0;
    int elite_every = 0;
    int shop_every = 0;
    int rest_every = 0;
    int growth = 0;         ///< of an enemy's stats, in percent a stage
    int endless_growth = 0; ///< extra growth for each stage past the last

    int purse = 0;
    int purse_a_stage = 0;
    int elite_purse = 0; ///< in percent
    int recovery = 0;    ///< healing after a fight, in percent of full health
    int elite_health = 0;
    int spoils = 0;
    int consumable_share = 0; ///< the percentage of loot and shop items that are consumables
    EnumArray<Rarity, int> rarity_weights;
    EnumArray<Rarity, int> elite_rarity_weights;
    EnumArray<Rarity, int> rarity_prices; ///< in percent
    int bag_size = 0;

    int wares = 0;
    int resale = 0; ///< in percent
    int reroll_price = 0;

    int sleep = 0; ///< healing, in percent of full health
    int training_attack = 0;
    int training_defense = 0;

    std::vector<Ascension> ascensions; ///< difficulty levels; each includes those before it

    [[nodiscard]] int last_ascension() const { return static_cast<int>(ascensions.size()); }
};

/// It may be moved but not copied, since heroes and items point into it.
struct Content {
    Content() = default;
    Content(Content&&) = default;

    Tuning tuning;
    std::vector<ItemKind> items;
    std::vector<Prefix> prefixes;
    std::vector<EnemyMove> moves;
    EnumArray<MoveType, EnumArray<Risk, const EnemyMove*>> plain_moves; ///< those with no trick
    std::vector<Pattern> patterns;
    std::vector<Enemy> enemies;
    std::vector<Hero> heroes;
    std::vector<Talent> relics;
    std::vector<Talent> skills;
    std::vector<Encounter> encounters;
};

/// The entry with that id, or null.
template <class Entry>
const Entry* find_by_id(const std::vector<Entry>& entries, std::string_view id) {
    for (const Entry& entry : entries) {
        if (entry.id == id) {
            return &entry;
        }
    }
    return nullptr;
}

} // namespace colosseum
