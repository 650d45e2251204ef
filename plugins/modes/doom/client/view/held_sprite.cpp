#include "client/view/held_sprite.hpp"

#include "support/math/color.hpp"

#include <algorithm>
#include <cmath>

namespace doom {
namespace {

// A weapon's picture is placed on Doom's screen, of which the status bar leaves this much.

constexpr double doom_view_height = 168;

constexpr double held_top = 16; // where a picture with no offset has its top edge

constexpr double held_size = 0.8; // of the size that it has in Doom, to leave the crosshair clear
constexpr double held_middle = 0.69; // of the view's width
constexpr double held_sway = 8;      // pixels
constexpr double held_drop = 100;    // pixels, which takes any weapon out of sight
constexpr float held_depth = 12;

/// `shift` is in pixels of Doom's screen, and `light` in 256ths.
void paint_held(Picture& picture, const agd_planes& planes, Vec2 shift, int light) {
    constexpr Texel least_alpha = 110;
    const Image& full = picture.full();

    // In samples a pixel. A narrow view shrinks the weapon too.
    const double down = held_size * std::min(planes.height / doom_view_height,
                                             1.4 * planes.width * doom_pixel_shape /
                                                 (doom_width * planes.sample_shape));
    const double across = down * planes.sample_shape / doom_pixel_shape;
    const double left =
        planes.width * held_middle + (shift.x - full.origin_x - doom_width / 2) * across;
    const double top =
        planes.height + (held_top + shift.y - full.origin_y - doom_view_height) * down;
    const Image& image = picture.level(Picture::level_for(static_cast<float>(1 / across)),
                                       Picture::level_for(static_cast<float>(1 / down)));
    const auto within = [](double place, int size) {
        return static_cast<int>(std::clamp(place + 0.5, 0.0, 1.0 * size));
    };
    for (int column = within(left, planes.width);
         column < within(left + full.width * across, planes.width); ++column) {
        const int u = std::clamp(
            static_cast<int>((column + 0.5 - left) / (full.width * across) * image.width), 0,
            image.width - 1);
        for (int row = within(top, planes.height);
             row < within(top + full.height * down, planes.height); ++row) {
            const int v = std::clamp(
                static_cast<int>((row + 0.5 - top) / (full.height * down) * image.height), 0,
                image.height - 1);
            if (const Texel texel = image.column(u)[v]; texel >> 24U >= least_alpha) {
                const std::ptrdiff_t at = std::ptrdiff_t{row} * planes.width + column;
                planes.color[at] = support::brighten(texel, light, 6);
                planes.depth[at] = held_depth;
                planes.light[at] = 255;
                planes.surface[at] = AGD_SURFACE_PROP;
                planes.noise[at] = static_cast<std::uint8_t>(support::scatter(u / 2, v / 2) >> 24U);
            }
        }
    }
}

} // namespace

double weapon_sway(const Viewer& viewer) {
    constexpr double degrees_a_tick = 9;
    const auto& motion = viewer.get<Motion>();
    const double pace = motion.grounded ? length(motion.velocity.xy()) /
                                              viewer.world.rules.tuning.movement.run.speed
                                        : 0;
    return direction(viewer.world.tick * degrees_a_tick).x * std::min(pace * 1.4, 1.0);
}

void draw_held_sprite(const Viewer& viewer, TextureCache& textures, const agd_planes& planes,
                      bool flashes) {
    const auto sprites = viewer.arsenal.sprites(viewer.world.rules.states);
    if (!sprites) {
        return;
    }
    const double sway = weapon_sway(viewer);
    const Vec2 shift = sprites->offset + Vec2{sway, sway * sway / 2} * held_sway +
                       Vec2{0, viewer.arsenal.lowered() * held_drop};
    const int sector_light = viewer.world.map.sectors[viewer.get<Transform>().sector].light;
    const bool is_lit = sprites->is_bright || !flashes || viewer.arsenal.flash() > 0;
    const int light = (is_lit ? 256 : std::min(170 + sector_light / 2, 256)) /
                      (viewer.get<Player>().has(Power::invisibility) ? 2 : 1);
    for (const auto& [frame, its_light] :
         {std::pair{sprites->gun, light}, {flashes ? sprites->flash : "", 256}}) {
        if (textures.graphics().sprite_frame(frame) != nullptr) {
            paint_held(*textures.sprite(frame, 0).picture, planes, shift, its_light);
        }
    }
}

} // namespace doom
