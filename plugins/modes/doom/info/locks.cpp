#include "info/locks.hpp"

#include <algorithm>

namespace doom {

std::optional<std::size_t> color_of(Lock lock) {
    return lock < Lock::any ? std::optional{static_cast<std::size_t>(lock) % key_colors}
                            : std::nullopt;
}

bool unlocks(const KeyRing& keys, Lock lock) {
    const auto has_color = [&](std::size_t color) {
        return keys[color] || keys[key_colors + color];
    };
    const auto index = static_cast<std::size_t>(lock);
    switch (lock) {
    case Lock::any:
        return std::ranges::count(keys, true) > 0;
    case Lock::three:
        return has_color(0) && has_color(1) && has_color(2);
    case Lock::six:
        return std::ranges::count(keys, false) == 0;
    default:
        return index < key_colors ? has_color(index) : keys[index - key_colors];
    }
}

} // namespace doom
