#include "client/ui/weapon_sprite.hpp"

#include "client/ui/theme.hpp"
#include "systems/player/autoaim.hpp"

namespace doom {
namespace {

constexpr double sway_columns = 2.4; // the weapon bob, at running speed
constexpr double sway_degrees_a_tick = 9;
constexpr int large_view_columns = 170;
constexpr int large_view_rows = 58;

void draw_weapon(support::Canvas& canvas, const Viewer& viewer, const support::Art& art,
                 bool flashes) {
    const World& world = viewer.world;
    const auto& motion = viewer.get<Motion>();
    const double pace =
        motion.grounded ? length(motion.velocity.xy()) / world.rules.tuning.movement.run.speed : 0;
    const double sway = direction(world.tick * sway_degrees_a_tick).x * std::min(pace * 1.4, 1.0);

    // The weapon rests on the status bar. In a short view it stays below the crosshair, and its
    // bottom is cut off.
    const int height = art.frame("idle").height;
    const int top = std::max(canvas.rows() - height, canvas.rows() / 2 + 2);
    const int x = canvas.columns() / 2 + canvas.columns() / 16 +
                  static_cast<int>(std::lround(sway * sway_columns));
    const int y =
        top + static_cast<int>(std::lround(sway * sway + viewer.arsenal.lowered() * height));

    const int sector_light = world.map.sectors[viewer.get<Transform>().sector].light;
    const bool flashing = viewer.arsenal.flash() > 0;
    const int light = flashing || !flashes ? 256 : std::min(170 + sector_light / 2, 256);
    const bool fuzzy = viewer.get<Player>().has(Power::invisibility);
    art.frame(flashing && !flashes ? "idle" : viewer.arsenal.pose())
        .draw(canvas, x, y, fuzzy ? light / 2 : light);
}

} // namespace

void draw_weapon_sprite(support::Canvas& canvas, const Viewer& viewer, const WeaponArt& art,
                        bool flashes) {
    if (const WeaponPlugin* weapon = viewer.arsenal.in_hand()) {
        const WeaponLook& look = art.at(weapon->id);
        const bool large =
            canvas.columns() >= large_view_columns && canvas.rows() >= large_view_rows;
        draw_weapon(canvas, viewer, large ? look.large : look.usual, flashes);
    }
}

} // namespace doom
