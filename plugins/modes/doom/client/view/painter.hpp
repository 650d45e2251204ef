// Fills runs of samples in one column with sky, a flat or a wall. These are the inner loops.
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
};

/// Where a column meets a floor or a ceiling.
struct FlatSlice {
    Texture* texture;
    double z;
    Vec2 scroll;
    Lighting::Falloff falloff;
    bool ceiling;
};

/// A run is painted in whole vectors, and may spill into the rows below it. So a column must be
/// painted from the top down.
class Painter {
public:
    explicit Painter(const Camera& camera);

    void start_column(int column, Strip::Column samples);

    void paint(Rows rows, Picture& sky) const;
    void paint(Rows rows, const FlatSlice& slice) const;
    void paint(Rows rows, const WallSlice& slice) const;

    /// Over what is already there, where the texture is not clear. This one does not spill.
    void paint_over(Rows rows, const WallSlice& slice) const;

    [[nodiscard]] Vec2 ray() const { return ray_; }

private:
    const Camera& camera_;

    // By row, for a flat that is one unit from the eye.
    std::vector<float> depths_;
    std::vector<float> footprints_; ///< the side of a square as large as what a sample covers

    Strip::Column samples_{};
    Vec2 ray_;
};

} // namespace doom
