#include "client/ui/prompts.hpp"

#include "client/ui/theme.hpp"

namespace doom {
namespace {

constexpr int widest_prompt = 64;

/// The first level of a new game tells of these in turn, since Doom's maps never ask for them.
constexpr std::array opening_tips{"tip.jetpack", "tip.gravity", "tip.lock_on"};
constexpr int ticks_before_tips = 7 * ticks_a_second;
constexpr int ticks_between_tips = 12 * ticks_a_second;
constexpr int ticks_of_tip = 7 * ticks_a_second;

std::string prompt_here(const Viewer& viewer) {
    const World& world = viewer.world;
    const Sector& sector = world.map.sectors[viewer.get<Transform>().sector];
    const bool is_stale =
        (sector.prompt_until != no_event && world.events[sector.prompt_until].has_happened) ||
        (sector.prompt_in && sector.prompt_in != world.gravity_of(viewer.entity));
    return is_stale ? "" : sector.prompt;
}

std::string opening_tip(const Game& game) {
    const Tuning& tuning = game.content().rules.tuning;
    const std::array is_true{tuning.has_jetpack, tuning.has_gravity_switch, true};
    const long ticks = game.ticks() - ticks_before_tips;
    const bool shows = ticks >= 0 && ticks / ticks_between_tips < std::ssize(opening_tips) &&
                       ticks % ticks_between_tips < ticks_of_tip &&
                       game.content().map_catalog.in_wad(game.progress().source.level);
    return shows && is_true.at(ticks / ticks_between_tips)
               ? opening_tips.at(ticks / ticks_between_tips)
               : "";
}

} // namespace

void draw_prompt(support::Canvas& view, const Game& game, const Viewer& viewer,
                 const support::Strings& strings, const KeyGuide& keys) {
    const Message& announcement = viewer.get<Player>().announcement;
    const bool is_news = announcement.ticks_left > 0;
    const std::string own = is_news ? announcement.key : prompt_here(viewer);
    const support::Pen pen = theme::on_panel(is_news ? theme::yellow : theme::cyan);
    const std::string prompt = own.empty() ? opening_tip(game) : own;
    std::string text = strings.get(prompt, is_news ? announcement.fallback : "");
    if (!keys.has_releases() && strings.has(prompt + "_guessed")) {
        text += ' ' + strings.get(prompt + "_guessed");
    }
    const auto lines = view.wrap(keys.filled_in(text), std::min(view.columns() - 4, widest_prompt));
    int width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, view.width_of(line));
    }
    const support::Rect box{(view.columns() - width) / 2 - 1, view.rows() / 8 + 1, width + 2,
                            static_cast<int>(lines.size())};
    view.fill(box, ' ', pen);
    for (int row = 0; row < box.height; ++row) {
        view.print_centered(box, row, lines[row], pen);
    }
}

} // namespace doom
