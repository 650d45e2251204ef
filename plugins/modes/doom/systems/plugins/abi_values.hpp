// Converts values to and from the plugin ABI. A plugin's numbers are clamped, since they may be NaN
// or infinite, and its text may be NULL.
#pragma once

#include "map/geometry.hpp"
#include "systems/combat/damage.hpp"

#include <agdoom/world.h>

#include <string_view>

namespace doom {

inline constexpr double largest_from_plugin = 65536;

inline double sane(double number, double least = -largest_from_plugin,
                   double most = largest_from_plugin) {
    return std::clamp(std::isnan(number) ? 0 : number, least, most);
}

inline std::string_view text_of(const char* text) {
    return text != nullptr ? text : "";
}

inline Vec3 from_abi(agd_vec3 vector) {
    return {sane(vector.x), sane(vector.y), sane(vector.z)};
}

inline agd_vec3 to_abi(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace doom
