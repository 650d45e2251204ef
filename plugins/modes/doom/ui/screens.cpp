#include "ui/screens.hpp"

#include "support/abi.hpp"
#include "support/text.hpp"
#include "ui/theme.hpp"

#include <fmt/core.h>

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
    {"help.descend", "descend"},
    {"help.gravity", "gravity"},
    {"help.weapons", "weapon1 weapon2 weapon3 weapon4 weapon5 weapon6 weapon7"},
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

void draw_tally(support::Canvas& canvas, const World& world, const support::Strings& strings,
                const std::string& prompt) {
    const Rect inside =
        canvas.panel(38, 8, strings.get("ending.finished", world.map.name), theme::border);
    int y = inside.y + 1;
    const auto row = [&](std::string_view label, const std::string& value) {
        canvas.print(inside.x + 7, y, strings.get(label), on_panel(theme::label));
        canvas.print(inside.x + inside.width - 7 - canvas.width_of(value), y++, value,
                     on_panel(theme::amber));
    };
    const auto out_of = [](const Score& score) {
        return fmt::format("{} / {}", score.found, score.total);
    };
    const int seconds = world.tick / ticks_a_second;
    row("ending.kills", out_of(world.tally.kills));
    row("ending.items", out_of(world.tally.items));
    row("ending.secrets", out_of(world.tally.secrets));
    row("ending.time", fmt::format("{}:{:02}", seconds / 60, seconds % 60));
    canvas.print_centered(inside, 6, prompt, on_panel(theme::text));
}

} // namespace

KeyGuide::KeyGuide(const agd_host* host)
    : host_(host), keys_(support::extension<agd_host_keys>(host, AGD_HOST_KEYS)) {}

std::string KeyGuide::all_for(std::string_view action) const {
    std::string text;
    for (const std::string_view key :
         support::words_of(keys_.bound_to(host_, std::string{action}.c_str()))) {
        text.append(text.empty() ? "" : " ")
            .append(support::upper_case(key.substr(0, 1)))
            .append(key.substr(1));
    }
    return text.empty() ? "-" : text;
}

std::string KeyGuide::first_for(std::string_view action) const {
    const std::string keys = all_for(action);
    return keys.substr(0, keys.find(' '));
}

void draw_help(support::Canvas& canvas, const support::Strings& strings, const KeyGuide& keys) {
    const auto note = canvas.wrap(strings.get(keys.has_releases() ? "help.exact" : "help.guessed"),
                                  help_width - 4);
    const int height = static_cast<int>(help_rows.size() + note.size()) + 3;
    const Rect inside = canvas.panel(help_width, height, strings.get("help.title"), theme::border);
    int y = inside.y + 1;
    for (const HelpRow& row : help_rows) {
        canvas.print(inside.x + 2, y, keys_for(row, keys), on_panel(theme::amber));
        canvas.print(inside.x + 2 + help_key_width, y++, strings.get(row.text),
                     on_panel(theme::text));
    }
    for (const std::string& line : note) {
        canvas.print(inside.x + 2, ++y, line, on_panel(theme::label));
    }
}

void draw_ending(support::Canvas& canvas, const Game& game, const support::Strings& strings,
                 const KeyGuide& keys) {
    if (game.phase() == Game::Phase::finished) {
        draw_tally(canvas, game.level().world(), strings,
                   game.awaits_key() ? strings.get("ending.go_on", keys.first_for("use")) : "");
    } else if (game.phase() == Game::Phase::dead && game.awaits_key()) {
        const Rect inside = canvas.panel(32, 3, strings.get("ending.dead"), theme::border);
        canvas.print_centered(inside, 1, strings.get("ending.retry", keys.first_for("use")),
                              on_panel(theme::text));
    }
}

} // namespace doom
