#include "client/view/painter.hpp"

#include "support/math/color.hpp"
#include "support/render/vectorize.hpp"

#include <numbers>

namespace doom {
namespace {

// Doom's skies wrap four times around, and have the horizon at their hundredth row.
constexpr double sky_texels_a_degree = 1024.0 / 360;
constexpr double sky_horizon = 100;
constexpr double tall_sky_horizon = 200; // for one that is drawn for looking up
constexpr double sky_texels_a_slope = 150;
constexpr float sky_fade_texels = 40;
constexpr int sky_light = 210;

/// In 256ths. A darker ceiling tells up from down, and both contrast with the walls.
constexpr int ceiling_shade = 150;
constexpr int floor_shade = 190;
constexpr int glowing_shade = 250;

constexpr float farthest_flat = 32768;

/// Below this alpha, a masked texel only blends its colour, and leaves depth and surface unchanged.
constexpr int solid_alpha = 160;

/// A fixed-point texture coordinate in which one repeat is 2^32, so that overflow wraps it.
std::uint32_t wrapped(double repeats) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(repeats * 4294967296.0));
}

int texel_at(std::uint32_t place, int size) {
    return static_cast<int>(((place >> 16U) * size) >> 16U);
}

/// Calls `paint(row)` for each of the rows, and for as many more as fill the last vector.
template <class Paint>
void in_vectors(Rows rows, Paint paint) {
    for (int first = rows.top; first < rows.bottom; first += support::lanes) {
#pragma omp simd
        for (int lane = 0; lane < support::lanes; ++lane) {
            paint(first + lane);
        }
    }
}

/// The texture column that a wall slice shows, at the right mipmap level, indexed by screen row.
class WallColumn {
public:
    WallColumn(const WallSlice& slice, const Camera& camera) {
        Picture& picture = slice.texture->picture;
        const double v_step = slice.depth / camera.focal_y * slice.v_scale;
        const double v = (slice.top_z - camera.eye.z) * slice.v_scale +
                         (0.5 - camera.horizon) * v_step; // at row 0
        const int across = Picture::level_for(static_cast<float>(slice.u_step));
        const int down = Picture::level_for(static_cast<float>(v_step));
        const Image& image = picture.level(across, down);
        texels_ = image.column(texel_at(wrapped(slice.u / picture.full().width), image.width));
        texel_count_ = image.height;
        place_ = wrapped(v / picture.full().height);
        pace_ = wrapped(v_step / picture.full().height);

        const double repeats_a_texel = 1.0 / (grains_a_repeat << (down + 1));
        grain_u_ = static_cast<int>(std::floor(slice.u)) >> (across + 1);
        grain_place_ = wrapped(v * repeats_a_texel);
        grain_pace_ = wrapped(v_step * repeats_a_texel);
    }

    [[nodiscard]] Texel texel(int row) const {
        return texels_[texel_at(place_ + row * pace_, texel_count_)];
    }

    [[nodiscard]] std::uint32_t noise(int row) const {
        return support::scatter(grain_u_,
                                texel_at(grain_place_ + row * grain_pace_, grains_a_repeat));
    }

private:
    /// The noise does not repeat with the texture, so it has coordinates of its own.
    static constexpr int grains_a_repeat = 4096;

    const Texel* texels_;
    int texel_count_;
    std::uint32_t place_;
    std::uint32_t pace_;
    std::uint32_t grain_u_;
    std::uint32_t grain_place_;
    std::uint32_t grain_pace_;
};

} // namespace

Painter::Painter(const Camera& camera)
    : camera_(camera), depths_(camera.height + support::lanes), footprints_(depths_.size()) {
    const double sample_side = 1 / std::sqrt(camera.focal_x * camera.focal_y);
    for (int row = 0; row < camera.height; ++row) {
        const double depth = camera.focal_y / std::max(std::abs(row + 0.5 - camera.horizon), 0.01);
        depths_[row] = static_cast<float>(depth);
        footprints_[row] = static_cast<float>(sample_side * depth * std::sqrt(depth));
    }
}

void Painter::start_column(int column, Strip::Column samples) {
    samples_ = samples;
    ray_ = camera_.ray(column);
}

