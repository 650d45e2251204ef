#include "support/text/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace support {
namespace {

/// ASCII case conversion: maps the 26 letters that start at `from` to those that start at `to`.
std::string with_letters_moved(std::string_view text, char from, char to) {
    std::string result{text};
    for (char& letter : result) {
        letter =
            letter >= from && letter < from + 26 ? static_cast<char>(letter - from + to) : letter;
    }
    return result;
}

} // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
    std::array<bool, 256> separates{};
    for (const unsigned char byte : separators) {
        separates[byte] = true;
    }
    std::vector<std::string_view> words;
    for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
        while (end < text.size() && !separates[static_cast<unsigned char>(text[end])]) {
            ++end;
        }
        if (end > start) {
            words.push_back(text.substr(start, end - start));
        }
    }
    return words;
}

bool is_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        if (agd_next_glyph(text.data(), text.size(), &at) == AGD_GLYPH_REPLACEMENT) {
            return false;
        }
    }
    return true;
}

std::string upper_case(std::string_view text) {
    return with_letters_moved(text, 'a', 'A');
}

std::string lower_case(std::string_view text) {
    return with_letters_moved(text, 'A', 'a');
}

std::optional<int> to_integer(std::string_view text, int base) {
    int value = 0;
    const auto parsed = std::from_chars(text.begin(), text.end(), value, base);
    return parsed.ec == std::errc{} && parsed.ptr == text.end() ? std::optional{value}
                                                                : std::nullopt;
}

std::optional<agd_color> to_color(std::string_view text) {
    return text.size() == 6 && text[0] != '-' ? to_integer(text, 16) : std::nullopt;
}

} // namespace support
