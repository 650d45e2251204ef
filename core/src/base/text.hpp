// String and Unicode helpers, including `printable`, which keeps untrusted text from injecting
// escape sequences into the terminal.
#pragma once

#include "common/encodings.hpp"
#include "common/spelling.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace agd {

/// Columns on screen: 1, 2, or 0 for controls, combining marks and unassigned code points.
std::uint32_t glyph_width(std::uint32_t glyph);

using common::to_glyphs;
using common::to_utf8;

/// The text on one line, with controls and malformed bytes spelled out as \xNN.
std::string printable(std::string_view text);

std::string lower_case(std::string_view text);

/// The non-empty pieces between any of the separators.
std::vector<std::string> split(std::string_view text, std::string_view separators = " \t\r");

/// Lower-case letters, digits and underscores: a name that needs no quoting anywhere.
bool is_identifier(std::string_view text);

/// The whole text as a number, or nothing.
std::optional<double> parse_number(std::string_view text);
std::optional<std::uint64_t> parse_count(std::string_view text);

using common::suggestion;

} // namespace agd
