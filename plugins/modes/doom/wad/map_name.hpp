// Parses map names: ExMy, as in Doom, and MAPxx, as in Doom II.
#pragma once

#include <cstdint>
#include <string_view>

namespace doom {

enum class Naming : std::uint8_t { other, episodes, numbers };

struct MapName {
    Naming naming = Naming::other;
    int episode = 0; ///< 0 unless the name is ExMy
    int number = 0;
};

MapName read_map_name(std::string_view name);

/// The order of maps: by their names, but with MAP100 after MAP99, and E1M10 after E1M9.
bool comes_before(std::string_view one, std::string_view other);

inline Naming naming_of(std::string_view name) {
    return read_map_name(name).naming;
}

} // namespace doom
