#include "wad/map_name.hpp"

#include "support/text/text.hpp"

#include <tuple>

namespace doom {

bool comes_before(std::string_view one, std::string_view other) {
    const auto rank = [](std::string_view name) {
        const MapName parts = read_map_name(name);
        return std::tuple{parts.naming == Naming::other ? name : name.substr(0, 3), parts.number,
                          name};
    };
    return rank(one) < rank(other);
}

MapName read_map_name(std::string_view name) {
    constexpr std::size_t prefix_size = 3; // "MAP" or "E1M"
    const auto number_in = [](std::string_view text) {
        return support::to_integer(text).value_or(-1);
    };
    const int number = name.size() > prefix_size ? number_in(name.substr(prefix_size)) : -1;
    if (number < 0) {
        return {};
    }
    if (name.starts_with("MAP")) {
        return {Naming::numbers, 0, number};
    }
    const int episode = name[0] == 'E' && name[2] == 'M' ? number_in(name.substr(1, 1)) : -1;
    return episode >= 0 ? MapName{Naming::episodes, episode, number} : MapName{};
}

} // namespace doom
