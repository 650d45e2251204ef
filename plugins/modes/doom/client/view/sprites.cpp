#include "client/view/sprites.hpp"

#include "client/view/painter.hpp"
#include "support/math/color.hpp"
#include "support/render/surfaces.hpp"
#include "systems/actor_states.hpp"

namespace doom {
namespace {

constexpr double nearest_sprite = 10;
constexpr double widest_sprite = 128;

/// Depth bias, in map units: sprites reach a little below the floor and into nearby walls.
constexpr float depth_allowance = 14;

constexpr Texel least_alpha = 100; // below this, a filtered texel is left out
constexpr int rim_shade = 70;
constexpr int translucency = 180; // the share of a translucent sprite's own colour, in 256ths
constexpr int hurt_ticks = 3;
constexpr int shimmer_ticks = 3;

/// With distance, a monster takes on a colour that no plant or torch has, and scenery loses its
/// own.
constexpr agd_color monster_tint = 0xFF2850;
constexpr agd_color friend_tint = 0x30B0FF;
constexpr double least_friend_tint = 0.5; // A friend is told apart even from close by.
constexpr agd_color scenery_tint = 0x484848;
constexpr double least_tint_depth = 120;
constexpr double full_tint_depth = 640;
constexpr double most_tint = 170;
constexpr double most_scenery_tint = 130;

/// In zero-G, placed items seem to float, though they stay where they can be picked up.
constexpr double float_height = 16;
constexpr double float_ticks = 24;
constexpr double bob_height = 4;
constexpr double bob_degrees_a_tick = 3;

struct Look {
    std::uint8_t surface = AGD_SURFACE_PROP;
    int light = 255;
    int gain = 256;
    int lift = 0;
    agd_color tint = 0;
    int tint_amount = 0;
    bool tint_keeps_shading = false; ///< so that a far figure is more than a flat blot
    bool rim = false;
    bool is_translucent = false;
    ThingFlags translation = 0;

