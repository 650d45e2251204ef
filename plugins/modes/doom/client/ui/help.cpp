#include "client/ui/help.hpp"

#include "client/ui/theme.hpp"
#include "support/text/text.hpp"

namespace doom {
namespace {

using support::Rect;
using theme::on_panel;

struct HelpRow {
    const char* text;
    const char* actions;
};

constexpr auto help_rows = std::to_array<HelpRow>({
    {"help.move", "forward strafe_left back strafe_right"},
    {"help.turn", "turn_left turn_right"},
    {"help.look", "look_up look_down"},
    {"help.run", "run"},
    {"help.fire", "fire"},
    {"help.use", "use"},
    {"help.boost", "boost"},
    {"help.descend", "descend kick"},
    {"help.gravity", "gravity"},
    {"help.weapons", "weapon1 weapon2 weapon3 weapon4 weapon5 weapon6 weapon7"},
    {"help.map", "automap zoom_in zoom_out"},
    {"help.quick", "quicksave quickload"},
    {"help.renderer", "next_renderer"},
    {"help.menu", "menu"},
});

constexpr int help_width = 56;
constexpr int help_key_width = 16;

std::string keys_for(const HelpRow& row, const KeyGuide& keys) {
    const auto actions = support::words_of(row.actions);
    if (actions.size() == 1) {
        return keys.all_for(actions[0]);
    }
    std::string text;
    for (const std::string_view action : actions) {
        text.append(keys.first_for(action)).append(" ");
    }
    return text;
}

struct NoteLine {
    std::string text = {};
    agd_color color = theme::label;
};

/// The lines that say whether the terminal reports key releases (`exact`), and what that means. A
/// blank line above them and advice below are added if `rows` allows.
std::vector<NoteLine> note_on_input(const support::Canvas& canvas, const support::Strings& strings,
                                    bool exact, int rows) {
    const std::string heading = exact ? "help.exact" : "help.guessed";
    std::vector<NoteLine> note{{strings.get(heading), exact ? theme::green : theme::yellow}};
    for (const std::string& line : canvas.wrap(strings.get(heading + "_how"), help_width - 4)) {
        note.push_back({line, theme::text});
    }
    if (std::ssize(note) < rows) {
        note.insert(note.begin(), NoteLine{});
    }
    const auto advice = canvas.wrap(strings.get("help.advice"), help_width - 4);
    if (!exact && std::ssize(note) + std::ssize(advice) < rows) {
        note.emplace_back();
        for (const std::string& line : advice) {
            note.push_back({line});
        }
    }
    return note;
}

} // namespace

void draw_help(support::Canvas& canvas, const support::Strings& strings, const KeyGuide& keys) {
    const int spare_rows = canvas.rows() - 2 - static_cast<int>(help_rows.size());
    const auto note = note_on_input(canvas, strings, keys.has_releases(), spare_rows);
    const int lines = static_cast<int>(help_rows.size() + note.size());
    const int padding = lines + 4 <= canvas.rows() ? 1 : 0;
    const Rect inside =
        canvas.panel(help_width, lines + 2 * padding, strings.get("help.title"), theme::border);
    int y = inside.y + padding;
    for (const HelpRow& row : help_rows) {
        canvas.print(inside.x + 2, y, keys_for(row, keys), on_panel(theme::amber));
        canvas.print(inside.x + 2 + help_key_width, y++, strings.get(row.text),
                     on_panel(theme::text));
    }
    for (const auto& [line, color] : note) {
        canvas.print(inside.x + 2, y++, line, on_panel(color));
    }
}

} // namespace doom
