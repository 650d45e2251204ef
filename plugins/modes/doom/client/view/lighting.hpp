// Light diminishing: a surface's brightness, from its sector's light level and its distance.
#pragma once

#include "map/map.hpp"
#include "support/render/vectorize.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace doom {

class Lighting {
public:
    /// Brightness from 0 to 255 as a function of depth, for one sector light level.
    class Falloff {
    public:
        [[nodiscard]] int at(float depth) const {
            const float left =
                half_fade_depth / (half_fade_depth + support::lesser(depth, fade_end));
            return std::min(static_cast<int>(far_ + (near_ - far_) * left), 255);
        }

    private:
        friend Lighting;
        static constexpr float half_fade_depth = 520;
        static constexpr float fade_end = 2040;
        float near_ = 0;
        float far_ = 0;
    };

    Lighting();

    /// Adds to every sector's light, for a muzzle flash or the light amplification visor.
    void set_extra(int light) { extra_ = light; }

    /// Holds flashing lights at their brightest.
    void set_steady(bool steady) { steady_ = steady; }

    [[nodiscard]] const Falloff& in(const Sector& sector) const {
        return in(steady_ ? std::max(sector.light, sector.peak_light) : sector.light);
    }

    [[nodiscard]] const Falloff& in(int sector_light) const {
        return falloffs_[std::min(sector_light + extra_, 255) / light_step];
    }

private:
    static constexpr int light_step = 8;

    std::array<Falloff, 256 / light_step> falloffs_;
    int extra_ = 0;
    bool steady_ = false;
};

} // namespace doom