    /// The random seed of the spectre's fuzz effect, which only distorts what is behind the sprite.
    std::optional<std::uint32_t> fuzz_seed = {};
};

struct Sprite {
    Entity entity;
    double depth;
    double rightward;
};

/// How white a pickup is now, in 256ths. Each glints periodically, with a phase of its own.
int glint_of(const World& world, Entity entity) {
    constexpr std::uint32_t period = 3 * ticks_a_second;
    constexpr std::array gleam{50, 110, 150, 110, 50};
    const std::uint32_t moment = (world.tick + support::scatter(entity.index, 0) % period) % period;
    return moment < gleam.size() ? gleam[moment] : 0;
}

Look look_of(const World& world, const Sprite& sprite, const Lighting& lighting, bool flashes) {
    const auto& render = world.entities.get<Render>(sprite.entity);
    const Sector& sector = world.map.sectors[world.entities.get<Transform>(sprite.entity).sector];
    const int light = shown_state(world, sprite.entity).bright
                          ? 255
                          : lighting.in(sector).at(static_cast<float>(sprite.depth));
    const double remoteness = std::clamp(
        (sprite.depth - least_tint_depth) / (full_tint_depth - least_tint_depth), 0.0, 1.0);
    const bool is_friend = world.is_friend(sprite.entity);
    switch (world.info_of(sprite.entity).role) {
    case Role::monster:
        if (!world.is_alive(sprite.entity)) {
            break;
        }
        if (flashes && world.tick - render.hurt_at < hurt_ticks) {
            return {
                .surface = AGD_SURFACE_MONSTER, .tint = 0xFFFFFF, .tint_amount = 120, .rim = true};
        }
        if (world.has(sprite.entity, flag::shadow)) {
            return {.surface = AGD_SURFACE_MONSTER, .fuzz_seed = world.tick / shimmer_ticks};
        }
        return {
            .surface = AGD_SURFACE_MONSTER,
            .gain = 290,
            .lift = 14,
            .tint =
                is_friend ? friend_tint : world.info_of(sprite.entity).tint.value_or(monster_tint),
            .tint_amount = static_cast<int>(
                most_tint * std::max(remoteness, is_friend ? least_friend_tint : 0)),
            .tint_keeps_shading = true,
            .rim = true,
        };
    case Role::pickup:
        return {.surface = AGD_SURFACE_ITEM,
                .gain = 265,
                .lift = 10,
                .tint = 0xFFFFFF,
                .tint_amount = flashes ? glint_of(world, sprite.entity) : 0,
                .rim = true};
    case Role::missile:
    case Role::effect:
        // A patch may have made scenery of one.
        return {.surface = AGD_SURFACE_PROJECTILE,
                .gain = world.info_of(sprite.entity).is_patched ? std::max(light, 160) : 256};
    case Role::barrel:
        return {.light = light, .gain = std::max(light, 220), .rim = true};
    default:
        break;
    }
    return {.light = light,
            .gain = light,
            .tint = support::dim(scenery_tint, light),
            .tint_amount = static_cast<int>(most_scenery_tint * remoteness)};
}

/// Doom's translations turn the marine's green into grey, brown or red.
agd_color translated(agd_color color, ThingFlags translation) {
    const int green = support::green(color);
    if (translation == 0 || green < 16 + std::max(support::red(color), support::blue(color))) {
        return color;
    }
    constexpr std::array<agd_color, 3> hues{0xB8B8B8, 0xC09060, 0xD83030};
    return support::dim(hues.at(translation / flag::bit(26) - 1), green);
}

double float_of(const Viewer& viewer, Entity item) {
    const World& world = viewer.world;
    if (world.info_of(item).role != Role::pickup || world.entities.find<Motion>(item) != nullptr ||
        world.gravity_in(world.sector_of(item)) != Gravity::zero_g) {
        return 0;
    }
    const double bob =
        direction(world.tick * bob_degrees_a_tick + support::scatter(item.index, 0) % 360).y;
    const bool is_in_zone = world.map.sectors[world.sector_of(item)].zone.gravity.has_value();
    const int ticks =
        world.tick - (is_in_zone ? long_ago : viewer.get<Player>().gravity_changed_at);
    return (float_height + bob_height * bob) * std::clamp(ticks / float_ticks, 0.0, 1.0);
}

/// The samples from `start` to `end`, clipped to `size`: at least one, unless it is off screen.
Rows span_of(double start, double end, int size) {
    const auto edge = [&](double place) {
        return static_cast<int>(std::clamp(place, 0.0, 1.0 * size));
    };
    return end - start < 1 ? Rows{edge((start + end) / 2), edge((start + end) / 2 + 1)}
                           : Rows{edge(start + 0.5), edge(end + 0.5)};
}

class SpritePainter {
public:
    SpritePainter(const agd_planes& planes, const Camera& camera, std::span<const float> ray_depths,
                  const Sprite& sprite, const Look& look)
        : planes_(planes),
          camera_(camera),
          ray_depths_(ray_depths),
          sprite_(sprite),
          look_(look),
          depth_(static_cast<float>(sprite.depth)) {}

    /// `z` is the height of the sprite's feet.
    void paint(SpritePicture view, double z, bool upside_down) {
        const Image& full = view.picture->full();
        const double across = camera_.focal_x / sprite_.depth;
        const double down = camera_.focal_y / sprite_.depth;
        const int origin_x = view.mirrored ? full.width - full.origin_x : full.origin_x;
        const double left = camera_.width / 2.0 + (sprite_.rightward - origin_x) * across;
        const double top =
            camera_.horizon -
            (z + (upside_down ? full.height - full.origin_y : full.origin_y) - camera_.eye.z) *
                down;
        columns_ = span_of(left, left + full.width * across, camera_.width);
        rows_ = span_of(top, top + full.height * down, camera_.height);
        if (columns_.empty() || rows_.empty() || is_hidden()) {
            return;
        }

        const Image& image = view.picture->level(Picture::level_for(static_cast<float>(1 / across)),
                                                 Picture::level_for(static_cast<float>(1 / down)));
        const double u_step = image.width / (full.width * across);
        const double v_step = image.height / (full.height * down);
        for (int column = columns_.top; column < columns_.bottom; ++column) {
            if (depth_ - depth_allowance >= ray_depths_[column]) {
                continue; // or it would show against the sky, over the wall that ended the ray
            }
            const int u =
                std::clamp(static_cast<int>((column + 0.5 - left) * u_step), 0, image.width - 1);
            const Texel* texels = image.column(view.mirrored ? image.width - 1 - u : u);
            for (int row = rows_.top; row < rows_.bottom; ++row) {
                const int v =
                    std::clamp(static_cast<int>((row + 0.5 - top) * v_step), 0, image.height - 1);
                put(camera_.index(column, row), texels[upside_down ? image.height - 1 - v : v],
                    support::scatter(u / 2, v / 2));
            }
        }
        if (look_.rim) {
            darken_rim();
        }
    }

private:
    [[nodiscard]] bool shows_at(std::ptrdiff_t at) const {
        return depth_ - depth_allowance < planes_.depth[at];
    }

