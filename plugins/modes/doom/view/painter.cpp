#include "view/painter.hpp"

#include "support/color.hpp"

#include <numbers>

namespace doom {
namespace {

// Doom's skies wrap four times around, and have the horizon at their hundredth row.
constexpr double sky_texels_a_degree = 1024.0 / 360;
constexpr double sky_horizon = 100;
constexpr double sky_texels_a_slope = 150;
constexpr double sky_fade_texels = 40;
constexpr int sky_light = 210;

/// A darker ceiling tells up from down, and sets the walls off from both.
constexpr int ceiling_shade = 150;
constexpr int floor_shade = 190;

constexpr int flat_bits = 6; // a flat is 64 texels a side
constexpr float farthest_flat = 32768;

/// The planes' pointers, held in locals: stores through a byte pointer could otherwise alias them.
struct Samples {
    agd_color* color;
    float* depth;
    std::uint8_t* light;
    std::uint8_t* surface;
    std::uint8_t* noise;

    explicit Samples(const agd_planes& planes)
        : color(planes.color),
          depth(planes.depth),
          light(planes.light),
          surface(planes.surface),
          noise(planes.noise) {}

    void set(std::ptrdiff_t at, agd_color lit, float distance, int brightness, std::uint8_t kind,
             std::uint32_t bits) const {
        color[at] = lit;
        depth[at] = distance;
        light[at] = static_cast<std::uint8_t>(brightness);
        surface[at] = kind;
        noise[at] = static_cast<std::uint8_t>(bits >> 24U);
    }
};

/// A place in a repeating texture, with one whole repeat as 2^32, so that it wraps by itself.
std::uint32_t wrapped(double repeats) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(repeats * 4294967296.0));
}

int texel_at(std::uint32_t place, int size) {
    return static_cast<int>((std::uint64_t{place} * size) >> 32U);
}

} // namespace

Painter::Painter(const agd_planes& planes, const Camera& camera)
    : planes_(planes), camera_(camera), depth_by_row_(camera.height) {
    for (int row = 0; row < camera.height; ++row) {
        depth_by_row_[row] = static_cast<float>(
            camera.focal_y / std::max(std::abs(row + 0.5 - camera.horizon), 0.01));
    }
}

void Painter::start_column(int column) {
    column_ = column;
    ray_ = camera_.ray(column);
}

void Painter::sky(Rows rows, Picture& picture) const {
    if (rows.empty()) {
        return;
    }
    const double texels_a_row = sky_texels_a_slope / camera_.focal_y;
    const double texels_a_column = sky_texels_a_degree * 180 / std::numbers::pi / camera_.focal_x;
    const int down = Picture::level_for(static_cast<float>(texels_a_row));
    const Image& image =
        picture.level(Picture::level_for(static_cast<float>(texels_a_column)), down);
    const int u =
        texel_at(wrapped(angle_of(ray_) * sky_texels_a_degree / picture.full().width), image.width);
    const Texel* texels = image.column(u);

    // A jetpack sees far past the top of the picture, so the sky fades to its colour up there.
    const Texel zenith = picture.level(Picture::level_count - 1, 3).texels[0];
    const double rows_a_texel = static_cast<double>(image.height) / picture.full().height;
    const Samples samples{planes_};
    for (int row = rows.top; row < rows.bottom; ++row) {
        const double v = sky_horizon + (row + 0.5 - camera_.horizon) * texels_a_row;
        const int y = std::min(static_cast<int>(std::abs(v) * rows_a_texel), image.height - 1);
        const int fade = static_cast<int>(std::clamp(-v * (256 / sky_fade_texels), 0.0, 256.0));
        samples.set(camera_.index(column_, row),
                    support::dim(support::mix(texels[y], zenith, fade), sky_light), AGD_DEPTH_FAR,
                    sky_light, AGD_SURFACE_SKY, support::scatter(u / 2, y / 2));
    }
}

