#include "client/ui/hud.hpp"

#include "client/ui/theme.hpp"
#include "support/math/color.hpp"
#include "support/text/text.hpp"
#include "systems/player/pickups.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

using support::Rect;
using theme::on_panel;

// Where a gauge changes colour.
constexpr int full_health = 100;
constexpr int fair_health = 60;
constexpr int poor_health = 30;
constexpr int few_rounds = 5;
constexpr int low_fuel = 20;        // percent of the tank
constexpr double heavy_armor = 0.5; // the share of damage that it absorbs

constexpr agd_cell blank_panel{' ', theme::rule, theme::panel};

class HudPainter {
public:
    HudPainter(support::Canvas& canvas, const HudReading& reading, const support::Strings& strings)
        : canvas_(canvas),
          now_(reading),
          strings_(strings),
          layout_(reading.columns, reading.rows) {}

    void draw(const support::Art& face_art) {
        draw_rules();
        draw_face(face_art);
        draw_gravity(layout_.gravity);
        draw_arms(layout_.arms);
        draw_ammo(layout_.ammo);
        draw_percent(layout_.health, "hud.health", now_.health, health_color());
        draw_percent(layout_.armor, "hud.armor", now_.armor,
                     now_.heavy_armor ? theme::blue : theme::green);
        draw_keys(layout_.keys);
        draw_fuel(layout_.fuel);
        for (std::size_t type = 0; type < ammo_count; ++type) {
            draw_stock(layout_.stocks[type], type);
        }
    }

private:
    void draw_rules() {
        if (layout_.compact) {
            return;
        }
        canvas_.fill({0, 0, canvas_.columns(), 1}, U'─', on_panel(theme::rule));
        for (const Rect& panel : {layout_.gravity, layout_.arms, layout_.ammo, layout_.armor,
                                  layout_.keys, layout_.fuel}) {
            // No rule stands beside the face, at the far right, or in a shared bottom row.
            const bool is_last = panel.x == layout_.fuel.x && layout_.arms.height == 1;
            if (panel.height > 1 && !is_last) {
                const int x = panel.x + panel.width;
                canvas_.put(x, 0, U'┬', on_panel(theme::rule));
                canvas_.fill({x, panel.y, 1, panel.height}, U'│', on_panel(theme::rule));
            }
        }
    }

    /// Art that has no small faces is drawn at full size in the compact bar, and loses its top.
    void draw_face(const support::Art& art) {
        const std::string size = layout_.compact && art.has("small_healthy") ? "small_" : "";
        const support::Art::Frame& usual = art.frame(size + "healthy");
        const int x = layout_.face.x + (layout_.face.width - usual.width) / 2;
        const int y = std::min(layout_.face.y, canvas_.rows() - usual.height);
        for (const std::string_view name : now_.face) {
            if (const std::string frame = size + std::string{name}; art.has(frame)) {
                art.frame(frame).draw(canvas_, x, y);
            } else if (name == now_.face.front()) {
                usual.draw(canvas_, x, y);
            }
        }
    }

    [[nodiscard]] agd_color health_color() const {
        if (now_.health > full_health) {
            return theme::cyan;
        }
        if (now_.health >= fair_health) {
            return theme::green;
        }
        return now_.health >= poor_health ? theme::amber : theme::red;
    }

    [[nodiscard]] std::string ammo_name(std::size_t type) const {
        return strings_.get(fmt::format("ammo.{}", support::words_of(ammo_names)[type]));
    }

    void line(const Rect& panel, int row, std::string_view text, agd_color color) {
        if (row < panel.height) {
            canvas_.print_centered(panel, row, text, on_panel(color));
        }
    }

    /// The compact bar has no row to spare, so there the gauge is a tint behind the figure.
    void draw_gauge(const Rect& panel, std::string_view label, const std::string& value,
                    double share, agd_color color) {
        const int margin = panel.width > 7 ? 1 : 0;
        const Rect bar{panel.x + margin, panel.y + (layout_.compact ? 1 : 2),
                       panel.width - 2 * margin, 1};
        const int full = static_cast<int>(std::ceil(std::min(share, 1.0) * bar.width));
        if (layout_.compact) {
            constexpr int tint = 72; // in 256ths
            canvas_.fill({bar.x, bar.y, full, 1}, ' ',
                         {color, support::mix(theme::panel, color, tint)});
        } else {
            canvas_.fill(bar, U'─', on_panel(theme::rule));
            canvas_.fill({bar.x, bar.y, full, 1}, U'▄', on_panel(color));
        }
        line(panel, 0, strings_.get(label), theme::label);
        canvas_.print_centered(panel, 1, value, {color});
    }

