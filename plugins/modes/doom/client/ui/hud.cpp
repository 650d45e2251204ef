#include "client/ui/hud.hpp"

#include "client/ui/face.hpp"
#include "client/ui/theme.hpp"
#include "support/text/text.hpp"
#include "systems/player/pickups.hpp"

#include <fmt/format.h>

#include <numeric>

namespace doom {
namespace {

using support::Rect;
using theme::on_panel;

enum Panel : std::uint8_t { gravity, ammo, health, face, armor, keys, fuel, panel_count };

/// Each panel's width on a 60-column screen. Wider screens add up to `most_extra_width` to each.
constexpr std::array<int, panel_count> least_widths{8, 7, 6, 13, 6, 7, 7};
constexpr int most_extra_width = 9;

// Where a gauge changes colour.
constexpr int full_health = 100;
constexpr int fair_health = 60;
constexpr int poor_health = 30;
constexpr int few_rounds = 5;
constexpr double low_fuel = 0.2;    // of the tank
constexpr double heavy_armor = 0.5; // the share of damage that it absorbs

class Hud {
public:
    Hud(support::Canvas& canvas, const Viewer& viewer, const support::Strings& strings)
        : canvas_(canvas),
          viewer_(viewer),
          world_(viewer.world),
          strings_(strings),
          stats_(viewer_.get<Stats>()) {}

    void draw(const support::Art& face_art) {
        const auto panels = draw_frame();
        draw_gravity(panels[gravity]);
        draw_ammo(panels[ammo]);
        draw_percent(panels[health], "hud.health", stats_.hp, health_color());
        draw_percent(panels[armor], "hud.armor", stats_.armor,
                     stats_.armor_absorbs >= heavy_armor ? theme::blue : theme::green);
        draw_keys(panels[keys]);

        const double tank = stats_.fuel / world_.rules.tuning.movement.tank;
        draw_percent(panels[fuel], "hud.fuel", static_cast<int>(100 * tank),
                     tank < low_fuel ? theme::red : theme::cyan);

        const int face_x =
            panels[face].x + (panels[face].width - face_art.frame("healthy").width) / 2;
        for (const std::string_view name : face_of(viewer_)) {
            face_art.frame(name).draw(canvas_, face_x, panels[face].y);
        }
    }

private:
    std::array<Rect, panel_count> draw_frame() {
        const int top = canvas_.rows() - hud_rows;
        canvas_.fill({0, top + 1, canvas_.columns(), hud_rows - 1}, ' ', on_panel(theme::rule));
        canvas_.fill({0, top, canvas_.columns(), 1}, U'─', on_panel(theme::rule));

        const int least =
            std::accumulate(least_widths.begin(), least_widths.end(), panel_count - 1);
        const int extra =
            std::min((canvas_.columns() - least) / (panel_count - 1), most_extra_width);
        std::array<Rect, panel_count> panels;
        int x = (canvas_.columns() - least - extra * (panel_count - 1)) / 2;
        for (int i = 0; i < panel_count; ++i) {
            panels[i] = {x, top + 1, least_widths[i] + (i == face ? 0 : extra), hud_rows - 1};
            if (i > 0) {
                canvas_.put(x - 1, top, U'┬', on_panel(theme::rule));
                canvas_.fill({x - 1, top + 1, 1, hud_rows - 1}, U'│', on_panel(theme::rule));
            }
            x += panels[i].width + 1;
        }
        return panels;
    }

    [[nodiscard]] agd_color health_color() const {
        if (stats_.hp > full_health) {
            return theme::cyan;
        }
        if (stats_.hp >= fair_health) {
            return theme::green;
        }
        return stats_.hp >= poor_health ? theme::amber : theme::red;
    }

    void line(const Rect& panel, int row, std::string_view text, agd_color color) {
        canvas_.print_centered(panel, row, text, on_panel(color));
    }

