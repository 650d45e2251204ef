#include "view/caster.hpp"

#include <ranges>

namespace doom {
namespace {

constexpr double nearest_depth = 0.01;

/// Walls that run east and west are this much darker, so that corners show.
constexpr double facing_shade = 0.22;

} // namespace

Caster::Caster(const Map& map, Gallery& gallery, const Lighting& lighting, const agd_planes& planes,
               const Camera& camera)
    : map_(map),
      gallery_(gallery),
      lighting_(lighting),
      camera_(camera),
      time_(planes.time),
      painter_(planes, camera) {}

void Caster::draw() {
    for (int column = 0; column < camera_.width; ++column) {
        painter_.start_column(column);
        open_ = {0, camera_.height};
        screens_.clear();
        map_.grid.cast(nudged(camera_.eye.xy()), painter_.ray(), infinity,
                       [this](const Crossing& crossing) { return cross(crossing); });
        if (!open_.empty()) { // through a hole in a broken map
            painter_.sky(open_, gallery_.sky(map_));
        }
        for (const Screen& screen : screens_ | std::views::reverse) {
            painter_.see_through_wall(screen.rows, screen.slice);
        }
    }
}

bool Caster::cross(const Crossing& crossing) {
    const Line& line = map_.lines[crossing.line];
    const Side& side = line.sides[crossing.side];
    if (side.sector == no_sector) {
        return true;
    }
    const Face face{line, side, map_.sectors[side.sector],
                    std::max(crossing.distance, nearest_depth),
                    crossing.side == 0 ? crossing.along : 1 - crossing.along};
    const Sector* far =
        line.two_sided() ? &map_.sectors[line.sides[1 - crossing.side].sector] : nullptr;

    // Between two skies there is no wall: the near one reaches to wherever the far one starts.
    const bool sky_to_sky = far != nullptr && far->sky && face.near.sky;
    draw_flats(face.near, clipped_row(sky_to_sky ? far->ceiling : face.near.ceiling, face.depth),
               clipped_row(face.near.floor, face.depth));
    if (open_.empty()) {
        return false;
    }
    if (far != nullptr) {
        draw_steps(face, *far);
        note_screen(face, *far);
        return !open_.empty();
    }
    // A texture that stands on the floor repeats upward, so its top may as well be there too.
    const double top_z =
        line.has(Line::lower_unpegged) ? face.near.floor : face.near.drawn_ceiling();
    painter_.wall(open_, slice_of(face, side.middle, top_z));
    open_.top = open_.bottom;
    return false;
}

void Caster::draw_flats(const Sector& sector, int ceiling_end, int floor_start) {
    const Lighting::Falloff& falloff = lighting_.in(sector);
    if (const Rows floor{floor_start, open_.bottom}; !floor.empty()) {
        painter_.flat(floor, gallery_.flat(map_, sector.floor_flat), sector.floor, falloff, false);
        open_.bottom = floor_start;
    }
    if (const Rows ceiling{open_.top, std::min(ceiling_end, open_.bottom)}; !ceiling.empty()) {
        if (sector.sky) {
            painter_.sky(ceiling, gallery_.sky(map_));
        } else {
            painter_.flat(ceiling, gallery_.flat(map_, sector.ceiling_flat), sector.ceiling,
                          falloff, true);
        }
        open_.top = ceiling.bottom;
    }
}

void Caster::draw_steps(const Face& face, const Sector& far) {
    if (far.floor > face.near.floor) {
        if (const Rows rows{clipped_row(far.floor, face.depth), open_.bottom}; !rows.empty()) {
            const double top_z =
                face.line.has(Line::lower_unpegged) ? face.near.drawn_ceiling() : far.floor;
            draw_step(face, rows, slice_of(face, face.side.lower, top_z));
            open_.bottom = rows.top;
        }
    }
    if (far.ceiling < face.near.ceiling && !(far.sky && face.near.sky)) {
        if (const Rows rows{open_.top, clipped_row(far.ceiling, face.depth)}; !rows.empty()) {
            draw_upper(face, far, rows);
            open_.top = rows.bottom;
        }
    }
}

void Caster::draw_upper(const Face& face, const Sector& far, Rows rows) {
    const bool fixed = face.line.has(Line::upper_unpegged);
    WallSlice slice =
        slice_of(face, face.side.upper, fixed ? face.near.drawn_ceiling() : far.ceiling);
    if (far.door || slice.texture->surface == AGD_SURFACE_DOOR) {
        // Under a raised ceiling it is one tall door, not a stack of short ones.
        const double height = face.near.ceiling - face.near.floor;
        slice.surface = AGD_SURFACE_DOOR;
        slice.v_scale = height > face.near.raised ? 1 - face.near.raised / height : 1;
        slice.top_z =
            (fixed ? face.near.ceiling : far.ceiling) + face.side.offset.y / slice.v_scale;
    }
    draw_step(face, rows, slice);
}

void Caster::draw_step(const Face& face, Rows rows, WallSlice slice) {
    if (face.line.weak_wall < 0) {
        painter_.wall(rows, slice);
        return;
    }
    slice.surface = AGD_SURFACE_CRACKED;
    painter_.wall(rows, slice);
    slice.texture = &gallery_.cracks();
    slice.top_z = face.near.floor;
    slice.v_scale = 1;
    painter_.see_through_wall(rows, slice);
}

void Caster::note_screen(const Face& face, const Sector& far) {
    if (face.side.middle == no_texture || open_.empty()) {
        return;
    }
    const double height = gallery_.wall(map_, face.side.middle).picture.full().height;
    const double floor = std::max(face.near.floor, far.floor);
    const double drawn_ceiling = std::min(face.near.drawn_ceiling(), far.drawn_ceiling());
    WallSlice slice =
        slice_of(face, face.side.middle,
                 face.line.has(Line::lower_unpegged) ? floor + height : drawn_ceiling);

    slice.surface = face.line.weak_wall >= 0 ? std::uint8_t{AGD_SURFACE_CRACKED} : slice.surface;

    // It does not repeat, unless it filled an opening that has since been made taller.
    const double bottom_z = slice.top_z - height;
    const bool filled = slice.top_z >= drawn_ceiling && bottom_z <= floor;
    const Rows rows{filled ? open_.top : clipped_row(slice.top_z, face.depth),
                    clipped_row(bottom_z, face.depth)};
    if (!rows.empty()) {
        screens_.push_back({rows, slice});
    }
}

WallSlice Caster::slice_of(const Face& face, TextureId id, double top_z) {
    Texture& texture = gallery_.wall(map_, id);
    const Vec2 run = (face.line.b - face.line.a) * (1 / face.line.length);
    const double slant =
        std::max(std::abs(run.x * painter_.ray().y - run.y * painter_.ray().x), 1e-3);
    const int light = lighting_.in(face.near).at(static_cast<float>(face.depth));
    return {
        .texture = &texture,
        // A door's texture on a plain wall is scenery, and should not draw the player to it.
        .surface = texture.surface == AGD_SURFACE_DOOR ? std::uint8_t{AGD_SURFACE_MACHINE}
                                                       : texture.surface,
        .light = static_cast<int>(light * (1 - facing_shade * run.x * run.x)),
        .depth = face.depth,
        .u = face.along * face.line.length + face.side.offset.x + face.side.scroll * time_,
        .u_step = face.depth / (camera_.focal_x * slant),
        .top_z = top_z + face.side.offset.y,
        .v_scale = 1,
    };
}

} // namespace doom
