// The three gravities, and what a map says of gravity and flight in a place.
#pragma once

#include "support/text/text.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace doom {

/// The values are those of AGD_GRAVITY_*.
enum class Gravity : std::uint8_t { normal, zero_g, inverted };
inline constexpr std::string_view gravity_names = "normal zero_g inverted";
inline constexpr int gravity_count = 3;

inline std::string_view name_of(Gravity gravity) {
    return support::words_of(gravity_names)[static_cast<std::size_t>(gravity)];
}

/// What holds in a sector, or in a whole level. Whatever a sector leaves unset is as the level has
/// it, and whatever the level leaves unset is as tuning.toml has it.
struct Zone {
    std::optional<Gravity> gravity = {};
    std::optional<bool> jetpack = {};
    std::optional<bool> gravity_switch = {}; ///< whether a player there may change gravity
    std::optional<bool> refill = {};         ///< whether fuel comes back by itself

    bool operator==(const Zone&) const = default;
};

} // namespace doom
