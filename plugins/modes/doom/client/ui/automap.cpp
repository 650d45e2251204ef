#include "client/ui/automap.hpp"

#include "client/ui/labels.hpp"
#include "client/ui/plotter.hpp"
#include "client/ui/theme.hpp"
#include "client/view/zone_curtains.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

using Ink = Plotter::Ink;

constexpr std::array units_a_dot{2.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0, 48.0, 64.0, 96.0};

constexpr agd_color paper = 0x080808;
constexpr Ink unseen{0x585858, 0};
constexpr Ink overhang{0x5F5F87, 1};
constexpr Ink ledge{0xAF875F, 2};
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
    if (front.zone != back.zone) {
        return Ink{zone_color(front.zone != Zone{} ? front.zone : back.zone), door.rank};
    }
    if (front.floor != back.floor || line.has(Line::impassable)) {
        return ledge;
    }
    return front.drawn_ceiling() != back.drawn_ceiling() ? std::optional{overhang} : std::nullopt;
}

/// Maps places to the plotter's dots.
struct MapPage {
    MapPage(const Plotter& plotter, Vec2 middle, double units)
        : scale(units),
          // Scroll by whole dots, so that the lines do not shimmer.
          corner{std::floor(middle.x / scale) - plotter.size().x / 2,
                 std::floor(middle.y / scale) + plotter.size().y / 2} {}

    [[nodiscard]] Vec2 dot_of(Vec2 place) const {
        return {place.x / scale - corner.x, corner.y - place.y / scale};
    }

    double scale;
    Vec2 corner;
};

void plot_lines(Plotter& plotter, const Viewer& viewer, const MapPage& page) {
    const World& world = viewer.world;
    const bool has_map = viewer.get<Player>().has(Power::map);
    const bool sees_all = viewer.get<Player>().cheats.automap > 0;
    for (std::size_t i = 0; i < world.map.lines.size(); ++i) {
        const Line& line = world.map.lines[i];
        if (sees_all || ((world.seen[i] || has_map) && !line.has(Line::unmapped))) {
            if (const auto ink = ink_of(world, line)) {
                const bool known = sees_all || world.seen[i] || ink->rank == key_rank;
                plotter.line(page.dot_of(line.a), page.dot_of(line.b), known ? *ink : unseen);
            }
        }
    }
}

void plot_player(Plotter& plotter, Vec2 dot, double angle) {
    const Vec2 middle = dot + Vec2{0.5, 0.5};
    const Vec2 ahead = direction(-angle);
    const Vec2 tip = middle + ahead * 5;
    plotter.line(middle - ahead * 5, tip, arrow);
    for (const double side : {-3, 3}) {
        plotter.line(tip, tip - ahead * 4 + ahead.right() * side, arrow);
    }
}

/// Puts a character in the cell that has this dot. A cell is two dots wide and four high.
void put_at_dot(support::Canvas& canvas, Vec2 dot, char32_t glyph, support::Pen pen) {
    constexpr double far_away = 1e6;
    canvas.put(static_cast<int>(std::floor(std::clamp(dot.x / 2, -far_away, far_away))),
               static_cast<int>(std::floor(std::clamp(dot.y / 4, -far_away, far_away))), glyph,
               pen);
}

/// The player's marker without braille, where an arrow made of lines would be unreadable.
void print_player(support::Canvas& canvas, Vec2 dot, double angle) {
    constexpr std::u32string_view heads = U">/^\\</v\\";
    const auto eighth = static_cast<std::size_t>(normal_angle(angle + 22.5) / 45);
    const Vec2 ahead = direction(-45.0 * static_cast<double>(eighth));
    put_at_dot(canvas, dot, '@', {arrow.color});
    put_at_dot(canvas, dot + Vec2{2 * std::round(ahead.x), 4 * std::round(ahead.y)}, heads[eighth],
               {arrow.color});
}

