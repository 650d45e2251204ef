// String utilities: splitting into lines, words and glyphs, changing case, and parsing numbers.
#pragma once

#include "common/encodings.hpp"

#include <agdoom/cells.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace support {

/// Blank lines are kept, so that an index is a line number less one.
std::vector<std::string_view> lines_of(std::string_view text);

/// The non-empty pieces between any of the separators.
std::vector<std::string_view> words_of(std::string_view text,
                                       std::string_view separators = " \t\n");

using common::without_byte_order_mark;

inline std::u32string glyphs_of(std::string_view utf8) {
    return common::to_glyphs(utf8);
}

bool is_utf8(std::string_view text);
std::string upper_case(std::string_view text);
std::string lower_case(std::string_view text);

/// The whole text as a number, or nothing.
std::optional<int> to_integer(std::string_view text, int base = 10);

/// "rrggbb" as a colour, or nothing.
std::optional<agd_color> to_color(std::string_view text);

} // namespace support
