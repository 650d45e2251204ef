// Fills runs of samples in one column with sky, a flat or a wall. These are the inner loops.
#pragma once

#include "view/camera.hpp"
#include "view/gallery.hpp"
#include "view/lighting.hpp"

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

class Painter {
public:
    Painter(const agd_planes& planes, const Camera& camera);

    void start_column(int column);

    void sky(Rows rows, Picture& picture) const;
    void flat(Rows rows, Texture& texture, double z, const Lighting::Falloff& falloff,
              bool ceiling) const;
    void wall(Rows rows, const WallSlice& slice) const;

    /// Over what is already there, where the texture is not clear.
    void see_through_wall(Rows rows, const WallSlice& slice) const;

    [[nodiscard]] Vec2 ray() const { return ray_; }

private:
    template <bool SeeThrough>
    void paint_wall(Rows rows, const WallSlice& slice) const;

    const agd_planes& planes_;
    const Camera& camera_;
    std::vector<float> depth_by_row_; ///< of a flat one unit from the eye
    int column_ = 0;
    Vec2 ray_;
};

} // namespace doom
