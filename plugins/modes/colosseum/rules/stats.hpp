// Fighter stats and status effects, and the game's enums with their names.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace colosseum {

// Each enum has a `names` list, in the same order. The assets and the saves use those names.
enum class Stat : std::uint8_t { health, attack, defense, luck, dodge };
enum class Status : std::uint8_t { stun, bleed, vulnerable, defense_forbidden, disarmed };
enum class MoveType : std::uint8_t { attack, defend };
enum class Risk : std::uint8_t { safe, normal, risky };
enum class Slot : std::uint8_t { weapon, armor, shield, accessory, consumable };
enum class Rarity : std::uint8_t { common, uncommon, rare, epic, legendary, unique };
enum class Side : std::uint8_t { player, enemy };

/// The number of equipment slots: every Slot but the last.
inline constexpr int gear_slots = static_cast<int>(Slot::consumable);

template <class Enum>
inline constexpr auto names = nullptr;

template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> listed(Words... words) {
    return {words...};
}

template <>
inline constexpr auto names<Stat> = listed("health", "attack", "defense", "luck", "dodge");
template <>
inline constexpr auto names<Status> =
    listed("stun", "bleed", "vulnerable", "defense_forbidden", "disarmed");
template <>
inline constexpr auto names<MoveType> = listed("attack", "defend");
template <>
inline constexpr auto names<Risk> = listed("safe", "normal", "risky");
template <>
inline constexpr auto names<Slot> = listed("weapon", "armor", "shield", "accessory", "consumable");
template <>
inline constexpr auto names<Rarity> =
    listed("common", "uncommon", "rare", "epic", "legendary", "unique");
template <>
inline constexpr auto names<Side> = listed("player", "enemy");

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return names<Enum>[static_cast<std::size_t>(value)];
}

/// Every value of an enum, in order.
template <class Enum>
inline constexpr auto every = [] {
    std::array<Enum, names<Enum>.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}();

/// An array indexed by an enum.
template <class Enum, class Value>
struct EnumArray {
    std::array<Value, names<Enum>.size()> values{};

    Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;
};

using Stats = EnumArray<Stat, int>;

/// A localized name, keyed by language code. There is always an "en".
using Name = std::map<std::string, std::string, std::less<>>;

struct Move {
    MoveType deed = MoveType::attack;
    Risk risk = Risk::normal;

    bool operator==(const Move&) const = default;
};

/// Whether the stat is a percentage. Such a stat may be 0, and does not scale with the tier.
constexpr bool is_chance(Stat stat) {
    return stat == Stat::luck || stat == Stat::dodge;
}

/// No stat, price or purse goes past this, however long a run lasts.
inline constexpr int largest_number = 999'999;

/// Rounds to the nearest integer, and is capped at `largest_number`.
constexpr int percent_of(int number, int percent) {
    const std::int64_t hundredths = std::int64_t{number} * percent;
    const std::int64_t whole = (hundredths + (hundredths < 0 ? -50 : 50)) / 100;
    return static_cast<int>(whole > largest_number ? largest_number : whole);
}

/// A permanent change to a stat: from training, from beating an elite, or from an ascension level.
struct Modifier {
    Stat stat = Stat::health;
    int flat = 0;
    int percent = 0;

    bool operator==(const Modifier&) const = default;
};

/// A status effect that a hit or a thrown item may inflict.
struct Affliction {
    int chance = 0; ///< in percent; 0 if there is none
    int turns = 0;
    int damage = 0; ///< each turn, for bleeding

    bool operator==(const Affliction&) const = default;
};

using Afflictions = EnumArray<Status, Affliction>;

constexpr Side other(Side side) {
    return side == Side::player ? Side::enemy : Side::player;
}

} // namespace colosseum