    void draw_percent(const Rect& panel, std::string_view label, int percent, agd_color color) {
        draw_gauge(panel, label, fmt::format("{}%", percent), percent / 100.0,
                   percent > 0 ? color : theme::label);
    }

    void draw_fuel(const Rect& panel) {
        if (now_.has_jetpack || now_.has_gravity_switch) {
            draw_percent(panel, "hud.fuel", now_.fuel,
                         now_.fuel < low_fuel ? theme::red : theme::cyan);
        } else {
            draw_gauge(panel, "hud.fuel", strings_.get("hud.no_jetpack"), now_.fuel / 100.0,
                       theme::faint);
        }
    }

    void draw_ammo(const Rect& panel) {
        if (!now_.ammo_in_use) {
            draw_gauge(panel, "hud.ammo", "-", 0, theme::label);
            return;
        }
        const auto type = static_cast<std::size_t>(*now_.ammo_in_use);
        const int rounds = now_.ammo[type];
        draw_gauge(panel, "hud.ammo", std::to_string(rounds),
                   rounds / std::max(1.0 * now_.most_ammo[type], 1.0),
                   rounds <= few_rounds ? theme::red : theme::amber);
        line(panel, 3, ammo_name(type), theme::label);
    }

    /// One kind of ammo: "SHELLS 8/50" in the table, or "SHEL 8" or "S 8" in the bottom row.
    void draw_stock(const Rect& area, std::size_t type) {
        const bool in_use = now_.ammo_in_use == static_cast<Ammo>(type);
        const agd_color stocked = now_.ammo[type] > 0 ? theme::text : theme::label;
        const support::Pen name_pen = on_panel(in_use ? theme::amber : theme::label);
        const support::Pen count_pen = on_panel(in_use ? theme::amber : stocked);
        const std::string name = ammo_name(type);
        if (layout_.arms.height > 1) {
            canvas_.print(area.x, area.y, name, name_pen);
            const int x =
                canvas_.print(area.x + 8, area.y, fmt::format("{:3}", now_.ammo[type]), count_pen);
            canvas_.print(x, area.y, fmt::format("/{}", now_.most_ammo[type]),
                          on_panel(theme::faint));
            return;
        }
        constexpr int least_for_word = 8; // columns: four of the name, three digits and a gap
        const auto pieces = canvas_.wrap(name, area.width >= least_for_word ? 4 : 1);
        const int x = canvas_.print(area.x, area.y, pieces.empty() ? "" : pieces.front(), name_pen);
        const std::string count = std::to_string(now_.ammo[type]);
        const bool spaced = x + 1 + std::ssize(count) < area.x + area.width;
        canvas_.print(x + (spaced ? 1 : 0), area.y, count, count_pen);
    }

    /// The number of each slot that holds a weapon, with brackets round the one in hand.
    void draw_arms(const Rect& panel) {
        const bool one_row = panel.height == 1;
        const int a_row = one_row ? static_cast<int>(weapon_slots) : 4;
        const std::string label = strings_.get("hud.arms");
        const int slots_width = 2 * a_row + 1;
        const int label_width = one_row ? canvas_.width_of(label) + 1 : 0;
        const int left = panel.x + (panel.width - slots_width + label_width) / 2;
        if (one_row) {
            canvas_.print(left - label_width, panel.y, label, on_panel(theme::label));
        } else {
            line(panel, 0, label, theme::label);
        }
        for (unsigned slot = 1; slot <= weapon_slots; ++slot) {
            const int place = static_cast<int>(slot) - 1;
            const int x = left + 1 + 2 * (place % a_row);
            const int y = panel.y + (one_row ? 0 : 1 + place / a_row);
            if (slot == now_.slot_in_hand) {
                canvas_.print(x - 1, y, fmt::format("[{}]", slot), {0, theme::amber});
            } else if (now_.slots[slot]) {
                canvas_.put(x, y, '0' + slot, on_panel(theme::text));
            } else {
                canvas_.put(x, y, '.', on_panel(theme::rule));
            }
        }
    }

    void draw_gravity(const Rect& panel) {
        constexpr std::array colors{theme::text, theme::cyan, theme::violet};
        constexpr std::array arrows{"v v v", "< o >", "^ ^ ^"};
        const auto index = static_cast<std::size_t>(now_.gravity);
        line(panel, 0, strings_.get(now_.has_gravity_switch ? "hud.gravity" : "hud.no_switch"),
             now_.has_gravity_switch ? theme::label : theme::faint);
        line(panel, 1, strings_.get(fmt::format("gravity.{}", name_of(now_.gravity))),
             colors[index]);
        line(panel, 2, arrows[index], colors[index]);
    }

