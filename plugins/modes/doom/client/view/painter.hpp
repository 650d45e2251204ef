// The column drawers: inner loops that fill rows of one column with sky, a flat or a wall.
#pragma once

#include "client/view/lighting.hpp"
#include "client/view/strip.hpp"
#include "client/view/texture_cache.hpp"

namespace doom {

/// Rows from `top` up to, but not including, `bottom`.
struct Rows {
    int top;
    int bottom;

    [[nodiscard]] bool empty() const { return top >= bottom; }
};

/// Where a column meets a wall.
struct WallSlice {
    Texture* texture;
    std::uint8_t surface;
    int light; ///< 0 to 255
    double depth;
    double u;       ///< in texels
    double u_step;  ///< texels from this column to the next
    double top_z;   ///< the height of the texture's first row
    double v_scale; ///< texels to a map unit
    agd_color glow = 0;
    int glow_strength = 0; ///< in 256ths
    int opacity = 255;     ///< only for a masked texture
};

struct SkySlice {
    Picture* picture;
    double turn = 0;                    ///< degrees
    bool flipped = false;               ///< left to right
    std::optional<double> horizon = {}; ///< its row, if not the usual one for its height
};

/// Where a column meets a floor or a ceiling.
struct FlatSlice {
    Texture* texture;
    double z;
    Vec2 scroll;
    Lighting::Falloff falloff;
    bool ceiling;
};

/// Rows are painted in whole SIMD vectors, and so may overwrite a few rows below their range. A
/// column must therefore be painted from the top down.
class Painter {
public:
    explicit Painter(const Camera& camera);

    void start_column(int column, Strip::Column samples);

    void paint(Rows rows, const SkySlice& slice) const;
    void paint(Rows rows, const FlatSlice& slice) const;
    void paint(Rows rows, const WallSlice& slice) const;

    /// Blends a masked texture over what is already there. This leaves the rows below unchanged.
    void paint_over(Rows rows, const WallSlice& slice) const;

    [[nodiscard]] Vec2 ray() const { return ray_; }

private:
    const Camera& camera_;

    // For each row, with a flat one unit above or below the eye. Scale by the real height.
    std::vector<float> depths_;
    std::vector<float> footprints_; ///< the side of a square with the area that a sample covers

    Strip::Column samples_{};
    Vec2 ray_;
};

} // namespace doom