    /// Whether the map hides all of the sprite, in which case its mip level need not be made.
    [[nodiscard]] bool is_hidden() const {
        for (int row = rows_.top; row < rows_.bottom; ++row) {
            for (int column = columns_.top; column < columns_.bottom; ++column) {
                if (shows_at(camera_.index(column, row))) {
                    return false;
                }
            }
        }
        return true;
    }

    void put(std::ptrdiff_t at, Texel texel, std::uint32_t noise) const {
        if (texel >> 24U < least_alpha || !shows_at(at)) {
            return;
        }
        agd_color& color = planes_.color[at];
        if (look_.fuzz_seed) {
            const auto ripple = static_cast<int>(support::scatter(noise, *look_.fuzz_seed) >> 25U);
            color = support::dim(support::mix(color, texel, 40), 50 + ripple);
        } else {
            const agd_color lit =
                support::brighten(translated(texel, look_.translation), look_.gain, look_.lift);
            const int shade = look_.tint_keeps_shading ? 60 + 2 * support::luma(lit) : 256;
            const agd_color own =
                support::mix(lit, support::brighten(look_.tint, shade, 0), look_.tint_amount);
            color = look_.is_translucent ? support::mix(color, own, translucency) : own;
        }
        planes_.depth[at] = depth_;
        planes_.light[at] = static_cast<std::uint8_t>(look_.light);
        planes_.surface[at] = look_.surface;
        planes_.noise[at] = static_cast<std::uint8_t>(noise >> 24U);
    }

    [[nodiscard]] bool covers(int column, int row) const {
        return column >= columns_.top && column < columns_.bottom && row >= rows_.top &&
               row < rows_.bottom && planes_.depth[camera_.index(column, row)] == depth_ &&
               planes_.surface[camera_.index(column, row)] == look_.surface;
    }

    void darken_rim() const {
        for (int row = std::max(rows_.top - 1, 0); row < std::min(rows_.bottom + 1, camera_.height);
             ++row) {
            for (int column = std::max(columns_.top - 1, 0);
                 column < std::min(columns_.bottom + 1, camera_.width); ++column) {
                const std::ptrdiff_t at = camera_.index(column, row);
                if (!support::is_sprite(planes_.surface[at]) && shows_at(at) &&
                    (covers(column - 1, row) || covers(column + 1, row) ||
                     covers(column, row - 1) || covers(column, row + 1))) {
                    planes_.color[at] = support::dim(planes_.color[at], rim_shade);
                }
            }
        }
    }