/// Marks each zone that the player has seen with the way that things fall there.
void print_zones(support::Canvas& canvas, const Viewer& viewer, const MapPage& page) {
    const World& world = viewer.world;
    const auto& player = viewer.get<Player>();
    const auto is_known = [&](int line) {
        return world.seen[line] || player.has(Power::map) || player.cheats.automap > 0;
    };
    for (int index = 0; world.map.has_zones && index < std::ssize(world.map.sectors); ++index) {
        const Sector& sector = world.map.sectors[index];
        const Vec2 middle = (sector.bounds.low + sector.bounds.high) * 0.5;
        if (sector.zone != Zone{} && std::ranges::any_of(sector.lines, is_known) &&
            world.map.sector_at(middle) == index) {
            const char32_t sign =
                sector.zone.gravity ? U"vo^"[static_cast<int>(*sector.zone.gravity)] : U'!';
            put_at_dot(canvas, page.dot_of(middle), sign, {zone_color(sector.zone), paper});
        }
    }
}

void print_marks(support::Canvas& canvas, const Viewer& viewer, const MapPage& page) {
    const World& world = viewer.world;
    if (viewer.get<Player>().cheats.automap > 1) {
        world.entities.each<Actor>([&](Entity thing, const Actor& actor) {
            const bool threat = actor.info->role == Role::monster && world.is_alive(thing);
            if (threat || actor.info->role == Role::pickup) {
                put_at_dot(canvas, page.dot_of(world.shape_of(thing).position.xy()),
                           threat ? 'x' : '*', {threat ? theme::red : theme::green, paper});
            }
        });
    }
    char32_t number = '0';
    for (const Vec2 mark : viewer.get<Player>().map_marks) {
        put_at_dot(canvas, page.dot_of(mark), ++number, {paper, theme::yellow});
    }
}

} // namespace

void Automap::zoom(int way) {
    zoom_ = std::clamp(static_cast<int>(zoom_) - way, 0, static_cast<int>(units_a_dot.size()) - 1);
}

double Automap::step() const {
    constexpr double dots_a_step = 8;
    return units_a_dot[zoom_] * dots_a_step;
}

void Automap::pan(Action action) {
    const auto is = [&](Action one, Action other) {
        return action == one || action == other ? 1.0 : 0.0;
    };
    const Vec2 way{is(Action::strafe_right, Action::turn_right) -
                       is(Action::strafe_left, Action::turn_left),
                   is(Action::forward, Action::look_up) - is(Action::back, Action::look_down)};
    pan_ = pan_.value_or(Vec2{}) + way * step();
}

Vec2 Automap::middle(const Viewer& viewer) const {
    return viewer.get<Transform>().position.xy() + pan_.value_or(Vec2{});
}

void Automap::draw(support::Canvas& canvas, const Game& game, const Viewer& viewer, bool braille,
                   const support::Strings& strings, const KeyGuide& keys) const {
    const World& world = viewer.world;
    const double angle = viewer.get<Transform>().angle;
    Plotter plotter{canvas.columns(), canvas.rows(), braille};
    const MapPage page{plotter, middle(viewer), units_a_dot[zoom_]};
    const Vec2 pan = pan_.value_or(Vec2{}) * (1 / page.scale);
    const Vec2 player = plotter.size() * 0.5 + Vec2{-pan.x, pan.y};
    plot_lines(plotter, viewer, page);
    if (braille) {
        plot_player(plotter, player, angle);
    }
    plotter.draw(canvas, paper);
    print_zones(canvas, viewer, page);
    if (!braille) {
        print_player(canvas, player, angle);
    }
    if (pan_) {
        put_at_dot(canvas, plotter.size() * 0.5, '+', {theme::yellow, paper});
    }
    print_marks(canvas, viewer, page);

    const int bottom = canvas.rows() - 1;
    std::string scores;
    for (const auto& [label, score] : {std::pair{"ending.kills", world.level_stats.kills},
                                       std::pair{"ending.items", world.level_stats.items},
                                       std::pair{"ending.secrets", world.level_stats.secrets}}) {
        scores += fmt::format("{} {}/{}  ", strings.get(label), score.found, score.total);
    }
    const std::string hint = keys.filled_in(strings.get(pan_ ? "map.panning" : "map.keys"));
    canvas.print(1, bottom, scores + clock_time(world.tick / ticks_a_second),
                 {theme::label, paper});
    canvas.print(canvas.columns() - 1 - canvas.width_of(hint), bottom - 1, hint,
                 {theme::label, paper});
    canvas.print(1, bottom - 1,
                 level_label(game.content().campaign, strings, game.progress().source.level),
                 {theme::amber, paper});
}

} // namespace doom
