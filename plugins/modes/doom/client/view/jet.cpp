#include "client/view/jet.hpp"

#include "support/math/color.hpp"

namespace doom {
namespace {

// Places are shares of the view: across from its nearer side, and down from its top.
constexpr double jet_axis = 0.045;
constexpr double nozzle_top = 0.44;
constexpr double nozzle_mouth = 0.58;
constexpr double nozzle_radius = 0.045;
constexpr double pipe_share = 0.3; // of the nozzle's height: the pipe that joins it to the side
constexpr double flame_radius = 0.06;
constexpr double burn_length = 0.5;
constexpr double hover_length = 0.24;
constexpr double jet_glow_reach = 0.2;

constexpr agd_color nozzle_steel = 0xB8C0D0;
constexpr agd_color jet_orange = 0xFF7010;

/// From a flame's edge to its core.
constexpr std::array<agd_color, 5> flame_colors{jet_orange, 0xFFB020, 0xFFF0A0, 0xD0F0FF, 0x60B8FF};

/// The bell of a nozzle, `along` the way from its top to its mouth, and `off` its axis.
std::optional<agd_color> nozzle_at(double along, double off) {
    const double radius = nozzle_radius * (0.45 + 0.55 * along * along);
    if (off < -radius && along < pipe_share) {
        return support::dim(nozzle_steel, along < pipe_share / 2 ? 190 : 110);
    }
    if (std::abs(off) > radius) {
        return std::nullopt;
    }
    const double roundness = 1 - 0.6 * std::abs(off / radius - 0.3);
    const bool is_rim = along > 0.85 || (along > 0.3 && along < 0.42);
    return support::dim(nozzle_steel, static_cast<int>(roundness * (is_rim ? 120 : 250)));
}

/// A flame swells out of the nozzle and then tapers. It is hottest on its axis, near the nozzle.
std::optional<agd_color> flame_at(double along, double off) {
    const double radius = flame_radius * std::min(0.65 + 1.6 * along, 1.35 * (1 - along));
    if (std::abs(off) >= radius) {
        return std::nullopt;
    }
    const double heat = (1 - std::abs(off) / radius) * (1 - along);
    return flame_colors.at(std::min(static_cast<std::size_t>(heat * 6.5), flame_colors.size() - 1));
}

} // namespace

void draw_jet(const Viewer& viewer, const agd_planes& planes, bool flashes) {
    const Jetpack& jetpack = viewer.get<Player>().jetpack;
    if (jetpack.ticks_burning == 0 && jetpack.ticks_of_hover == 0) {
        return;
    }
    const double length = jetpack.ticks_burning > 0 ? burn_length : hover_length;
    const int strength = flashes ? 256 : 110;
    for (int x = 0; x < planes.width; ++x) {
        const double across = (std::min(x, planes.width - 1 - x) + 0.5) / planes.width;
        if (across > jet_glow_reach) {
            continue;
        }
        const std::uint32_t noise = support::scatter(x * 100 / planes.width, viewer.world.tick / 2);
        const double flicker = flashes ? 0.8 + 0.2 * (noise >> 24U) / 255 : 0.9;
        for (int y = static_cast<int>(nozzle_top * planes.height); y < planes.height; ++y) {
            const double below = (y + 0.5) / planes.height - nozzle_mouth;
            const auto part =
                below < 0 ? nozzle_at(1 + below / (nozzle_mouth - nozzle_top), across - jet_axis)
                          : flame_at(below / (length * flicker), across - jet_axis);
            const std::ptrdiff_t at = std::ptrdiff_t{y} * planes.width + x;
            if (part) {
                planes.color[at] =
                    support::mix(planes.color[at], *part, below < 0 ? 256 : strength);
                planes.surface[at] = AGD_SURFACE_PROP;
                planes.depth[at] = 1;
            } else if (below > 0) {
                const double glow = 3 * below * length * (1 - across / jet_glow_reach);
                planes.color[at] =
                    support::mix(planes.color[at], jet_orange, static_cast<int>(glow * strength));
            }
        }
    }
}

} // namespace doom
