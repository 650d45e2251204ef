#include "input/key_names.hpp"

#include "base/text.hpp"

#include <agdoom/cells.h>

#include <algorithm>
#include <array>
#include <utility>

namespace agd {

std::span<const std::string> named_keys() {
    static const std::vector<std::string> names =
        split("space enter tab escape backspace up down left right home end pageup pagedown insert "
              "delete shift ctrl alt f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12");
    return names;
}

std::optional<std::string> canonical_key_name(std::string_view spelling) {
    using Alias = std::pair<std::string_view, std::string_view>;
    static constexpr std::array aliases{
        Alias{" ", "space"},      Alias{"spacebar", "space"}, Alias{"esc", "escape"},
        Alias{"return", "enter"}, Alias{"control", "ctrl"},   Alias{"del", "delete"},
        Alias{"pgup", "pageup"},  Alias{"pgdn", "pagedown"},  Alias{"ins", "insert"},
    };
    std::string name = lower_case(spelling);
    if (const auto* alias = std::ranges::find(aliases, name, &Alias::first);
        alias != aliases.end()) {
        return std::string{alias->second};
    }
    const std::u32string glyphs = to_glyphs(name);
    const bool one_character =
        glyphs.size() == 1 && glyphs[0] != AGD_GLYPH_REPLACEMENT && glyph_width(glyphs[0]) > 0;
    if (one_character || std::ranges::find(named_keys(), name) != named_keys().end()) {
        return name;
    }
    return std::nullopt;
}

std::optional<std::string> us_key_at(std::size_t scan_code) {
    constexpr std::string_view keys = "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
    return scan_code < keys.size() && keys[scan_code] != ' '
               ? std::optional{std::string(1, keys[scan_code])}
               : std::nullopt;
}

} // namespace agd
