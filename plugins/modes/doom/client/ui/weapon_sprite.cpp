#include "client/ui/weapon_sprite.hpp"

#include "client/view/held_sprite.hpp"

namespace doom {
namespace {

constexpr double sway_columns = 2.4; // the weapon bob, at running speed

constexpr int large_view_columns = 170;
constexpr int large_view_rows = 58;
constexpr int usual_view_rows = 30; // a shorter view shrinks every weapon alike

/// How many rows high to draw a weapon, so that it fits below the crosshair and in the right half.
int fitting_height(const support::Art::Frame& idle, const support::Canvas& view) {
    const bool large = view.columns() >= large_view_columns && view.rows() >= large_view_rows;
    const int wanted =
        large ? 2 * idle.height
              : (idle.height * std::min(view.rows(), usual_view_rows)) / usual_view_rows;
    const int below_crosshair = view.rows() - (view.rows() / 2 + 2);
    const int narrow_enough = idle.height * (view.columns() / 2) / std::max(idle.width, 1);
    return std::max(std::min({wanted, below_crosshair, narrow_enough}), 1);
}

void draw_weapon(support::Canvas& canvas, const Viewer& viewer, const support::Art& art,
                 bool flashes) {
    const World& world = viewer.world;
    const double sway = weapon_sway(viewer);

    // The weapon rests on the status bar.
    const support::Art::Frame& idle = art.frame("idle");
    const int middle = canvas.columns() / 2;
    const int x = std::min(middle + canvas.columns() / 16, canvas.columns() - idle.width) +
                  static_cast<int>(std::lround(sway * sway_columns));
    const int y =
        canvas.rows() - idle.height +
        static_cast<int>(std::lround(sway * sway + viewer.arsenal.lowered() * idle.height));
    const support::Rect crosshair{middle - 2, canvas.rows() / 2 - 1, 5, 3};

    const int sector_light = world.map.sectors[viewer.get<Transform>().sector].light;
    const bool flashing = viewer.arsenal.flash() > 0;
    const int light = flashing || !flashes ? 256 : std::min(170 + sector_light / 2, 256);
    const bool fuzzy = viewer.get<Player>().has(Power::invisibility);
    art.frame(flashing && !flashes ? "idle" : viewer.arsenal.pose())
        .draw(canvas, x, y, fuzzy ? light / 2 : light, crosshair);
}

} // namespace

const support::Art& WeaponSprite::fitted(const std::string& id, const support::Canvas& view) {
    if (const std::pair size{view.columns(), view.rows()}; size != fitted_to_) {
        fitted_to_ = size;
        fitted_.clear();
    }
    auto found = fitted_.find(id);
    if (found == fitted_.end()) {
        const support::Art& art = art_.at(id);
        const support::Art::Frame& idle = art.frame("idle");
        found =
            fitted_.emplace(id, art.scaled(fitting_height(idle, view), std::max(idle.height, 1)))
                .first;
    }
    return found->second;
}

void WeaponSprite::draw(support::Canvas& view, const Viewer& viewer, bool flashes) {
    if (const WeaponPlugin* weapon = viewer.arsenal.in_hand();
        weapon != nullptr && !viewer.arsenal.sprites(viewer.world.rules.states)) {
        draw_weapon(view, viewer, fitted(weapon->id, view), flashes);
    }
}

} // namespace doom
