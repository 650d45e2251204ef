#include "screen/bitmap.hpp"

#include "common/blocks.hpp"

#include <algorithm>

namespace agd {
namespace {

agd_color* first_pixel_of(Bitmap& bitmap, int x, int y) {
    return &bitmap.pixels[std::size_t{1} * y * bitmap.samples.rows * bitmap.width() +
                          std::size_t{1} * x * bitmap.samples.columns];
}

void paint_quadrants(Bitmap& bitmap, int x, int y, const agd_cell& cell, bool has_paper) {
    const std::size_t pattern = common::quadrants.find(cell.glyph);
    const auto [across, down] = bitmap.samples;
    agd_color* line = first_pixel_of(bitmap, x, y);
    for (int v = 0; v < down; ++v, line += bitmap.width()) {
        for (int u = 0; u < across; ++u) {
            const bool inked = (pattern >> (2 * v / down * 2 + 2 * u / across) & 1U) != 0;
            const agd_color paper = has_paper ? cell.background : line[u];
            line[u] = inked ? cell.foreground : paper;
        }
    }
}

void punch_hole(Bitmap& bitmap, int x, int y, agd_color paper) {
    agd_color* line = first_pixel_of(bitmap, x, y);
    for (int v = 0; v < bitmap.samples.rows; ++v, line += bitmap.width()) {
        // A terminal that smooths the image blends in a hole's colour, so give it the text's.
        std::fill_n(line, bitmap.samples.columns, Bitmap::hole | paper);
    }
}

} // namespace

void Bitmap::close_holes() {
    for (agd_color& pixel : pixels) {
        pixel &= ~hole;
    }
}

std::vector<agd_cell> Bitmap::as_cells() const {
    std::vector<agd_cell> result;
    result.reserve(cells.area());
    for (int y = samples.rows / 2; y < height(); y += samples.rows) {
        for (int x = samples.columns / 2; x < width(); x += samples.columns) {
            const agd_color color = pixels[std::size_t{1} * y * width() + x];
            result.push_back({' ', color, color});
        }
    }
    return result;
}

void Bitmap::make_way_for_text(Screen& screen) {
    for (int y = 0; y < cells.rows; ++y) {
        const auto line = screen.row(row + y).subspan(column);
        const auto roles = screen.roles(row + y).subspan(column);
        for (int x = 0; x < cells.columns; ++x) {
            const agd_cell& cell = line[x];
            const bool is_blank = cell.glyph == ' ';
            const bool is_art =
                is_blank ? cell.foreground == cell.background
                         : common::quadrants.find(cell.glyph) != std::u32string_view::npos;
            if (!is_art) {
                punch_hole(*this, x, y, cell.background);
                continue;
            }
            if (!is_blank || roles[x] == Role::panel) {
                paint_quadrants(*this, x, y, cell, roles[x] == Role::panel);
            }
            screen.blank_out(column + x, row + y);
        }
    }
}

} // namespace agd
