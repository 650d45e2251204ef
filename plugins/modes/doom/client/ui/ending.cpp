#include "client/ui/ending.hpp"

#include "client/ui/intermission.hpp"
#include "client/ui/labels.hpp"
#include "client/ui/theme.hpp"
#include "client/view/backdrop.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

using support::Rect;
using theme::on_panel;

constexpr int story_width = 54;
constexpr int death_width = 40;

/// Rewraps story text. Its line breaks are for Doom's screen, so only paragraph breaks are kept.
std::vector<std::string> reflowed(const support::Canvas& canvas, std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find("\n\n"));
        text.remove_prefix(std::min(paragraph.size() + 2, text.size()));
        const auto wrapped = canvas.wrap(paragraph, story_width);
        if (!lines.empty() && !wrapped.empty()) {
            lines.emplace_back();
        }
        lines.insert(lines.end(), wrapped.begin(), wrapped.end());
    }
    return lines;
}

/// The story text is typed out line by line, and scrolls if the screen is too short for it.
void draw_story(support::Canvas& canvas, const Game& game, const support::Strings& strings,
                const KeyGuide& keys, const std::string& prompt) {
    const NextLevel next_level = game.next_level();
    const std::string stock = "story." + next_level.story;
    const std::string own = game.content().campaign.story(next_level.story);
    const auto lines = reflowed(
        canvas, own.empty()
                    ? keys.filled_in(strings.get(strings.has(stock) ? stock : next_level.story))
                    : own);
    const int count = static_cast<int>(lines.size());
    const int shown = std::min(count, canvas.rows() - 4);
    const double share = std::min(1.0 * game.progress().ticks_over / Game::telling_ticks, 1.0);
    const double told = count * share;
    const int top = std::max(static_cast<int>(std::ceil(told)) - shown, 0);

    const std::string title = next_level.next.empty() ? strings.get("ending.the_end") : "";
    const Rect inside = canvas.panel(story_width + 4, shown + 2, title, theme::border);
    for (int i = top; i < std::min(top + shown, count); ++i) {
        const auto width = static_cast<int>(std::clamp(told - i, 0.0, 1.0) * story_width);
        int x = inside.x + 2;
        for (const char32_t glyph : support::glyphs_of(lines[i])) {
            if (x < inside.x + 2 + width) {
                x = canvas.put(x, inside.y + 1 + i - top, glyph, on_panel(theme::text));
            }
        }
    }
    if (share == 1) {
        canvas.print_centered(inside, shown + 2, ' ' + prompt + ' ', on_panel(theme::amber));
    }
}

/// The picture is the view's to draw.
void draw_finale_caption(support::Canvas& canvas, const Game& game, const support::Strings& strings,
                         const std::string& prompt) {
    std::string caption = strings.get("ending.the_end");
    if (const ThingInfo* actor = cast_member(game)) {
        caption = support::upper_case(actor->name);
        std::ranges::replace(caption, '_', ' ');
        const auto& patched = game.content().rules.patched_texts;
        caption =
            patched.contains("cast." + actor->name) ? patched.at("cast." + actor->name) : caption;
    }
    canvas.print_centered({0, 0, canvas.columns(), canvas.rows()}, canvas.rows() - 1,
                          ' ' + caption + (prompt.empty() ? " " : " - " + prompt + ' '),
                          on_panel(theme::amber));
}

void draw_death(support::Canvas& canvas, const Game& game, const support::Strings& strings,
                const KeyGuide& keys) {
    const bool has_choice = game.offers_pistol_start();
    const Rect inside =
        canvas.panel(death_width, has_choice ? 4 : 3, strings.get("ending.dead"), theme::border);
    canvas.print_centered(
        inside, 1,
        strings.get(game.level().world().checkpoints > 0 ? "ending.checkpoint" : "ending.retry",
                    keys.first_for("use")),
        on_panel(theme::text));
    if (has_choice) {
        canvas.print_centered(inside, 2,
                              strings.get("ending.pistol_start", keys.first_for("weapon2")),
                              on_panel(theme::label));
    }
}

} // namespace

void draw_ending(support::Canvas& canvas, const Game& game, const Records& records,
                 const support::Strings& strings, const KeyGuide& keys) {
    if (game.phase() == Game::Phase::playing) {
        return;
    }
    const std::string key = keys.first_for("use");
    const std::string prompt = game.awaits_key() ? strings.get("ending.go_on", key) : "";
    if (game.phase() == Game::Phase::finished) {
        draw_intermission(canvas, game, records, strings, prompt);
    } else if (game.shows_finale()) {
        draw_finale_caption(canvas, game, strings, prompt);
    } else if (game.phase() == Game::Phase::story) {
        draw_story(canvas, game, strings, keys, prompt);
    } else if (game.phase() == Game::Phase::dead && game.awaits_key()) {
        draw_death(canvas, game, strings, keys);
    }
}

} // namespace doom
