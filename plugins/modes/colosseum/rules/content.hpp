// The game data loaded from the assets: items, enemies, classes and tuning. The rules only read it.
#pragma once

#include "rules/stats.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace colosseum {

inline constexpr int tier_count = 3;

// The most that the screens have room for. The tuning and the saves are checked against these.
inline constexpr int most_spoils = 3;
inline constexpr int most_wares = 6;
inline constexpr int largest_bag = 12;

/// A localized name, keyed by language code. There is always an "en".
using Name = std::map<std::string, std::string, std::less<>>;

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

/// An enemy's AI: the relative weight of each move, for a weighted random pick.
using MoveWeights = EnumArray<MoveType, EnumArray<Risk, int>>;

struct Enemy {
    std::string id;
    Name nickname;
    Name name;
    int tier = 1;
    bool elite = false;
    Stats stats; ///< at its tier's first stage
    Afflictions afflictions;
    MoveWeights habits;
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
    int fury = 0; ///< added to the enemy's attack each round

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
    std::vector<Enemy> enemies;
    std::vector<Hero> heroes;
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
