// Delimited text, as spreadsheets save it and as people type it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace support {

struct CsvRow {
    int line;                        ///< where it starts, from 1
    std::vector<std::string> fields; ///< without their quotes, or the blanks around them
    char separator;
};

/// The separator is a comma, a semicolon or a tab: the first that gives the most rows of which
/// `makes_sense` holds. Rows with nothing in them are left out. A quote that nothing closes is an
/// ordinary character.
std::vector<CsvRow> parse_csv(std::string_view text, bool (*makes_sense)(const CsvRow& row));

} // namespace support
