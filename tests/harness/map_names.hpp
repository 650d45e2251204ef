// The names of the maps in a stack of WADs.
#pragma once

#include "map/directory.hpp"

namespace doom {

/// Returns the names in sorted order.
inline std::vector<std::string> map_names(const Wad& wad) {
    std::vector<std::string> names;
    for (const auto& entry : find_maps(wad)) {
        names.push_back(entry.first);
    }
    return names;
}

} // namespace doom