void Painter::flat(Rows rows, Texture& texture, double z, const Lighting::Falloff& falloff,
                   bool ceiling) const {
    const auto distance = static_cast<float>(std::abs(z - camera_.eye.z));
    const std::uint8_t surface = ceiling ? std::uint8_t{AGD_SURFACE_CEILING} : texture.surface;
    const int shade = ceiling ? ceiling_shade : floor_shade;

    // Texture coordinates are kept positive, so that a cast rounds them down. North is up.
    constexpr double shift = 131072;
    const auto eye_u = static_cast<float>(camera_.eye.x + shift);
    const auto eye_v = static_cast<float>(shift - camera_.eye.y);
    const auto ray_u = static_cast<float>(ray_.x);
    const auto ray_v = static_cast<float>(-ray_.y);
    const auto footprint = static_cast<float>(1 / std::sqrt(camera_.focal_x * camera_.focal_y));

    const Samples samples{planes_};
    const std::ptrdiff_t stride = camera_.stride;
    const float* depth_by_row = depth_by_row_.data();
    std::ptrdiff_t at = camera_.index(column_, rows.top);
    int level = -1;
    const Texel* texels = nullptr;
    for (int row = rows.top; row < rows.bottom; ++row, at += stride) {
        const float depth = std::min(distance * depth_by_row[row], farthest_flat);
        // A sample covers a long, thin patch of the flat. This is the side of an equal square.
        const float side = depth * footprint * std::sqrt(depth_by_row[row]);
        if (const int wanted = std::min(Picture::level_for(side), flat_bits); wanted != level) {
            level = wanted;
            texels = texture.picture.level(level, level).texels.data();
        }
        const int u = static_cast<int>(eye_u + ray_u * depth) >> level;
        const int v = static_cast<int>(eye_v + ray_v * depth) >> level;
        const int bits = flat_bits - level;
        const int mask = (1 << bits) - 1;
        const int light = falloff.at(depth) * shade >> 8;
        samples.set(at, support::dim(texels[((u & mask) << bits) + (v & mask)], light), depth,
                    light, surface, support::scatter(u >> 1, v >> 1));
    }
}

void Painter::wall(Rows rows, const WallSlice& slice) const {
    paint_wall<false>(rows, slice);
}

void Painter::see_through_wall(Rows rows, const WallSlice& slice) const {
    paint_wall<true>(rows, slice);
}

template <bool SeeThrough>
void Painter::paint_wall(Rows rows, const WallSlice& slice) const {
    Picture& picture = slice.texture->picture;
    const Image& full = picture.full();
    const double v_step = slice.depth / camera_.focal_y * slice.v_scale;
    const int across = Picture::level_for(static_cast<float>(slice.u_step));
    const int down = Picture::level_for(static_cast<float>(v_step));
    const Image& image = picture.level(across, down);
    const Texel* texels = image.column(texel_at(wrapped(slice.u / full.width), image.width));
    const int texel_count = image.height;

    const double v = (slice.top_z - camera_.height_at(rows.top, slice.depth)) * slice.v_scale;
    std::uint32_t place = wrapped(v / full.height);
    const std::uint32_t pace = wrapped(v_step / full.height);

    // The noise does not repeat with the texture, so it has coordinates of its own.
    const auto grain_u =
        static_cast<std::uint32_t>(static_cast<int>(std::floor(slice.u)) >> (across + 1));
    auto grain_v = static_cast<std::int64_t>(v * 65536);
    const auto grain_pace = static_cast<std::int64_t>(v_step * 65536);

    const Samples samples{planes_};
    const auto depth = static_cast<float>(slice.depth);
    const int light = slice.light;
    const std::uint8_t surface = slice.surface;
    const std::ptrdiff_t stride = camera_.stride;
    std::ptrdiff_t at = camera_.index(column_, rows.top);
    for (int row = rows.top; row < rows.bottom;
         ++row, at += stride, place += pace, grain_v += grain_pace) {
        const Texel texel = texels[texel_at(place, texel_count)];
        agd_color color = support::dim(texel, light);
        if constexpr (SeeThrough) {
            const int alpha = static_cast<int>(texel >> 24U);
            color = support::mix(samples.color[at], color, alpha + alpha / 128);
            if (alpha < 160) {
                samples.color[at] = color;
                continue;
            }
        }
        samples.set(at, color, depth, light, surface,
                    support::scatter(grain_u, static_cast<std::uint32_t>(grain_v >> (17 + down))));
    }
}

} // namespace doom
