// Shows a stock renderer a made-up picture, through the core's own compositor.
#pragma once

#include "client/compositor.hpp"
#include "harness/plugin_host.hpp"
#include "screen/encoder.hpp"
#include "support/math/color.hpp"

#include <algorithm>

namespace harness {

struct Sample {
    int surface;
    agd_color color;
    float depth;
};

/// What is seen at a place, given in cells from the top left.
using Scene = std::function<Sample(double x, double y)>;

inline Scene wall(int surface, agd_color color, float depth = 100) {
    return [=](double, double) { return Sample{surface, color, depth}; };
}

inline int count_in(std::string_view text, std::string_view letters) {
    return static_cast<int>(std::ranges::count_if(
        text, [&](char letter) { return letters.find(letter) != std::string_view::npos; }));
}

class Easel {
public:
    static constexpr agd::Size size{24, 12};

    explicit Easel(const std::string& renderer, const std::string& setting = "video.gamma=1")
        : bench({"video.renderer=" + renderer, setting}) {}

    /// The renderer starts afresh for each picture, and so reads the bench's files again.
    agd::Screen screen(const Scene& scene) {
        agd::Compositor compositor{bench.setup(), bench.hosts()};
        return compositor.compose(size, 2, [&](const agd_frame& frame) {
            glyphs = frame.glyphs;
            agd_planes& planes = *frame.begin_view(&frame, 0, 0, size.columns, size.rows);
            planes.up = up;
            for (int at = 0; at < planes.width * planes.height; ++at) {
                const int across = at % planes.width;
                const int down = at / planes.width;
                const double x = (across + 0.5) * size.columns / planes.width;
                const double y = (down + 0.5) * size.rows / planes.height;
                const Sample sample = scene(x, y);
                planes.color[at] = sample.color;
                planes.depth[at] = sample.depth;
                planes.light[at] = 200;
                planes.surface[at] = static_cast<std::uint8_t>(sample.surface);
                planes.noise[at] = static_cast<std::uint8_t>(
                    support::scatter(static_cast<int>(x), static_cast<int>(y)) >> 24U);
            }
        });
    }

    std::vector<agd_cell> cells(const Scene& scene) {
        const agd::Screen shown = screen(scene);
        std::vector<agd_cell> all;
        for (int row = 0; row < size.rows; ++row) {
            std::ranges::copy(shown.row(row), std::back_inserter(all));
        }
        return all;
    }

    /// Lines of text, as a terminal with no colour shows them.
    std::string text(const Scene& scene) {
        return agd::Encoder{agd::ColorDepth::mono}.to_lines(screen(scene), false);
    }

    PluginHost bench;
    int up = 1;
    std::uint32_t glyphs = 0; ///< what the mode was last told it may use
};

} // namespace harness
