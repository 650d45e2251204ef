#include "client/ui/intermission.hpp"

#include "client/ui/labels.hpp"
#include "client/ui/theme.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

using support::Rect;
using theme::on_panel;

constexpr int intermission_width = 46;
constexpr int bar_width = 12;
constexpr double counting_ticks = 24;
constexpr std::array<agd_color, 4> medal_colors{theme::label, 0xD7875F, theme::text, theme::yellow};

} // namespace

void draw_intermission(support::Canvas& canvas, const Game& game, const Records& records,
                       const support::Strings& strings, const std::string& prompt) {
    const World& world = game.level().world();
    const Campaign& campaign = game.content().campaign;
    const std::string& level = game.progress().source.level;
    const Rect inside = canvas.panel(intermission_width, 13,
                                     strings.get("ending.finished", world.map.name), theme::border);
    const auto centered = [&](int row, const std::string& text, agd_color color) {
        canvas.print_centered(inside, row, canvas.shortened(text, intermission_width - 2),
                              on_panel(color));
    };
    centered(1, level_title(campaign, strings, level), theme::yellow);
    if (const std::string& author = game.content().map_catalog.info(level).author;
        !author.empty() && !game.progress().cheated) {
        centered(2, strings.get("ending.author", author), theme::label);
    }

    int y = inside.y + 3;
    const auto row = [&](std::string_view label, const std::string& value) {
        canvas.print(inside.x + 3, y, strings.get(label), on_panel(theme::label));
        canvas.print(inside.x + inside.width - 3 - canvas.width_of(value), y++, value,
                     on_panel(theme::amber));
    };
    const double counted = std::min(game.progress().ticks_over / counting_ticks, 1.0);
    const auto score_row = [&](std::string_view label, const Score& score) {
        const int found = static_cast<int>(score.found * counted);
        const double share = score.total > 0 ? std::min(1.0 * found / score.total, 1.0) : 1;
        const agd_color color = share == 1 ? theme::green : theme::amber;
        canvas.fill({inside.x + 13, y, bar_width, 1}, U'─', on_panel(theme::rule));
        canvas.fill({inside.x + 13, y, static_cast<int>(share * bar_width), 1}, U'■',
                    on_panel(color));
        row(label,
            fmt::format("{} / {} {:>4}%", found, score.total, static_cast<int>(100 * share)));
    };
    score_row("ending.kills", world.level_stats.kills);
    score_row("ending.items", world.level_stats.items);
    score_row("ending.secrets", world.level_stats.secrets);
    row("ending.time", clock_time(world.tick / ticks_a_second));
    if (const auto par = campaign.par_seconds(level)) {
        row("ending.par", clock_time(*par));
    }
    const std::optional<Best> best = records.best(level);
    if (best) {
        row(best->ticks == world.tick ? "ending.new_best" : "ending.best",
            clock_time(best->ticks / ticks_a_second));
    }
    if (game.progress().cheated) {
        centered(2, strings.get("ending.cheated"), theme::red);
    } else if (const Medal medal = medal_for(world.tick, campaign.par_seconds(level));
               medal != Medal::none && game.progress().settings.monsters) {
        centered(9, medal_label(strings, medal), medal_colors.at(static_cast<std::size_t>(medal)));
    }
    if (const std::string next = game.next_level().next; !next.empty() && next != level) {
        centered(11, strings.get("ending.next", level_label(campaign, strings, next)),
                 theme::label);
    } else if (next.empty()) {
        centered(11, strings.get("ending.the_end"), theme::label);
    }
    centered(12, prompt, theme::text);
}

} // namespace doom