    void draw_gauge(const Rect& panel, std::string_view label, const std::string& value,
                    double share, agd_color color) {
        line(panel, 0, strings_.get(label), theme::label);
        line(panel, 1, value, color);
        const int margin = panel.width > 8 ? 1 : 0;
        const int width = panel.width - 2 * margin;
        const int full = static_cast<int>(std::ceil(std::min(share, 1.0) * width));
        canvas_.fill({panel.x + margin, panel.y + 2, width, 1}, U'─', on_panel(theme::rule));
        canvas_.fill({panel.x + margin, panel.y + 2, full, 1}, U'▄', on_panel(color));
    }

    void draw_percent(const Rect& panel, std::string_view label, int percent, agd_color color) {
        draw_gauge(panel, label, fmt::format("{}%", percent), percent / 100.0,
                   percent > 0 ? color : theme::label);
    }

    void draw_ammo(const Rect& panel) {
        const WeaponPlugin* weapon = viewer_.arsenal.in_hand();
        if (weapon == nullptr || !weapon->ammo) {
            draw_gauge(panel, "hud.ammo", "-", 0, theme::label);
            return;
        }
        const auto type = static_cast<std::size_t>(*weapon->ammo);
        const int rounds = stats_.ammo[type];
        draw_gauge(panel, "hud.ammo", std::to_string(rounds),
                   rounds / std::max(1.0 * most_ammo(world_, viewer_.entity, *weapon->ammo), 1.0),
                   rounds <= few_rounds ? theme::red : theme::amber);
        line(panel, 3, strings_.get(fmt::format("ammo.{}", support::words_of(ammo_names)[type])),
             theme::label);
    }

    void draw_gravity(const Rect& panel) {
        constexpr std::array colors{theme::text, theme::cyan, theme::violet};
        constexpr std::array arrows{"v v v", "< o >", "^ ^ ^"};
        const Gravity mode = world_.gravity_of(viewer_.entity);
        const auto index = static_cast<std::size_t>(mode);
        line(panel, 0, strings_.get("hud.gravity"), theme::label);
        line(panel, 1, strings_.get(fmt::format("gravity.{}", name_of(mode))), colors[index]);
        line(panel, 2, arrows[index], colors[index]);
    }

    void draw_keys(const Rect& panel) {
        // A keycard has square brackets, a skull key round ones, and both together braces.
        constexpr std::array brackets{"..", "[]", "()", "{}"};
        const KeyRing& keys = viewer_.get<Player>().keys;
        line(panel, 0, strings_.get("hud.keys"), theme::label);
        for (int color = 0; color < std::ssize(theme::keys); ++color) {
            const int held = (keys[color] ? 1 : 0) + (keys[key_colors + color] ? 2 : 0);
            const std::string sign{brackets[held][0], "RBY"[color], brackets[held][1]};
            canvas_.print_centered(panel, 1 + color, held != 0 ? sign : " . ",
                                   held != 0 ? support::Pen{0, theme::keys[color]}
                                             : on_panel(theme::rule));
        }
    }

    support::Canvas& canvas_;
    const Viewer& viewer_;
    const World& world_;
    const support::Strings& strings_;
    const Stats& stats_;
};

} // namespace

void draw_powers(support::Canvas& view, const Viewer& viewer, const support::Strings& strings) {
    const auto& player = viewer.get<Player>();
    int y = view.rows();
    for (std::size_t i = 0; i < power_count; ++i) {
        const int ticks = player.powers[i];
        if (ticks != 0 && static_cast<Power>(i) != Power::map) {
            const std::string name =
                strings.get(fmt::format("power.{}", support::words_of(power_names)[i]));
            const std::string seconds =
                ticks > 0 ? fmt::format(" {}", (ticks - 1) / ticks_a_second + 1) : "";
            view.print(0, --y, fmt::format(" {}{} ", name, seconds), on_panel(theme::cyan));
        }
    }
}

void draw_hud(support::Canvas& canvas, const Viewer& viewer, const support::Art& face,
              const support::Strings& strings) {
    Hud{canvas, viewer, strings}.draw(face);
}

} // namespace doom
