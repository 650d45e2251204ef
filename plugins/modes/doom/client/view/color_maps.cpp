#include "client/view/color_maps.hpp"

#include "client/view/texture_cache.hpp"
#include "support/math/color.hpp"

#include <algorithm>
#include <cmath>

namespace doom {
namespace {

/// The share of a colour that stays as it was. A cell has too little detail to be read in one hue.
constexpr double share_kept = 0.25;

std::array<double, 4> terms_of(Texel texel) {
    const Texel shown = color_corrected(texel);
    return {1.0 * support::red(shown), 1.0 * support::green(shown), 1.0 * support::blue(shown),
            255};
}

} // namespace

ColorMaps::Matrix ColorMaps::fit(std::span<const std::pair<Texel, Texel>> samples) {
    // The normal equations, with a right-hand side for each channel.
    std::array<std::array<double, 7>, 4> rows{};
    for (const auto& [plain, mapped] : samples) {
        const auto from = terms_of(plain);
        const auto to = terms_of(mapped);
        for (std::size_t i = 0; i < 4; ++i) {
            for (std::size_t j = 0; j < 7; ++j) {
                rows[i][j] +=
                    from[i] * (j < 4 ? from[j] : std::lerp(to[j - 4], from[j - 4], share_kept));
            }
            rows[i][i] += 1; // so that even a grey palette has a solution
        }
    }
    for (std::size_t pivot = 0; pivot < 4; ++pivot) {
        for (std::size_t i = 0; i < 4; ++i) {
            const double factor = i != pivot ? rows[i][pivot] / rows[pivot][pivot] : 0;
            for (std::size_t j = 0; j < 7; ++j) {
                rows[i][j] -= factor * rows[pivot][j];
            }
        }
    }
    Matrix matrix{};
    for (std::size_t channel = 0; channel < 3; ++channel) {
        for (std::size_t i = 0; i < 4; ++i) {
            matrix[channel][i] =
                static_cast<int>(256 * std::clamp(rows[i][4 + channel] / rows[i][i], -16.0, 16.0));
        }
    }
    return matrix;
}

void ColorMaps::apply(const std::string& name, const agd_planes& planes) {
    const auto [entry, is_new] = matrices_.try_emplace(name);
    if (is_new && name != "COLORMAP") {
        const auto samples = graphics_.color_tables().samples(name);
        entry->second = samples.empty() ? std::nullopt : std::optional{fit(samples)};
    }
    if (!entry->second) {
        return;
    }
    const Matrix matrix = *entry->second;
    for (agd_color& color :
         std::span{planes.color, static_cast<std::size_t>(planes.width) * planes.height}) {
        const auto channel = [&](const std::array<int, 4>& weights) {
            const int sum = weights[0] * support::red(color) + weights[1] * support::green(color) +
                            weights[2] * support::blue(color) + weights[3] * 255;
            return std::clamp(sum >> 8, 0, 255);
        };
        color = support::rgb(channel(matrix[0]), channel(matrix[1]), channel(matrix[2]));
    }
}

} // namespace doom
