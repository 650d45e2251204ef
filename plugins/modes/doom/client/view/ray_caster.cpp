#include "client/view/ray_caster.hpp"

#include "client/view/signs.hpp"

#include <ranges>

namespace doom {
namespace {

constexpr double nearest_depth = 0.01;

/// Fake contrast: walls that run east and west are this much darker, so that corners show.
constexpr double facing_shade = 0.22;

/// A door is never lost in the dark.
constexpr int least_door_light = 200;

} // namespace

RayCaster::RayCaster(const Map& map, FalsePlanes& false_planes, const Specials& specials,
                     TextureCache& texture_cache, const Lighting& lighting,
                     const agd_planes& planes, const Camera& camera)
    : map_(map),
      false_planes_(false_planes),
      specials_(specials),
      texture_cache_(texture_cache),
      lighting_(lighting),
      planes_(planes),
      camera_(camera),
      painter_(camera) {}

std::vector<float> RayCaster::draw() {
    std::vector<float> ray_depths(camera_.width);
    Strip strip{camera_.height};
    for (int left = 0; left < camera_.width; left += Strip::width) {
        for (int column = left; column < std::min(left + Strip::width, camera_.width); ++column) {
            Strip::prefetch(planes_, left, column - left);
            painter_.start_column(column, strip.column(column - left));
            draw_column();
            ray_depths[column] = static_cast<float>(reach_);
        }
        strip.copy_to(planes_, camera_, left);
    }
    return ray_depths;
}

void RayCaster::draw_column() {
    open_ = {0, camera_.height};
    below_.clear();
    masked_walls_.clear();
    map_.grid.cast(nudged(camera_.eye.xy()), painter_.ray(), infinity,
                   [this](const Crossing& crossing) { return cross(crossing); });
    if (!open_.empty()) { // through a hole in a broken map
        painter_.paint(open_, SkySlice{&texture_cache_.sky(map_)});
        reach_ = AGD_DEPTH_FAR;
    }
    for (const Run& run : below_ | std::views::reverse) {
        std::visit([&](const auto& slice) { painter_.paint(run.rows, slice); }, run.slice);
    }
    for (const MaskedWall& wall : masked_walls_ | std::views::reverse) {
        painter_.paint_over(wall.rows, wall.slice);
    }
}

bool RayCaster::cross(const Crossing& crossing) {
    const Line& line = map_.lines[crossing.line];
    const Side& side = line.sides[crossing.side];
    if (side.sector == no_sector) {
        return true;
    }
    const Face face{line, side, false_planes_.shown(side.sector),
                    std::max(crossing.distance, nearest_depth),
                    crossing.side == 0 ? crossing.along : 1 - crossing.along};
    reach_ = face.depth;
    if (line.is_self_referencing()) {
        // Doom draws no flats up to a self-referencing line, which is what hides a pit or a bridge.
        note_masked_wall(face, face.near);
        return true;
    }
    const Sector* far =
        line.two_sided() ? &false_planes_.shown(line.sides[1 - crossing.side].sector) : nullptr;

    // The sky hack: no upper texture is drawn between two sky ceilings, so the near sky extends to
    // the far ceiling's height.
    const bool sky_to_sky = far != nullptr && far->sky && face.near.sky;
    draw_flats(face.near, clipped_row(sky_to_sky ? far->ceiling : face.near.ceiling, face.depth),
               clipped_row(face.near.floor, face.depth));
    if (open_.empty()) {
        return false;
    }
    if (far != nullptr) {
        draw_steps(face, *far);
        note_masked_wall(face, *far);
        return !open_.empty();
    }
    // A lower-unpegged texture tiles upward from the floor, so its top row can be anchored there.
    const double top_z =
        line.has(Line::lower_unpegged) ? face.near.floor : face.near.drawn_ceiling();
    painter_.paint(open_, slice_of(face, side.middle, top_z));
    open_.top = open_.bottom;
    return false;
}

SkySlice RayCaster::sky_of(const Sector& sector) {
    if (sector.transfers.sky == no_line) {
        return {&texture_cache_.sky(map_)};
    }
    // MBF turns the sky once for an offset of 65,536, so that a scroller makes the clouds drift.
    constexpr double degrees_a_unit = 360.0 / 65536;
    constexpr double horizon_above_bottom = 28;
    const Side& side = map_.lines[sector.transfers.sky].sides[0];
    Picture& picture = texture_cache_.wall(map_, side.upper).picture;
    const Vec2 offset = side.offset + side.scroll;
    const double height = picture.full().height;
    const double horizon = offset.y - horizon_above_bottom;
    return {&picture, offset.x * degrees_a_unit, sector.transfers.flips_sky,
            horizon - height * std::floor(horizon / height)};
}

void RayCaster::draw_flats(const Sector& sector, int ceiling_end, int floor_start) {
    const auto light = [&](int lender) {
        return lighting_.in(lender != no_sector ? map_.sectors[lender] : sector);
    };
    if (const Rows floor{floor_start, open_.bottom}; !floor.empty()) {
        if (sector.floor_flat == map_.sky_flat) {
            below_.push_back({floor, sky_of(sector)});
        } else {
            below_.push_back({floor, FlatSlice{&texture_cache_.flat(map_, sector.floor_flat),
                                               sector.floor, sector.floor_scroll,
                                               light(sector.transfers.floor_light), false}});
        }
        open_.bottom = floor_start;
    }
    if (const Rows ceiling{open_.top, std::min(ceiling_end, open_.bottom)}; !ceiling.empty()) {
        if (sector.sky) {
            painter_.paint(ceiling, sky_of(sector));
        } else {
            painter_.paint(ceiling, FlatSlice{&texture_cache_.flat(map_, sector.ceiling_flat),
                                              sector.ceiling, sector.ceiling_scroll,
                                              light(sector.transfers.ceiling_light), true});
        }
        open_.top = ceiling.bottom;
    }
}

void RayCaster::draw_steps(const Face& face, const Sector& far) {
    if (far.floor > face.near.floor) {
        if (const Rows rows{clipped_row(far.floor, face.depth), open_.bottom}; !rows.empty()) {
            const double top_z =
                face.line.has(Line::lower_unpegged) ? face.near.drawn_ceiling() : far.floor;
            below_.push_back(
                {rows, with_cracks(face, rows, slice_of(face, face.side.lower, top_z))});
            open_.bottom = rows.top;
        }
    }
    if (far.ceiling < face.near.ceiling && !(far.sky && face.near.sky)) {
        if (const Rows rows{open_.top, clipped_row(far.ceiling, face.depth)}; !rows.empty()) {
            painter_.paint(rows, with_cracks(face, rows, upper_slice(face, far)));
            open_.top = rows.bottom;
        }
    }
}

WallSlice RayCaster::upper_slice(const Face& face, const Sector& far) {
    const bool fixed = face.line.has(Line::upper_unpegged);
    WallSlice slice =
        slice_of(face, face.side.upper, fixed ? face.near.drawn_ceiling() : far.ceiling);
    if (far.door || slice.texture->surface == AGD_SURFACE_DOOR) {
        // Stretch a door's texture over the added headroom, so that it does not tile.
        const double height = face.near.ceiling - face.near.floor;
        slice.surface = AGD_SURFACE_DOOR;
        slice.light = far.door ? std::max(slice.light, least_door_light) : slice.light;
        slice.v_scale = height > face.near.raised ? 1 - face.near.raised / height : 1;
        slice.top_z =
            (fixed ? face.near.ceiling : far.ceiling) + face.side.offset.y / slice.v_scale;
    }
    if (far.door) {
        add_door_lamps(slice, face.line, face.along);
    }
    return slice;
}

WallSlice RayCaster::with_cracks(const Face& face, Rows rows, WallSlice slice) {
    if (face.line.weak_wall >= 0) {
        slice.surface = AGD_SURFACE_CRACKED;
        WallSlice cracks = slice;
        cracks.texture = &texture_cache_.cracks();
        cracks.top_z = face.near.floor;
        cracks.v_scale = 1;
        masked_walls_.push_back({rows, cracks});
    }
    return slice;
}

void RayCaster::note_masked_wall(const Face& face, const Sector& far) {
    if (face.side.middle == no_texture || open_.empty()) {
        return;
    }
    const double height = texture_cache_.wall(map_, face.side.middle).picture.full().height;
    const double floor = std::max(face.near.floor, far.floor);
    const double drawn_ceiling = std::min(face.near.drawn_ceiling(), far.drawn_ceiling());
    WallSlice slice =
        slice_of(face, face.side.middle,
                 face.line.has(Line::lower_unpegged) ? floor + height : drawn_ceiling);

    slice.surface = face.line.weak_wall >= 0 ? std::uint8_t{AGD_SURFACE_CRACKED} : slice.surface;

    slice.opacity = face.line.opacity;

    // A masked mid texture does not tile, unless it filled an opening that headroom made taller.
    const double bottom_z = slice.top_z - height;
    const bool filled = slice.top_z >= drawn_ceiling && bottom_z <= floor;
    const Rows rows{filled ? open_.top : clipped_row(slice.top_z, face.depth),
                    clipped_row(bottom_z, face.depth)};
    if (!rows.empty()) {
        masked_walls_.push_back({rows, slice});
    }
}

WallSlice RayCaster::slice_of(const Face& face, TextureId id, double top_z) {
    Texture& texture = texture_cache_.wall(map_, id);
    const Vec2 run = (face.line.b - face.line.a) * (1 / face.line.length);
    const double slant =
        std::max(std::abs(run.x * painter_.ray().y - run.y * painter_.ray().x), 1e-3);
    const int light = lighting_.in(face.near).at(static_cast<float>(face.depth));
    WallSlice slice{
        .texture = &texture,
        // A door texture that is not on a door is scenery, and must not be highlighted as a door.
        .surface = texture.surface == AGD_SURFACE_DOOR ? std::uint8_t{AGD_SURFACE_MACHINE}
                                                       : texture.surface,
        .light = static_cast<int>(light * (1 - facing_shade * run.x * run.x)),
        .depth = face.depth,
        .u = face.along * face.line.length + face.side.offset.x + face.side.scroll.x,
        .u_step = face.depth / (camera_.focal_x * slant),
        .top_z = top_z + face.side.offset.y + face.side.scroll.y,
        .v_scale = 1,
    };
    if (face.line.special != 0 && &face.side == face.line.sides.data()) {
        if (const LineSpecial* special = specials_.line(face.line.special)) {
            add_sign(slice, face.line, *special, face.along);
        }
    }
    return slice;
}

} // namespace doom
