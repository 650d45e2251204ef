#include "base/text.hpp"

#include "common/blocks.hpp"

#include <agdoom/cells.h>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cwchar>

namespace agd {
namespace {

bool is_control(std::uint32_t glyph) {
    const bool reorders_text =
        (glyph >= 0x2028 && glyph <= 0x202E) || (glyph >= 0x2066 && glyph <= 0x2069);
    return glyph < 0x20 || (glyph >= 0x7F && glyph < 0xA0) || reorders_text;
}

/// wcwidth under a UTF-8 locale, whatever the player's own locale is.
int system_width(std::uint32_t glyph) {
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    auto* const previous = uselocale(utf8);
    const int width = wcwidth(static_cast<wchar_t>(glyph));
    uselocale(previous);
    return width;
}

template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc{} && end == text.end() ? std::optional{value} : std::nullopt;
}

} // namespace

std::uint32_t glyph_width(std::uint32_t glyph) {
    const bool ascii = glyph >= 0x20 && glyph < 0x7F;
    const bool box_or_block = (glyph >= 0x2500 && glyph < 0x25A0) || common::is_sextant(glyph) ||
                              common::is_octant(glyph);
    if (ascii || box_or_block || glyph == AGD_GLYPH_REPLACEMENT) {
        return 1;
    }
    return is_control(glyph) || glyph > 0x10FFFF ? 0 : std::clamp(system_width(glyph), 0, 2);
}

std::string printable(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const std::uint32_t glyph = agd_next_glyph(text.data(), text.size(), &at);
        const std::string_view bytes = text.substr(start, at - start);
        if (!is_control(glyph) && glyph != AGD_GLYPH_REPLACEMENT) {
            result += bytes;
            continue;
        }
        for (const char byte : bytes) {
            result += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        }
    }
    return result;
}

std::string lower_case(std::string_view text) {
    std::string result{text};
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.emplace_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

bool is_identifier(std::string_view text) {
    return !text.empty() && text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") ==
                                std::string_view::npos;
}

std::optional<double> parse_number(std::string_view text) {
    const auto value = parse_whole<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
    return parse_whole<std::uint64_t>(text);
}

} // namespace agd