VECTORIZED void Painter::paint(Rows rows, const SkySlice& slice) const {
    Picture& sky = *slice.picture;
    const double horizon = slice.horizon.value_or(
        sky.full().height > tall_sky_horizon ? tall_sky_horizon : sky_horizon);
    const double angle = (angle_of(ray_) + slice.turn) * (slice.flipped ? -1 : 1);
    const auto texels_a_row = static_cast<float>(sky_texels_a_slope / camera_.focal_y);
    const double texels_a_column = sky_texels_a_degree * 180 / std::numbers::pi / camera_.focal_x;
    const Image& image = sky.level(Picture::level_for(static_cast<float>(texels_a_column)),
                                   Picture::level_for(texels_a_row));
    const int u = texel_at(wrapped(angle * sky_texels_a_degree / sky.full().width), image.width);
    const Texel* texels = image.column(u);
    const int last_texel = image.height - 1;
    const auto top_v = static_cast<float>(horizon + (0.5 - camera_.horizon) * texels_a_row);
    const float shrink = static_cast<float>(image.height) / static_cast<float>(sky.full().height);

    // A flying player sees far above the sky texture's top, so the sky fades to the top's colour.
    const Texel zenith = sky.level(Picture::level_count - 1, 3).texels[0];
    in_vectors(rows, [=, out = samples_](int row) {
        const float v = top_v + static_cast<float>(row) * texels_a_row;
        const int y = std::min(static_cast<int>(std::abs(v) * shrink), last_texel);
        const int fade = std::min(std::max(static_cast<int>(v * (-256 / sky_fade_texels)), 0), 256);
        out.color[row] = support::dim(support::mix(texels[y], zenith, fade), sky_light);
        out.depth[row] = AGD_DEPTH_FAR;
        out.traits[row] = traits_of(sky_light, AGD_SURFACE_SKY, support::scatter(u / 2, y / 2));
    });
}

VECTORIZED void Painter::paint(Rows rows, const FlatSlice& slice) const {
    const auto distance = static_cast<float>(std::abs(slice.z - camera_.eye.z));
    const int surface = slice.ceiling ? int{AGD_SURFACE_CEILING} : slice.texture->surface;
    const int usual_shade = slice.ceiling ? ceiling_shade : floor_shade;
    const int shade = slice.texture->glows ? glowing_shade : usual_shade;
    const Pyramid pyramid = slice.texture->picture.pyramid();

    // Texture coordinates are kept positive, so that a cast rounds them down. North is up.
    constexpr double shift = 131072;
    const auto eye_u = static_cast<float>(camera_.eye.x - slice.scroll.x + shift);
    const auto eye_v = static_cast<float>(shift - camera_.eye.y + slice.scroll.y);
    const auto ray_u = static_cast<float>(ray_.x);
    const auto ray_v = static_cast<float>(-ray_.y);

    const float* depths = depths_.data();
    const float* footprints = footprints_.data();
    in_vectors(rows, [=, out = samples_](int row) {
        const float depth = support::lesser(distance * depths[row], farthest_flat);
        const float scale = Pyramid::scale_for(distance * footprints[row]);
        const int u = static_cast<int>((eye_u + ray_u * depth) * scale);
        const int v = static_cast<int>((eye_v + ray_v * depth) * scale);
        const int light = slice.falloff.at(depth) * shade >> 8;
        out.color[row] = support::dim(pyramid.texel(scale, u, v), light);
        out.depth[row] = depth;
        out.traits[row] = traits_of(light, surface, support::scatter(u >> 1, v >> 1));
    });
}

VECTORIZED void Painter::paint(Rows rows, const WallSlice& slice) const {
    const WallColumn wall{slice, camera_};
    const auto depth = static_cast<float>(slice.depth);
    const int own_share = slice.light * (256 - slice.glow_strength) >> 8;
    in_vectors(rows, [=, out = samples_](int row) {
        out.color[row] =
            support::weighed(wall.texel(row), own_share, slice.glow, slice.glow_strength);
        out.depth[row] = depth;
        out.traits[row] = traits_of(slice.light, slice.surface, wall.noise(row));
    });
}

VECTORIZED void Painter::paint_over(Rows rows, const WallSlice& slice) const {
    const int least_solid = slice.opacity == 255 ? solid_alpha : 256; // Sprites show through glass.
    const WallColumn wall{slice, camera_};
    const auto depth = static_cast<float>(slice.depth);
    in_vectors(rows, [=, out = samples_](int row) {
        const Texel texel = wall.texel(row);
        const int alpha = support::either(
            row < rows.bottom, static_cast<int>(texel >> 24U) * (slice.opacity + 1) >> 8, 0);
        const bool solid = alpha >= least_solid;
        out.color[row] =
            support::mix(out.color[row], support::dim(texel, slice.light), alpha + alpha / 128);
        out.depth[row] = support::either(solid, depth, out.depth[row]);
        out.traits[row] = support::either(
            solid, traits_of(slice.light, slice.surface, wall.noise(row)), out.traits[row]);
    });
}

} // namespace doom