    const agd_planes& planes_;
    const Camera& camera_;
    std::span<const float> ray_depths_;
    const Sprite& sprite_;
    const Look& look_;
    float depth_;
    Rows columns_{};
    Rows rows_{};
};

/// How far to lower a sprite. Doom's missile sprites are drawn above the missile's position, which
/// would put the player's shots off the crosshair.
double missile_offset(const World& world, Entity entity, const Picture& picture) {
    const auto* payload = world.entities.find<Missile>(entity);
    const ThingInfo& info = world.info_of(entity);
    return payload != nullptr &&
                   (!info.is_patched || (info.has(flag::missile) && !payload->weapon.empty()))
               ? picture.full().origin_y - picture.full().height / 2.0
               : 0;
}

/// Whether any ray got as far as the sprite, in the columns that it could cover. This culls most of
/// a level's sprites by their position alone.
bool is_reached(const Sprite& sprite, const Camera& camera, std::span<const float> ray_depths) {
    const double across = camera.focal_x / sprite.depth;
    const double middle = camera.width / 2.0 + sprite.rightward * across;
    const Rows columns =
        span_of(middle - widest_sprite * across, middle + widest_sprite * across, camera.width);
    const float depth = static_cast<float>(sprite.depth) - depth_allowance;
    return std::any_of(ray_depths.begin() + columns.top, ray_depths.begin() + columns.bottom,
                       [&](float reach) { return depth < reach; });
}

/// From the farthest to the nearest.
std::vector<Sprite> sprites_in_view(const Viewer& viewer, const Camera& camera,
                                    std::span<const float> ray_depths) {
    const World& world = viewer.world;
    const double half_slope = camera.width / 2.0 / camera.focal_x;
    const double farthest = std::ranges::max(ray_depths) + depth_allowance;
    std::vector<Sprite> sprites;
    world.entities.each<Transform>([&](Entity entity, const Transform& transform) {
        const Vec2 offset = transform.position.xy() - camera.eye.xy();
        const Sprite sprite{entity, dot(offset, camera.forward),
                            dot(offset, camera.forward.right())};
        if (sprite.depth < farthest && sprite.depth > nearest_sprite &&
            std::abs(sprite.rightward) < sprite.depth * half_slope + widest_sprite &&
            is_reached(sprite, camera, ray_depths) && entity != viewer.entity &&
            !world.has(entity, flag::no_sector) && !shown_state(world, entity).frame.empty()) {
            sprites.push_back(sprite);
        }
    });
    std::ranges::stable_sort(sprites, std::greater{}, &Sprite::depth);
    return sprites;
}

} // namespace

void draw_sprites(const Viewer& viewer, TextureCache& texture_cache, const Lighting& lighting,
                  const agd_planes& planes, const Camera& camera, std::span<const float> ray_depths,
                  bool flashes) {
    const World& world = viewer.world;
    for (const Sprite& sprite : sprites_in_view(viewer, camera, ray_depths)) {
        const auto& transform = world.entities.get<Transform>(sprite.entity);
        const double seen_from = angle_of(camera.eye.xy() - transform.position.xy());
        const int side = static_cast<int>(normal_angle(seen_from - transform.angle + 22.5) / 45);
        const ThingFlags flags = world.entities.get<Actor>(sprite.entity).flags;
        const std::string& frame = shown_state(world, sprite.entity).frame;

        // A patch's frame with no picture is meant to be unseen, or lacks its add-on's other WAD.
        if (world.info_of(sprite.entity).is_patched &&
            texture_cache.graphics().sprite_frame(frame) == nullptr &&
            !world.has(sprite.entity, flag::count_kill)) {
            continue;
        }
        Look look = look_of(world, sprite, lighting, flashes);
        look.is_translucent =
            (flags & flag::translucent) != 0 || ((flags & flag::shadow) != 0 && !look.fuzz_seed &&
                                                 !world.has(sprite.entity, flag::corpse));
        look.translation = flags & flag::translation;
        const auto* pickup = world.entities.find<WeaponPickup>(sprite.entity);
        const SpritePicture view = pickup != nullptr
                                       ? SpritePicture{texture_cache.weapon(pickup->weapon), false}
                                       : texture_cache.sprite(frame, side);
        if (view.picture != nullptr) {
            const double feet =
                transform.position.z + float_of(viewer, sprite.entity) +
                (world.is_upside_down(sprite.entity) ? world.shape_of(sprite.entity).height : 0);
            SpritePainter{planes, camera, ray_depths, sprite, look}.paint(
                view, feet - missile_offset(world, sprite.entity, *view.picture),
                world.is_upside_down(sprite.entity));
        }
    }
}

} // namespace doom
