#include "screen/screen.hpp"

#include "base/text.hpp"
#include "screen/stand_ins.hpp"

#include <algorithm>
#include <bit>

namespace agd {
namespace {

constexpr agd_color rgb_mask = 0xFFFFFF;

/// How many quarters of its cell a glyph inks.
unsigned coverage(std::uint32_t glyph) {
    switch (glyph) {
    case U' ':
        return 0;
    case U'▀':
    case U'▄':
    case U'▌':
    case U'▐':
    case U'▚':
    case U'▞':
    case U'▒':
        return 2;
    case U'▙':
    case U'▛':
    case U'▜':
    case U'▟':
    case U'▓':
        return 3;
    case U'█':
        return 4;
    default:
        return is_sextant(glyph) ? (2 * std::popcount(sextant_pattern(glyph)) + 1) / 3 : 1;
    }
}

} // namespace

agd_color average_color(const agd_cell& cell) {
    const unsigned ink = coverage(cell.glyph);
    const auto blend = [&](agd_color mask) {
        return (((cell.foreground & mask) * ink + (cell.background & mask) * (4 - ink)) / 4) & mask;
    };
    return blend(0xFF00FF) | blend(0x00FF00);
}

void Screen::clear(Size size, std::uint32_t glyphs) {
    size_ = size;
    ascii_ = glyphs == AGD_GLYPHS_ASCII;
    cells_.assign(size.area(), black_cell);
}

void Screen::paste(const agd_grid& picture, int column, int row) {
    const agd_cell* from = picture.cells;
    for (int y = 0; y < picture.rows; ++y) {
        agd_cell* to = &cells_[offset(column, row + y)];
        for (int x = 0; x < picture.columns; ++x, ++from) {
            to[x] = {glyph_width(from->glyph) == 1 ? from->glyph : AGD_GLYPH_REPLACEMENT,
                     from->foreground & rgb_mask, from->background & rgb_mask};
        }
    }
}

void Screen::clear_around_blocks(const agd_grid& text) {
    for (int y = 0; y < size_.rows; ++y) {
        for (int x = 0; x < size_.columns; ++x) {
            if (is_block(text.cells[offset(x, y)].glyph)) {
                cells_[offset(std::max(x - 1, 0), y)].glyph = ' ';
                cells_[offset(std::min(x + 1, size_.columns - 1), y)].glyph = ' ';
            }
        }
    }
}

void Screen::overlay(const agd_grid& text) {
    if (ascii_) {
        clear_around_blocks(text);
    }
    for (int y = 0; y < size_.rows; ++y) {
        for (int x = 0; x < size_.columns;) {
            const agd_cell& cell = text.cells[offset(x, y)];
            x += cell.glyph == 0 ? 1 : put(x, y, cell);
        }
    }
}

void Screen::print(int column, int row, std::string_view text, agd_color foreground,
                   agd_color background) {
    for (const char32_t glyph : to_glyphs(text)) {
        if (column < 0 || column >= size_.columns || row < 0 || row >= size_.rows) {
            return;
        }
        column += put(column, row, {glyph, foreground, background});
    }
}

int Screen::put(int column, int row, agd_cell cell) {
    if (ascii_) {
        cell.glyph = ascii_stand_in(cell);
    }
    int width = static_cast<int>(glyph_width(cell.glyph));
    if (width == 0 || column + width > size_.columns) {
        cell.glyph = AGD_GLYPH_REPLACEMENT;
        width = 1;
    }
    agd_cell* at = &cells_[offset(column, row)];
    cell.foreground &= rgb_mask;
    // An ASCII picture's bright, thin strokes would count for far too much in an average.
    const agd_color beneath = ascii_ ? at->background : average_color(*at);
    cell.background =
        (cell.background & AGD_COLOR_CLEAR) != 0 ? beneath : cell.background & rgb_mask;

    // Covering half of a double-width glyph leaves a space in the other half.
    if (at->glyph == 0) {
        at[-1].glyph = ' ';
    }
    if (column + width < size_.columns && at[width].glyph == 0) {
        at[width].glyph = ' ';
    }
    at[0] = cell;
    if (width == 2) {
        at[1] = {0, cell.foreground, cell.background};
    }
    return width;
}

} // namespace agd
