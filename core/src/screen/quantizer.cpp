#include "screen/quantizer.hpp"

#include <climits>

#include <algorithm>

namespace agd {
namespace {

/// With this, a view of Doom takes about half of a palette of 256.
constexpr int finest_tolerance = 600;

std::size_t key_of(agd_color color) {
    return (color >> 9U & 0x7C00U) | (color >> 6U & 0x3E0U) | (color >> 3U & 0x1FU);
}

/// Hue counts for more than brightness, since a brown that turns olive is seen at once.
int squared_distance(agd_color a, agd_color b) {
    const auto step = [&](unsigned shift) {
        return static_cast<int>(a >> shift & 0xFFU) - static_cast<int>(b >> shift & 0xFFU);
    };
    const int red = step(16);
    const int green = step(8);
    const int blue = step(0);
    return red * red + 2 * green * green + blue * blue + 3 * (red - green) * (red - green) +
           2 * (blue - green) * (blue - green);
}

} // namespace

std::uint8_t Quantizer::choose_entry(agd_color color, std::size_t most_colors) {
    std::vector<agd_color>& palette = image_.palette;
    std::size_t nearest = 0;
    int least = INT_MAX;
    for (std::size_t i = 1; i < palette.size(); ++i) {
        const int distance = squared_distance(color, palette[i]);
        nearest = distance < least ? i : nearest;
        least = std::min(least, distance);
    }
    if (least > tolerance_ && palette.size() < most_colors) {
        nearest = palette.size();
        palette.push_back(color);
    }
    return static_cast<std::uint8_t>(nearest);
}

const IndexedImage& Quantizer::reduce(const Bitmap& bitmap, std::size_t most_colors) {
    const bool afresh = image_.palette.empty() || image_.palette.size() >= most_colors;
    if (afresh) {
        image_.palette.assign(1, 0);
        entries_.assign(key_of(0xFFFFFF) + 1, 0);
        tolerance_ = std::max(tolerance_ * 3 / 4, finest_tolerance);
    }
    image_.width = bitmap.width();
    image_.height = bitmap.height();
    image_.pixels.resize(bitmap.pixels.size());
    std::uint8_t* out = image_.pixels.data();
    std::uint8_t* const entries = entries_.data();
    for (const agd_color color : bitmap.pixels) {
        std::uint8_t& entry = entries[key_of(color)];
        if (entry == 0) {
            entry = choose_entry(color & ~Bitmap::hole, most_colors);
        }
        *out++ = (color & Bitmap::hole) != 0 ? IndexedImage::hole : entry;
    }
    if (afresh && image_.palette.size() >= most_colors) { // One frame alone has filled it.
        tolerance_ = std::min(2 * tolerance_, 100 * finest_tolerance);
    }
    return image_;
}

} // namespace agd
