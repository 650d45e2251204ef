// Unicode's block characters, by the pattern of their parts: a bit each, in reading order.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace common {

inline constexpr std::u32string_view quadrants = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

inline constexpr std::uint32_t first_sextant = 0x1FB00;
inline constexpr std::uint32_t sextant_count = 60;
inline constexpr std::uint32_t first_octant = 0x1CD00;
inline constexpr std::uint32_t octant_count = 230;

/// The sextants are in the order of their patterns, but omit the shapes that already existed.
constexpr char32_t sextant(unsigned pattern) {
    constexpr unsigned left_half = 0b010101;
    return pattern % left_half == 0 ? U" ▌▐█"[pattern / left_half]
                                    : first_sextant + pattern - 1 - pattern / left_half;
}

/// The octant patterns that are no quadrant and yet lie outside the octants' range, and their
/// glyphs.
inline constexpr std::string_view stray_octant_patterns =
    "\x01\x02\x03\x14\x28\x3F\x40\x80\xC0\xFC";
inline constexpr std::u32string_view stray_octants =
    U"\U0001CEA8\U0001CEAB\U0001FB82\U0001FBE6\U0001FBE7\U0001FB85\U0001CEA3\U0001CEA0▂▆";

/// The older character with the shape of an octant pattern, or 0 if there is none.
constexpr char32_t older_octant(unsigned pattern) {
    if (((pattern ^ pattern >> 2U) & 0x33U) == 0) {
        return quadrants[(pattern & 3U) | (pattern >> 2U & 12U)];
    }
    const std::size_t stray = stray_octant_patterns.find(static_cast<char>(pattern));
    return stray != std::string_view::npos ? stray_octants[stray] : 0;
}

/// Like the sextants, the octants are in order but for the shapes that already existed.
inline constexpr auto octants = [] {
    std::array<char32_t, 256> glyphs{};
    char32_t next = first_octant;
    for (unsigned pattern = 0; pattern < glyphs.size(); ++pattern) {
        const char32_t older = older_octant(pattern);
        glyphs[pattern] = older != 0 ? older : next++;
    }
    return glyphs;
}();

constexpr bool is_sextant(std::uint32_t glyph) {
    return glyph - first_sextant < sextant_count;
}

constexpr bool is_octant(std::uint32_t glyph) {
    return glyph - first_octant < octant_count ||
           (glyph > first_octant && stray_octants.find(glyph) != std::u32string_view::npos);
}

} // namespace common
