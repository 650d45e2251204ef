#include "screen/ascii_fallback.hpp"

#include "screen/palette.hpp"
#include "screen/shapes.hpp"

#include <array>
#include <bit>
#include <string_view>

namespace agd {
namespace {

/// From U+2500, sixteen to a line: the box-drawing characters, and then the block elements.
constexpr std::string_view boxes_and_blocks = R"(--||--||--||++++)"
                                              R"(++++++++++++++++)"
                                              R"(++++++++++++++++)"
                                              R"(++++++++++++++++)"
                                              R"(++++++++++++--||)"
                                              R"(=|++++++++++++++)"
                                              R"(+++++++++++++..')"
                                              R"('/\X-'-.-'-.-|-|)"
                                              R"("___===####[[[||)"
                                              R"(].:%"|,.`b\PY'/d)";
static_assert(boxes_and_blocks.size() == U'▟' - U'─' + 1);

struct Likeness {
    std::u32string_view glyphs;
    char stand_in;
};

constexpr auto plain_marks = std::to_array<Likeness>({
    {U"←◀◄◁«‹", '<'}, {U"→▶►▷»›", '>'},   {U"↑▲△", '^'}, {U"↓▼▽", 'v'}, {U"↗↙◢◤", '/'},
    {U"↖↘◣◥", '\\'},  {U"↔–—−▬", '-'},    {U"↕¦", '|'},  {U"■▮◼", '#'}, {U"□▪▫▯○◇◦°", 'o'},
    {U"●◉◎", 'O'},    {U"•◆♦★☆✦✶☼", '*'}, {U"·∙…", '.'}, {U"≈", '~'},   {U"≡", '='},
    {U"×", 'x'},      {U"²", '2'},        {U"‘’", '\''}, {U"“”", '"'},
});

/// The ASCII character closest in shape to two columns of dots. Each column is a bit mask, with bit
/// 0 for the top row.
char stroke_through(unsigned left, unsigned right, unsigned row_count) {
    const unsigned rows = left | right;
    if (rows == 0) {
        return ' ';
    }
    const bool wide = left != 0 && right != 0;
    const int top = std::countr_zero(rows);
    const bool low = (rows >> (row_count - 1)) != 0;
    if (std::popcount(left) + std::popcount(right) > static_cast<int>(row_count) + 1) {
        return '#';
    }
    if (std::has_single_bit(rows >> top) || (wide && left == right) || (wide && rows >> top < 4)) {
        if (top == 0) {
            return wide ? '"' : '\'';
        }
        return !wide ? '.' : (low ? '_' : '-');
    }
    if (!wide) {
        return std::popcount(rows) > 2 ? '|' : ':';
    }
    return left > right ? '/' : '\\';
}

/// Whether a colour is neither transparent nor dark enough to look like empty background.
bool is_painted(agd_color color) {
    return (color & AGD_COLOR_CLEAR) == 0 && (color & 0xC0C0C0U) != 0;
}

/// Packs the listed bits of a pattern together, with the first in bit 0.
unsigned gather(unsigned pattern, std::initializer_list<unsigned> bits) {
    unsigned column = 0;
    unsigned row = 0;
    for (const unsigned bit : bits) {
        column |= ((pattern >> bit) & 1U) << row++;
    }
    return column;
}

} // namespace

std::uint32_t ascii_replacement(const agd_cell& cell) {
    const std::uint32_t glyph = cell.glyph;
    if (glyph < 0x80) {
        return glyph;
    }
    // A block of two colours is the inside of a picture, not its edge.
    if (is_block(glyph) && is_painted(cell.foreground) && is_painted(cell.background)) {
        return '#';
    }
    if (glyph >= U'─' && glyph <= U'▟') {
        return boxes_and_blocks[glyph - U'─'];
    }
    if (glyph >= U'⠀' && glyph <= U'⣿') {
        return stroke_through(gather(glyph, {0, 1, 2, 6}), gather(glyph, {3, 4, 5, 7}), 4);
    }
    if (is_sextant(glyph)) {
        const unsigned pattern = sextant_pattern(glyph);
        return stroke_through(gather(pattern, {0, 2, 4}), gather(pattern, {1, 3, 5}), 3);
    }
    for (const Likeness& mark : plain_marks) {
        if (mark.glyphs.find(glyph) != std::u32string_view::npos) {
            return mark.stand_in;
        }
    }
    return glyph;
}

agd_cell picture_fallback(const agd_cell& cell) {
    if (cell.glyph != ' ' && !is_block(cell.glyph)) {
        const std::uint32_t glyph = ascii_replacement(cell);
        return {glyph < 0x80 ? glyph : '?', cell.foreground, cell.background};
    }
    constexpr std::string_view ramp = " .:-=+*#";
    const agd_color paper = average_color(cell);
    const agd_color ink = paper + (~paper >> 3U & 0x1F1F1FU); // an eighth of the way to white
    return {static_cast<std::uint32_t>(ramp[std::min(luma(paper) / 24, 7)]), ink, paper};
}

} // namespace agd
