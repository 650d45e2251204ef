// Draws the map by casting a ray for each column. A ray goes on through every opening, front to
// back, painting the floor, ceiling and steps that it passes, until its column is full.
#pragma once

#include "client/view/painter.hpp"

#include <functional>
#include <variant>

namespace doom {

class RayCaster {
public:
    RayCaster(const Map& map, TextureCache& texture_cache, const Lighting& lighting,
              const agd_planes& planes, const Camera& camera);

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
        std::variant<FlatSlice, WallSlice, std::reference_wrapper<Picture>> slice;
    };

    void draw_column();

    /// Returns whether any of the column is left.
    bool cross(const Crossing& crossing);

    void draw_flats(const Sector& sector, int ceiling_end, int floor_start);
    void draw_steps(const Face& face, const Sector& far);
    WallSlice upper_slice(const Face& face, const Sector& far);

    /// If the step is a weak wall, marks it so and notes cracks to go over it.
    WallSlice with_cracks(const Face& face, Rows rows, WallSlice slice);

    void note_masked_wall(const Face& face, const Sector& far);
    WallSlice slice_of(const Face& face, TextureId id, double top_z);

    [[nodiscard]] int clipped_row(double z, double depth) const {
        return std::clamp(camera_.row_below(z, depth), open_.top, open_.bottom);
    }

    const Map& map_;
    TextureCache& texture_cache_;
    const Lighting& lighting_;
    const agd_planes& planes_;
    const Camera& camera_;
    Painter painter_;

    // Of the column in hand.
    Rows open_{};            ///< not yet spoken for
    double reach_ = 0;       ///< the depth of the last line met
    std::vector<Run> below_; ///< the open rows; they wait, as the painter goes from the top down
    std::vector<MaskedWall> masked_walls_; ///< see-through walls
};

} // namespace doom
