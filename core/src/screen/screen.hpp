// A whole screen of cells, and the layering that makes plugins' cells safe to send.
#pragma once

#include "base/size.hpp"

#include <agdoom/cells.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace agd {

inline constexpr agd_cell black_cell{' ', 0, 0};

/// How faithfully a cell must be shown while it moves.
enum class Role : std::uint8_t {
    picture,   ///< anything that looks much like it will do
    lettering, ///< text with the picture for its paper: the glyph must be right
    panel,     ///< text or art on paper of its own: all of it must be right
};

/// Every glyph in it can be printed. A double-width glyph is followed by a cell with glyph 0.
class Screen {
public:
    Screen() = default;
    explicit Screen(Size size) { clear(size); }

    /// A screen held to AGD_GLYPHS_ASCII gives text that is laid on it ASCII stand-ins, and is
    /// sent without the shades that mix colours.
    void clear(Size size, std::uint32_t glyphs = AGD_GLYPHS_ALL);

    /// Copies a renderer's cells, which must fit, to a place on a screen that is still clear.
    void paste(const agd_grid& picture, int column, int row);

    /// Lays text over the picture. The overlay is the size of the screen.
    void overlay(const agd_grid& text);

    /// One line of text, cut off at the edge.
    void print(int column, int row, std::string_view text, agd_color foreground,
               agd_color background);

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

    /// Art in stand-ins is lost among a picture's characters, unless a blank sets it off.
    void clear_around_blocks(const agd_grid& text);

    /// Returns the columns used.
    int put(int column, int row, agd_cell cell);

    Size size_;
    bool ascii_ = false;
    std::vector<agd_cell> cells_;
    std::vector<Role> roles_;
};

} // namespace agd
