#include "client/ui/automap.hpp"

#include "client/ui/labels.hpp"
#include "client/ui/plotter.hpp"
#include "client/ui/theme.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

using Ink = Plotter::Ink;

constexpr std::array units_a_dot{2.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0, 48.0, 64.0, 96.0};

constexpr agd_color paper = 0x080808;
constexpr Ink unseen{0x585858, 0};
constexpr Ink overhang{0x5F5F87, 1};
constexpr Ink step{0xAF875F, 2};
constexpr Ink wall{0xD0D0D0, 3};
constexpr Ink door{0x00AFAF, 4};
constexpr Ink cracked{0xFF8700, 5};
constexpr Ink teleport{theme::violet, 5};
constexpr Ink way_out{theme::green, 6};
constexpr int key_rank = 7;
constexpr Ink arrow{0xFFFFFF, 8};

std::optional<Ink> ink_of_special(const LineSpecial* special) {
    if (special == nullptr || !special->players) {
        return std::nullopt;
    }
    if (special->lock) {
        const auto color = color_of(*special->lock);
        return Ink{color ? theme::keys[*color] : theme::text, key_rank};
    }
    if (special->action->is_exit()) {
        return special->action->verb == LineAction::Verb::exit ? std::optional{way_out}
                                                               : std::nullopt;
    }
    return special->action->verb == LineAction::Verb::teleport ? std::optional{teleport}
                                                               : std::nullopt;
}

/// The colour of a linedef, or nullopt if it is not drawn. A secret linedef is drawn as a wall.
std::optional<Ink> ink_of(const World& world, const Line& line) {
    if (line.weak_wall >= 0) {
        return cracked;
    }
    if (line.has(Line::secret)) {
        return wall;
    }
    if (const auto ink = ink_of_special(world.rules.specials.line(line.special))) {
        return ink;
    }
    if (!line.two_sided()) {
        return wall;
    }
    const Sector& front = world.map.sectors[line.sides[0].sector];
    const Sector& back = world.map.sectors[line.sides[1].sector];
    if (front.door != back.door) {
        return door;
    }
    if (world.map.opening(line).height() <= 0) {
        return wall;
    }
    if (front.floor != back.floor || line.has(Line::impassable)) {
        return step;
    }
    return front.drawn_ceiling() != back.drawn_ceiling() ? std::optional{overhang} : std::nullopt;
}

void plot_lines(Plotter& plotter, const Viewer& viewer, double scale) {
    const World& world = viewer.world;
    // Scroll by whole dots, so that the lines do not shimmer.
    const Vec2 place = world.shape_of(viewer.entity).position.xy() * (1 / scale);
    const Vec2 corner{std::floor(place.x) - plotter.size().x / 2,
                      std::floor(place.y) + plotter.size().y / 2};
    const auto on_page = [&](Vec2 point) {
        return Vec2{point.x / scale - corner.x, corner.y - point.y / scale};
    };
    const bool has_map = viewer.get<Player>().has(Power::map);
    for (std::size_t i = 0; i < world.map.lines.size(); ++i) {
        const Line& line = world.map.lines[i];
        if ((world.seen[i] || has_map) && !line.has(Line::unmapped)) {
            if (const auto ink = ink_of(world, line)) {
                const bool known = world.seen[i] || ink->rank == key_rank;
                plotter.line(on_page(line.a), on_page(line.b), known ? *ink : unseen);
            }
        }
    }
}

void plot_player(Plotter& plotter, double angle) {
    const Vec2 middle = plotter.size() * 0.5 + Vec2{0.5, 0.5};
    const Vec2 ahead = direction(-angle);
    const Vec2 tip = middle + ahead * 5;
    plotter.line(middle - ahead * 5, tip, arrow);
    for (const double side : {-3, 3}) {
        plotter.line(tip, tip - ahead * 4 + ahead.right() * side, arrow);
    }
}

/// The player's marker without braille, where an arrow made of lines would be unreadable.
void print_player(support::Canvas& canvas, double angle) {
    constexpr std::u32string_view heads = U">/^\\</v\\";
    const auto eighth = static_cast<std::size_t>(normal_angle(angle + 22.5) / 45);
    const Vec2 ahead = direction(-45.0 * static_cast<double>(eighth));
    const int x = canvas.columns() / 2;
    const int y = canvas.rows() / 2;
    canvas.put(x, y, '@', {arrow.color});
    canvas.put(x + static_cast<int>(std::lround(ahead.x)),
               y + static_cast<int>(std::lround(ahead.y)), heads[eighth], {arrow.color});
}

} // namespace

void Automap::zoom(int way) {
    zoom_ = std::clamp(static_cast<int>(zoom_) - way, 0, static_cast<int>(units_a_dot.size()) - 1);
}

void Automap::draw(support::Canvas& canvas, const Game& game, const Viewer& viewer, bool braille,
                   const support::Strings& strings, const KeyGuide& keys) const {
    const World& world = viewer.world;
    const double angle = viewer.get<Transform>().angle;
    Plotter plotter{canvas.columns(), canvas.rows(), braille};
    plot_lines(plotter, viewer, units_a_dot[zoom_]);
    if (braille) {
        plot_player(plotter, angle);
    }
    plotter.draw(canvas, paper);
    if (!braille) {
        print_player(canvas, angle);
    }

    const int bottom = canvas.rows() - 1;
    std::string scores;
    for (const auto& [label, score] : {std::pair{"ending.kills", world.level_stats.kills},
                                       std::pair{"ending.items", world.level_stats.items},
                                       std::pair{"ending.secrets", world.level_stats.secrets}}) {
        scores += fmt::format("{} {}/{}  ", strings.get(label), score.found, score.total);
    }
    const std::string hint =
        strings.get("map.zoom", keys.first_for("zoom_in") + ' ' + keys.first_for("zoom_out"));
    canvas.print(1, bottom, scores + clock_time(world.tick / ticks_a_second),
                 {theme::label, paper});
    canvas.print(canvas.columns() - 1 - canvas.width_of(hint), bottom - 1, hint,
                 {theme::label, paper});
    canvas.print(1, bottom - 1, level_label(game.content().campaign, game.progress().source.level),
                 {theme::amber, paper});
}

} // namespace doom
