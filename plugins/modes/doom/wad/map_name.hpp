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

inline Naming naming_of(std::string_view name) {
    return read_map_name(name).naming;
}

} // namespace doom
