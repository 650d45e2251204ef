// What the name of a map tells: Doom's are named as E1M1 is, and Doom II's as MAP01 is.
#pragma once

#include <cstdint>
#include <string_view>

namespace doom {

enum class Naming : std::uint8_t { other, episodes, numbers };

struct MapName {
    Naming naming = Naming::other;
    int episode = 0; ///< 0 unless it is named by episodes
    int number = 0;
};

MapName read_map_name(std::string_view name);

inline Naming naming_of(std::string_view name) {
    return read_map_name(name).naming;
}

} // namespace doom
