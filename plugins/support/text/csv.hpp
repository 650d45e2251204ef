// A CSV parser that accepts both spreadsheet exports and hand-typed files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace support {

struct CsvRow {
    int line;                        ///< the line on which the row starts, from 1
    std::vector<std::string> fields; ///< without their quotes, or the blanks around them
    char separator;
};

/// Detects the separator: of comma, semicolon and tab, the first that gives the most rows accepted
/// by `makes_sense`. Empty rows are dropped. An unclosed quote is an ordinary character.
std::vector<CsvRow> parse_csv(std::string_view text, bool (*makes_sense)(const CsvRow& row));

} // namespace support
