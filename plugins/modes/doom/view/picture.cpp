#include "view/picture.hpp"

namespace doom {
namespace {

Texel mean_of(const Image& image, int left, int right, int top, int bottom) {
    std::uint32_t red = 0;
    std::uint32_t green = 0;
    std::uint32_t blue = 0;
    std::uint32_t solid = 0;
    for (int x = left; x < right; ++x) {
        for (int y = top; y < bottom; ++y) {
            const Texel texel = image.column(x)[y]; // a clear one is all zeros
            red += (texel >> 16U) & 0xFFU;
            green += (texel >> 8U) & 0xFFU;
            blue += texel & 0xFFU;
            solid += texel >> 31U;
        }
    }
    if (solid == 0) {
        return 0;
    }
    const std::uint32_t alpha = 255 * solid / ((right - left) * (bottom - top));
    return alpha << 24U | (red / solid) << 16U | (green / solid) << 8U | blue / solid;
}

int halved(int side, int times) {
    return std::max((side + (1 << times) / 2) >> times, 1);
}

} // namespace

std::unique_ptr<Image> Picture::shrink(int across, int down) const {
    auto small = std::make_unique<Image>(halved(full_.width, across), halved(full_.height, down));
    for (int x = 0; x < small->width; ++x) {
        const int left = x * full_.width / small->width;
        const int right = (x + 1) * full_.width / small->width;
        for (int y = 0; y < small->height; ++y) {
            small->column(x)[y] = mean_of(full_, left, right, y * full_.height / small->height,
                                          (y + 1) * full_.height / small->height);
        }
    }
    return small;
}

} // namespace doom
