#include "info/thing_flags.hpp"

#include "support/text/text.hpp"
#include "wad/dehacked.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace doom {

Bits read_bits(std::string_view text, std::string_view names) {
    const std::string upper = support::upper_case(text.substr(0, text.find_first_of("#/;")));
    const auto known = support::words_of(names);
    Bits bits;
    for (const std::string_view word : support::words_of(upper, " \t\n+|,")) {
        const auto found = std::ranges::find_if(known, [&](std::string_view name) {
            return name.substr(0, name.find('/')) == word ||
                   name.substr(name.find('/') + 1) == word;
        });
        if (found != known.end()) {
            bits.value |= flag::bit(static_cast<unsigned>(found - known.begin()));
        } else if (const auto number = patch_number(word)) {
            bits.value |= static_cast<std::uint32_t>(*number);
        } else if (bits.unknown.empty()) {
            bits.unknown = word;
        }
    }
    return bits;
}

Bits read_thing_flags(std::string_view text) {
    return read_bits(text, fmt::format("{} {}", doom_flag_names, mbf21_flag_names));
}

} // namespace doom
