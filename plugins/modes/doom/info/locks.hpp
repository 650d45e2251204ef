// Keys, and the locks that ask for them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace doom {

inline constexpr std::size_t key_colors = 3;

enum class Key : std::uint8_t {
    red_card,
    blue_card,
    yellow_card,
    red_skull,
    blue_skull,
    yellow_skull,
};
inline constexpr std::string_view key_names =
    "red_card blue_card yellow_card red_skull blue_skull yellow_skull";
inline constexpr std::size_t key_count = 2 * key_colors;

/// Which keys are held.
using KeyRing = std::array<bool, key_count>;

/// Doom's three locks accept the card or the skull of their colour. The rest are Boom's.
enum class Lock : std::uint8_t {
    red,
    blue,
    yellow,
    red_card,
    blue_card,
    yellow_card,
    red_skull,
    blue_skull,
    yellow_skull,
    any,
    three,
    six,
};
inline constexpr std::string_view lock_names = "red blue yellow red_card blue_card yellow_card "
                                               "red_skull blue_skull yellow_skull any three six";

/// 0 to 2, for red, blue and yellow. Nothing for a lock that has no single colour.
std::optional<std::size_t> color_of(Lock lock);

bool unlocks(const KeyRing& keys, Lock lock);

} // namespace doom
