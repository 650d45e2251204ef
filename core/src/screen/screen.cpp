#include "screen/screen.hpp"

#include "base/text.hpp"
#include "screen/ascii_fallback.hpp"
#include "screen/shapes.hpp"

#include <algorithm>

namespace agd {
namespace {

constexpr agd_color rgb_mask = 0xFFFFFF;

/// 1 for ASCII, lines and blocks, which are all one column wide, and otherwise 0. Letters and
/// blocks alternate unpredictably, so both ranges are tested without a branch.
int is_common_glyph(std::uint32_t glyph) {
    return int{glyph - ' ' <= '~' - ' '} | int{glyph - U'─' <= U'▟' - U'─'};
}

std::uint32_t width_of(std::uint32_t glyph) {
    return is_common_glyph(glyph) != 0 ? 1 : glyph_width(glyph);
}

} // namespace

void Screen::clear(Size size, std::uint32_t glyphs) {
    size_ = size;
    ascii_ = glyphs == AGD_GLYPHS_ASCII;
    cells_.assign(size.area(), black_cell);
    roles_.assign(size.area(), Role::picture);
}

void Screen::paste(const agd_grid& picture, int column, int row) {
    const agd_cell* from = picture.cells;
    for (int y = 0; y < picture.rows; ++y) {
        agd_cell* to = &cells_[offset(column, row + y)];
        int all_common = 1;
        for (int x = 0; x < picture.columns; ++x, ++from) {
            to[x] = {from->glyph, from->foreground & rgb_mask, from->background & rgb_mask};
            all_common &= is_common_glyph(from->glyph);
        }
        for (int x = 0; all_common == 0 && x < picture.columns; ++x) {
            to[x].glyph = width_of(to[x].glyph) == 1 ? to[x].glyph : AGD_GLYPH_REPLACEMENT;
        }
    }
}

void Screen::keep_to_seven_bits() {
    for (agd_cell& cell : cells_) {
        cell.glyph = cell.glyph == 0 || cell.glyph >= 0x80 ? '?' : cell.glyph;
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
        const agd_cell* const cells = text.cells + offset(0, y);
        for (int x = 0; x < text.columns;) {
            x += cells[x].glyph == 0 ? 1 : put(x, y, cells[x]);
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
    const bool clear = (cell.background & AGD_COLOR_CLEAR) != 0;
    const Role over_picture = is_block(cell.glyph) ? Role::picture : Role::lettering;
    if (ascii_) {
        cell.glyph = ascii_replacement(cell);
    }
    int width = static_cast<int>(width_of(cell.glyph));
    if (width == 0 || column + width > size_.columns) {
        cell.glyph = AGD_GLYPH_REPLACEMENT;
        width = 1;
    }
    agd_cell* at = &cells_[offset(column, row)];
    cell.foreground &= rgb_mask;
    cell.background &= rgb_mask;
    if (clear) {
        // An ASCII picture's thin, bright glyphs would count for far too much in an average.
        cell.background = ascii_ ? at->background : average_color(*at);
    }
    // Both halves of a wide glyph must be sent together, so mark both as exact (Role::panel).
    Role* role = &roles_[offset(column, row)];
    role[0] = role[width - 1] = clear && width == 1 ? over_picture : Role::panel;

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
