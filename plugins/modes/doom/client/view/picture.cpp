#include "client/view/picture.hpp"

#include "support/math/color.hpp"
#include "support/render/vectorize.hpp"

namespace doom {
namespace {

/// A sum of texels. A transparent texel is all zeros, so it adds nothing.
struct TexelSum {
    int red = 0;
    int green = 0;
    int blue = 0;
    int solid = 0;

    void add(std::uint32_t red_and_blue, std::uint32_t solid_and_green) {
        red += static_cast<int>(red_and_blue >> 16U);
        blue += static_cast<int>(red_and_blue & 0xFFFFU);
        solid += static_cast<int>(solid_and_green >> 16U);
        green += static_cast<int>(solid_and_green & 0xFFFFU);
    }

    [[nodiscard]] Texel mean(int area) const {
        using support::quotient;
        const int count = std::max(solid, 1);
        return static_cast<Texel>(quotient(255 * solid, area)) << 24U |
               support::rgb(quotient(red, count), quotient(green, count), quotient(blue, count));
    }
};

int halved(int side, int times) {
    return std::max((side + (1 << times) / 2) >> times, 1);
}

VECTORIZED Image shrunk(const Image& full, int across, int down) {
    Image small{halved(full.width, across), halved(full.height, down)};
    const int height = small.height;
    std::vector<int> tops(height + 1); // the first row that each small texel covers
    for (int y = 0; y <= height; ++y) {
        tops[y] = y * full.height / height;
    }
    // For each source row, the sums over the columns that one small texel covers. There are 191
    // such columns at most, so two channels' sums fit in one 32-bit word.
    std::vector<std::uint32_t> red_and_blue(full.height);
    std::vector<std::uint32_t> solid_and_green(full.height);
    std::vector<TexelSum> sums(height);
    for (int x = 0; x < small.width; ++x) {
        const int left = x * full.width / small.width;
        const int right = (x + 1) * full.width / small.width;
        std::ranges::fill(red_and_blue, 0);
        std::ranges::fill(solid_and_green, 0);
        for (int column = left; column < right; ++column) {
            const Texel* texels = full.column(column);
            for (std::size_t y = 0; y < red_and_blue.size(); ++y) {
                red_and_blue[y] += texels[y] & 0xFF00FFU;
                solid_and_green[y] += texels[y] >> 8U & 0x100FFU;
            }
        }
        for (int y = 0; y < height; ++y) {
            TexelSum sum;
            for (int row = tops[y]; row < tops[y + 1]; ++row) {
                sum.add(red_and_blue[row], solid_and_green[row]);
            }
            sums[y] = sum;
        }
        Texel* means = small.column(x);
        for (int y = 0; y < height; ++y) {
            means[y] = sums[y].mean((right - left) * (tops[y + 1] - tops[y]));
        }
    }
    return small;
}

} // namespace

const Image& Picture::make_level(int across, int down) {
    return *(levels_[across][down] = std::make_unique<Image>(shrunk(full_, across, down)));
}

void Picture::build_pyramid() {
    pyramid_.resize(2 * full_.texels.size());
    for (int times = 0; Pyramid::side >> times > 0; ++times) {
        const Image level = times == 0 ? full_ : shrunk(full_, times, times);
        std::ranges::copy(level.texels, &pyramid_[level.texels.size()]);
    }
}

} // namespace doom
