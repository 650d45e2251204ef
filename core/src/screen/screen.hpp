// A whole screen of cells: layers the overlay on the picture, and sanitizes plugins' glyphs.
#pragma once

#include "base/size.hpp"

#include <agdoom/cells.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace agd {

inline constexpr agd_cell black_cell{' ', 0, 0};

/// How much error the encoder may allow in a cell while it is changing.
enum class Role : std::uint8_t {
    picture,   ///< anything that looks much like it will do
    lettering, ///< text over the picture: the glyph must be exact
    panel,     ///< text or art with its own background: glyph and colours must be exact
};

/// Every glyph in it can be printed. A double-width glyph is followed by a cell with glyph 0.
class Screen {
public:
    Screen() = default;
    explicit Screen(Size size) { clear(size); }

    /// With AGD_GLYPHS_ASCII, overlaid text gets ASCII replacements, and the screen is not dithered
    /// with shade glyphs.
    void clear(Size size, std::uint32_t glyphs = AGD_GLYPHS_ALL);

    /// Copies a renderer's cells, which must fit, to a place on a screen that is still clear.
    void paste(const agd_grid& picture, int column, int row);

    /// Lays text over the picture. The overlay is the size of the screen.
    void overlay(const agd_grid& text);

    /// One line of text, cut off at the edge.
    void print(int column, int row, std::string_view text, agd_color foreground,
               agd_color background);

    /// Only for a cell whose glyph is one column wide.
    void blank_out(int column, int row) {
        cells_[offset(column, row)] = black_cell;
        roles_[offset(column, row)] = Role::panel;
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool is_ascii() const { return ascii_; }
    [[nodiscard]] std::span<const agd_cell> row(int index) const {
        return std::span{cells_}.subspan(offset(0, index), size_.columns);
    }

    [[nodiscard]] std::span<const Role> roles(int index) const {
        return std::span{roles_}.subspan(offset(0, index), size_.columns);
    }

    /// Replaces whatever is still not ASCII with question marks, for a terminal without UTF-8.
    void keep_to_seven_bits();

private:
    [[nodiscard]] std::size_t offset(int column, int row) const {
        return static_cast<std::size_t>(row) * size_.columns + column;
    }

    /// Blanks the cells beside the overlay's blocks, whose ASCII replacements would otherwise be
    /// lost among the picture's characters.
    void clear_around_blocks(const agd_grid& text);

    /// Returns the columns used.
    int put(int column, int row, agd_cell cell);

    Size size_;
    bool ascii_ = false;
    std::vector<agd_cell> cells_;
    std::vector<Role> roles_;
};

} // namespace agd
