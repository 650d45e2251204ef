#include "client/ui/help.hpp"

#include "client/ui/theme.hpp"

namespace doom {
namespace {

using support::Rect;
using theme::on_panel;

/// In two columns, the left one first.
std::vector<HelpRow> own_help_rows() {
    return {
        {"help.move", "{forward} {strafe_left} {back} {strafe_right}"},
        {"help.turn", "{turn_left} {turn_right}"},
        {"help.look", "{look_up} {look_down}"},
        {"help.turn_around", "{turn_around}"},
        {"help.lock_on", "{lock_on}"},
        {"help.fire", "{fire}"},
        {"help.use", "{use}"},
        {"help.run", "{run} {always_run}"},
        {"help.weapons", "{weapon1}-{weapon7} {previous_weapon} {next_weapon} {last_weapon}"},
        {"help.boost", "{boost}"},
        {"help.descend", "{descend} {kick}"},
        {"help.zero_g", "{zero_g}"},
        {"help.flip", "{flip}"},
        {"help.gravity", "{gravity}"},
        {"help.map", "{automap}"},
        {"help.quick", "{quicksave} {quickload}"},
        {"help.renderer", "{next_renderer}"},
        {"help.menu", "{menu}"},
    };
}

constexpr int widest_help = 76;
constexpr int help_key_width = 11;

struct NoteLine {
    std::string text = {};
    agd_color color = theme::label;
};

/// The lines that say whether key releases are known (`exact`), and what that means. Blank lines
/// set the parts apart if `rows` allows.
std::vector<NoteLine> note_on_input(const support::Canvas& canvas, const support::Strings& strings,
                                    const KeyGuide& keys, int width, int rows) {
    const bool exact = keys.has_releases();
    const std::string heading = exact ? "help.exact" : "help.guessed";
    std::vector<NoteLine> note{{strings.get(heading), exact ? theme::green : theme::yellow}};
    for (const std::string& line :
         canvas.wrap(keys.filled_in(strings.get(heading + "_how")), width)) {
        note.push_back({line, theme::text});
    }
    const auto advice = canvas.wrap(exact ? "" : strings.get("help.advice"), width);
    if (std::ssize(note) + std::ssize(advice) + 2 <= rows) {
        note.insert(note.begin(), NoteLine{});
        note.resize(note.size() + (advice.empty() ? 0 : 1));
    }
    for (const std::string& line : advice) {
        note.push_back({line});
    }
    note.resize(std::min<std::size_t>(note.size(), rows));
    return note;
}

} // namespace

void draw_help(support::Canvas& canvas, const support::Strings& strings, const KeyGuide& keys,
               std::span<const HelpRow> added) {
    std::vector<HelpRow> help_rows = own_help_rows();
    help_rows.insert(help_rows.end(), added.begin(), added.end());
    help_rows.resize(std::min<std::size_t>(help_rows.size(), 2L * (canvas.rows() - 4)));
    const int rows_of_keys = static_cast<int>(help_rows.size() + 1) / 2;
    const int width = std::min(canvas.columns() - 2, widest_help);
    const int column_width = (width - 1) / 2;
    const auto note =
        note_on_input(canvas, strings, keys, width - 2, canvas.rows() - 2 - rows_of_keys);
    const int lines = rows_of_keys + static_cast<int>(note.size());
    const int padding = lines + 4 <= canvas.rows() ? 1 : 0;
    const Rect inside =
        canvas.panel(width, lines + 2 * padding, strings.get("help.title"), theme::border);
    for (int i = 0; i < std::ssize(help_rows); ++i) {
        const int x = inside.x + 1 + i / rows_of_keys * column_width;
        const int y = inside.y + padding + i % rows_of_keys;
        canvas.print(x, y,
                     canvas.shortened(keys.filled_in(help_rows.at(i).keys), help_key_width - 1),
                     on_panel(theme::amber));
        canvas.print(
            x + help_key_width, y,
            canvas.shortened(strings.get(help_rows.at(i).text), column_width - help_key_width - 1),
            on_panel(theme::text));
    }
    int y = inside.y + padding + rows_of_keys;
    for (const auto& [line, color] : note) {
        canvas.print(inside.x + 1, y++, line, on_panel(color));
    }
}

} // namespace doom
