#include "art/pixmap.hpp"

#include "support/math/color.hpp"

namespace colosseum {
namespace {

constexpr agd_color color_bits = 0xFFFFFF;
constexpr agd_color bold_bit = 0x80000000;

/// A pixel this bright, such as a spark or a flame, counts as bold even without `set_bold`.
constexpr int bold_luma = 170;

agd_cell block_cell(agd_color upper, agd_color lower) {
    upper &= color_bits;
    lower &= color_bits;
    // Use the lower half block: many fonts leave a hairline gap above the upper one.
    return {upper == lower ? U' ' : U'▄', lower, upper};
}

bool stands_out(agd_color pixel) {
    return (pixel & bold_bit) != 0 || support::luma(pixel) >= bold_luma;
}

char32_t glyph_for(agd_color color, std::u32string_view ramp) {
    return ramp[support::luma(color) * ramp.size() / 256];
}

agd_cell ascii_cell(agd_color upper, agd_color lower) {
    const bool high = stands_out(upper);
    const bool low = stands_out(lower);
    upper &= color_bits;
    lower &= color_bits;
    const agd_color both = support::average(upper, lower);
    if (high && low) {
        return {glyph_for(both, U"%%##@@"), support::brighten(both, 300, 24),
                support::dim(both, 190)};
    }
    if (high || low) {
        return {high ? U'"' : U'o', support::brighten(high ? upper : lower, 300, 24),
                support::dim(both, 190)};
    }
    return {glyph_for(both, U"    ..::-=++++++"), support::brighten(both, 280, 8),
            support::dim(both, 130)};
}

} // namespace

Pixmap::Pixmap(int width, int height, agd_color fill)
    : width_(std::max(width, 0)),
      height_(std::max(height, 0)),
      pixels_(static_cast<std::size_t>(width_) * height_, fill & color_bits) {}

bool Pixmap::holds(int x, int y) const {
    return x >= 0 && x < width_ && y >= 0 && y < height_;
}

void Pixmap::set(int x, int y, agd_color color) {
    if (holds(x, y)) {
        pixels_[y * width_ + x] = color & color_bits;
    }
}

void Pixmap::set_bold(int x, int y, agd_color color) {
    if (holds(x, y)) {
        pixels_[y * width_ + x] = color | bold_bit;
    }
}

agd_color Pixmap::at(int x, int y) const {
    return holds(x, y) ? pixels_[y * width_ + x] & color_bits : 0;
}

void Pixmap::show(support::Canvas& canvas, int column, int row, bool ascii) const {
    for (int y = 0; y + 1 < height_; y += 2) {
        for (int x = 0; x < width_; ++x) {
            const agd_color upper = pixels_[y * width_ + x];
            const agd_color lower = pixels_[(y + 1) * width_ + x];
            const agd_cell cell = ascii ? ascii_cell(upper, lower) : block_cell(upper, lower);
            canvas.put(column + x, row + y / 2, cell.glyph, {cell.foreground, cell.background});
        }
    }
}

} // namespace colosseum
