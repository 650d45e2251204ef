// Draws walls, flats and sky by casting a ray for each column, with no BSP tree. A ray continues
// through two-sided linedefs, front to back, painting the floors, ceilings and upper and lower
// textures that it passes, until its column is full.
#pragma once

#include "client/view/false_planes.hpp"
#include "client/view/painter.hpp"
#include "info/specials.hpp"

#include <functional>
#include <variant>

namespace doom {

class RayCaster {
public:
    RayCaster(const Map& map, FalsePlanes& false_planes, const Specials& specials,
              TextureCache& texture_cache, const Lighting& lighting, const agd_planes& planes,
              const Camera& camera);

    /// Returns the depth at which each column's ray ended.
    std::vector<float> draw();

private:
    /// One side of a line, where the ray meets it.
    struct Face {
        const Line& line;
        const Side& side;
        const Sector& near;
        double depth;
        double along; ///< from the side's left end, 0 to 1
    };

    struct MaskedWall {
        Rows rows;
        WallSlice slice;
    };

    struct Run {
        Rows rows;
        std::variant<FlatSlice, WallSlice, SkySlice> slice;
    };

    void draw_column();

    /// Draws up to and including one linedef. Returns whether the column still has open rows.
    bool cross(const Crossing& crossing);

    void draw_flats(const Sector& sector, int ceiling_end, int floor_start);
    SkySlice sky_of(const Sector& sector);
    void draw_steps(const Face& face, const Sector& far);
    WallSlice upper_slice(const Face& face, const Sector& far);

    /// For a weak (breakable) wall, marks the slice as cracked and queues the cracks overlay.
    WallSlice with_cracks(const Face& face, Rows rows, WallSlice slice);

    void note_masked_wall(const Face& face, const Sector& far);
    WallSlice slice_of(const Face& face, TextureId id, double top_z);

    [[nodiscard]] int clipped_row(double z, double depth) const {
        return std::clamp(camera_.row_below(z, depth), open_.top, open_.bottom);
    }

    const Map& map_;
    FalsePlanes& false_planes_;
    const Specials& specials_;
    TextureCache& texture_cache_;
    const Lighting& lighting_;
    const agd_planes& planes_;
    const Camera& camera_;
    Painter painter_;

    // The state of the current column.
    Rows open_{};      ///< the clip window: rows that nothing covers yet
    double reach_ = 0; ///< the depth of the last line met
    /// Runs below the open rows. They are queued, since the Painter must go from the top down.
    std::vector<Run> below_;
    std::vector<MaskedWall> masked_walls_; ///< masked mid textures and cracks, painted last
};

} // namespace doom