    void draw_keys(const Rect& panel) {
        // A keycard has square brackets, a skull key round ones, and both together braces.
        constexpr std::array brackets{"..", "[]", "()", "{}"};
        line(panel, 0, strings_.get("hud.keys"), theme::label);
        const bool stacked = panel.height > std::ssize(theme::keys);
        for (int color = 0; color < std::ssize(theme::keys); ++color) {
            const int held = (now_.keys[color] ? 1 : 0) + (now_.keys[key_colors + color] ? 2 : 0);
            const std::string sign{brackets[held][0], "RBY"[color], brackets[held][1]};
            canvas_.print(panel.x + (panel.width - 3) / 2 + (stacked ? 0 : 3 * (color - 1)),
                          panel.y + 1 + (stacked ? color : 0), held != 0 ? sign : " . ",
                          held != 0 ? support::Pen{0, theme::keys[color]} : on_panel(theme::rule));
        }
    }

    support::Canvas& canvas_;
    const HudReading& now_;
    const support::Strings& strings_;
    HudLayout layout_;
};

} // namespace

StatusBar::StatusBar(const agd_host* host, const support::Strings& strings)
    : host_(host),
      strings_(strings),
      face_(support::read_asset(host, "doom/face.art"), "healthy") {}

void StatusBar::invalidate() {
    shown_ = {};
    shown_tick_.reset();
}

HudReading StatusBar::read(const support::Canvas& bar, const Viewer& viewer) const {
    const World& world = viewer.world;
    const auto& stats = viewer.get<Stats>();
    HudReading now;
    now.columns = bar.columns();
    now.rows = bar.rows();
    now.gravity = world.gravity_of(viewer.entity);
    now.health = stats.hp;
    now.armor = stats.armor;
    now.heavy_armor = stats.armor_absorbs >= heavy_armor;
    now.fuel = static_cast<int>(100 * (stats.fuel / world.rules.tuning.movement.tank));
    now.has_jetpack = world.allows_jetpack(world.sector_of(viewer.entity));
    now.has_gravity_switch = world.allows_gravity_switch(world.sector_of(viewer.entity));
    now.keys = viewer.get<Player>().keys;
    now.ammo = stats.ammo;
    for (std::size_t type = 0; type < ammo_count; ++type) {
        now.most_ammo[type] = most_ammo(world, viewer.entity, static_cast<Ammo>(type));
    }
    if (const WeaponPlugin* weapon = viewer.arsenal.in_hand()) {
        now.ammo_in_use = weapon->ammo;
        now.slot_in_hand = weapon->slot.number;
    }
    // Listing the weapons allocates, so it is done only once a tick.
    if (shown_tick_ == world.tick) {
        now.slots = shown_.slots;
    } else {
        for (const std::string& id : viewer.arsenal.carried()) {
            now.slots.set(viewer.arsenal.plugin(id)->slot.number);
        }
    }
    now.face = face_of(viewer);
    return now;
}

void StatusBar::paint() {
    cells_.assign(static_cast<std::size_t>(shown_.columns) * shown_.rows, blank_panel);
    support::Canvas sheet{host_, {cells_.data(), shown_.columns, shown_.rows}};
    HudPainter{sheet, shown_, strings_}.draw(face_);
}

void StatusBar::draw(support::Canvas& canvas, const Viewer& viewer) {
    support::Canvas bar = canvas.below(canvas.rows() - hud_rows_on(canvas.rows()));
    if (const HudReading now = read(bar, viewer); now != shown_) {
        shown_ = now;
        paint();
    }
    shown_tick_ = viewer.world.tick;
    bar.cover_with(cells_);
}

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

void draw_plugin_notes(support::Canvas& view, const Viewer& viewer, const KeyGuide& keys) {
    constexpr int widest_note = 40;
    constexpr std::size_t most_note_lines = 4;
    int y = 1; // The top row is for messages.
    for (const HudNote& note : viewer.get<Player>().notes) {
        std::vector<std::string_view> lines = support::lines_of(note.text);
        lines.resize(std::min(lines.size(), most_note_lines));
        for (const std::string_view line : lines) {
            const std::string shown = ' ' + view.shortened(keys.filled_in(line), widest_note) + ' ';
            view.print(view.columns() - view.width_of(shown), y++, shown, on_panel(note.color));
        }
    }
}

} // namespace doom
