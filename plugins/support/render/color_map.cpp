#include "support/render/color_map.hpp"

#include "support/abi/plugin.hpp"
#include "support/math/color.hpp"
#include "support/render/vectorize.hpp"
#include "support/text/csv.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <array>

namespace support {
namespace {

/// The mapped colour's weight in the blend, in 256ths. The rest is the renderer's own foreground,
/// which lets flashes and textures show through.
constexpr int map_share = 200;

/// The cell brightness at which the mapped colour is shown at full strength.
constexpr int full_light = 200;

/// Limits the warnings, so that a file that is not a colour map at all cannot bury other messages.
constexpr std::size_t most_complaints = 20;

/// A file's rows and column layout. Without a header row, the default column order applies.
struct Sheet {
    std::vector<CsvRow> rows; ///< below the header
    std::size_t tile_column = 0;
    std::size_t code_column = 1;
};

std::size_t column_named(const CsvRow& row, std::string_view name) {
    const auto letters = [](const std::string& field) {
        std::string result = upper_case(field);
        std::erase_if(result, [](char letter) { return letter < 'A' || letter > 'Z'; });
        return result;
    };
    return std::ranges::find(row.fields, name, letters) - row.fields.begin();
}

/// Parses an ANSI code, 0 to 255. Accepts a zero fraction ("196.0"), which a spreadsheet may add.
std::optional<int> code_from(std::string_view field) {
    const std::size_t point = field.find_first_of(".,");
    const bool whole = point == std::string_view::npos ||
                       field.find_first_not_of('0', point + 1) == std::string_view::npos;
    const std::optional<int> code = whole ? to_integer(field.substr(0, point)) : std::nullopt;
    return code && *code >= 0 && *code <= 255 ? code : std::nullopt;
}

bool is_header(const CsvRow& row) {
    return std::max(column_named(row, "TILECHAR"), column_named(row, "ANSICODE")) <
           row.fields.size();
}

Sheet sheet_of(std::string_view text) {
    const std::vector<CsvRow> rows = parse_csv(text, [](const CsvRow& row) {
        return is_header(row) ||
               (row.fields.size() > 1 && std::ranges::any_of(row.fields, [](const auto& field) {
                    return code_from(field).has_value();
                }));
    });
    const auto header = std::ranges::find_if(rows, is_header);
    if (header == rows.end()) {
        return {rows};
    }
    return {{header + 1, rows.end()},
            column_named(*header, "TILECHAR"),
            column_named(*header, "ANSICODE")};
}

/// Returns the row's glyph and colour. Throws Failure.
std::pair<std::uint32_t, agd_color> read_row(const Sheet& sheet, const CsvRow& row) {
    std::vector<std::string> fields = row.fields;
    const std::size_t at = sheet.tile_column;
    // If the tile character is the separator itself, unquoted, it parses as two empty fields.
    if (at + 1 < fields.size() && fields[at].empty() && fields[at + 1].empty()) {
        fields[at] = row.separator;
        fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(at) + 1);
    }
    fields.resize(std::max(at, sheet.code_column) + 1);
    if (!is_utf8(fields[at])) {
        throw Failure{"tile_char is not UTF-8; save the file as CSV UTF-8"};
    }
    std::u32string tile = glyphs_of(fields[at]);
    // Spreadsheets use a leading apostrophe to mark that = or + does not start a formula.
    if (tile.size() == 2 && tile[0] == '\'') {
        tile.erase(0, 1);
    }
    if (tile.size() != 1 || tile[0] <= ' ') {
        throw Failure{fmt::format("tile_char must be one visible character, not '{}'", fields[at])};
    }
    const std::string& field = fields[sheet.code_column];
    const std::optional<int> code = code_from(field);
    if (!code) {
        throw Failure{fmt::format("ansi_code must be a number from 0 to 255, not '{}'", field)};
    }
    return {tile[0], ansi_color(*code)};
}

} // namespace

agd_color ansi_color(int code) {
    constexpr std::array<agd_color, 16> named{
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    if (code < 16) {
        return named[code];
    }
    if (code >= 232) {
        return (8 + 10 * (code - 232)) * 0x010101;
    }
    const auto level = [](int step) { return step % 6 == 0 ? 0 : 55 + 40 * (step % 6); };
    return rgb(level((code - 16) / 36), level((code - 16) / 6), level(code - 16));
}

ColorMap::ColorMap(const TextFile& file, std::vector<std::string>& complaints) {
    read(file, complaints);
}

ColorMap::ColorMap(const agd_host* host) {
    std::vector<std::string> complaints;
    try {
        read(read_asset(host, "color_map.csv"), complaints);
    } catch (const Failure& failure) {
        complaints.emplace_back(failure.what());
    }
    for (const std::string& complaint : complaints) {
        host->log(host, AGD_LOG_WARNING, complaint.c_str());
    }
}

void ColorMap::read(const TextFile& file, std::vector<std::string>& complaints) {
    const Sheet sheet = sheet_of(file.text);
    for (const CsvRow& row : sheet.rows) {
        const auto complain = [&](std::string_view what) {
            complaints.push_back(fmt::format("{}:{}: {}", file.name, row.line, what));
        };
        if (complaints.size() >= most_complaints) {
            complain("too many bad rows, so the rest is ignored; the columns should be "
                     "tile_char, ansi_code and description");
            return;
        }
        try {
            const auto [glyph, color] = read_row(sheet, row);
            if (find(glyph).value_or(color) != color) {
                complain("this character has another colour in an earlier row; the later is used");
            }
            inks_.resize(std::max<std::size_t>(inks_.size(), glyph + 2), unmapped);
            inks_[glyph] = color;
        } catch (const Failure& failure) {
            complain(fmt::format("{}; the row is ignored", failure.what()));
        }
    }
}

std::optional<agd_color> ColorMap::find(std::uint32_t glyph) const {
    const agd_color ink = inks_[std::min<std::size_t>(glyph, inks_.size() - 1)];
    return ink != unmapped ? std::optional{ink} : std::nullopt;
}

VECTORIZED void ColorMap::recolor(const agd_grid& grid) const {
    const auto last = static_cast<std::uint32_t>(inks_.size() - 1);
    const int count = grid.columns * grid.rows;
    agd_cell* cells = grid.cells;
    const auto recolor_cell = [=, inks = inks_.data()](int i) {
        const std::uint32_t glyph = cells[i].glyph;
        const agd_color foreground = cells[i].foreground;
        const agd_color ink = inks[static_cast<int>(std::min(glyph, last))];
        const int light = peak(foreground);
        // Allow a little over full strength, so that a dark colour shows on a bright background.
        const agd_color lit = brighten(ink, std::min(quotient(256 * light, full_light), 340));
        cells[i].foreground = mix(foreground, lit, either(ink != unmapped, map_share, 0));
    };
#pragma omp simd
    for (int i = 0; i < count; ++i) {
        recolor_cell(i);
    }
}

} // namespace support
