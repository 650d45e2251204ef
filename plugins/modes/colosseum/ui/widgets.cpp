#include "ui/widgets.hpp"

#include "rules/items.hpp"

namespace colosseum {
namespace {

using theme::ink;

void describe_consumable(const Localization& say, Column& column, const ItemKind& kind) {
    for (const auto& [key, amount] : {std::pair{"effect.heals", kind.heals},
                                      {"effect.armor", kind.armor},
                                      {"effect.damage", kind.damage},
                                      {"effect.cures", int{kind.cures}}}) {
        if (amount > 0) {
            column.write(say(key, amount), theme::good);
        }
    }
}

void compare_stats(const Localization& say, Column& column, const Stats& stats,
                   const Stats& rival) {
    for (const Stat stat : every<Stat>) {
        const int change = stats[stat] - rival[stat];
        if (stats[stat] == 0 && change == 0) {
            continue;
        }
        const std::string difference =
            change == 0 ? "" : fmt::format("{}{:+}", change > 0 ? "▲" : "▼", change);
        const agd_color color = change == 0 ? theme::text : (change > 0 ? theme::good : theme::bad);
        column.write_pair(say.of("stat", stat), fmt::format("{:3} {:>5}", stats[stat], difference),
                          color);
    }
}

} // namespace

Rect inset(const Rect& area, int across, int down) {
    return {area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down};
}

Rect draw_box(support::Canvas& canvas, const Rect& area, agd_color border, agd_color paper) {
    canvas.box(area, U"─│┌┐└┘", {border, paper});
    return inset(area, 2, 1);
}

void draw_backdrop(GameContext& context, const Page& page, Scene scene) {
    const Rect& area = page.area;
    context.backdrop(scene, area.width, 2 * area.height)
        .show(page.canvas, area.x, area.y, page.ascii);
}

Rect draw_setting(GameContext& context, const Page& page, Scene scene) {
    constexpr int subject_width = 30;
    const Rect& area = page.area;
    draw_backdrop(context, page, scene);
    const int width = std::min(area.width - subject_width, 60);
    const int height = std::min(area.height, 25);
    return {area.x + subject_width + (area.width - subject_width - width) / 2,
            area.y + (area.height - height) / 2, width, height};
}

void draw_bar(support::Canvas& canvas, const Rect& row, int value, int most, agd_color color) {
    const int full = std::clamp((value * row.width + most - 1) / std::max(most, 1), 0, row.width);
    canvas.fill(row, U'─', ink(theme::rule));
    canvas.fill({row.x, row.y, full, 1}, U'■', ink(color));
}

void draw_row(support::Canvas& canvas, const Rect& row, bool chosen, std::string_view label,
              agd_color color, std::string_view value, agd_color value_color) {
    if (chosen) {
        canvas.fill(row, ' ', {theme::text, theme::chosen});
        canvas.put(row.x, row.y, '>', ink(theme::gold));
    }
    const int value_width = canvas.width_of(value);
    canvas.print(row.x + 2, row.y, canvas.shortened(label, row.width - 4 - value_width),
                 ink(color));
    canvas.print(row.x + row.width - 1 - value_width, row.y, value, ink(value_color));
}

Rect Column::next() {
    const int row = row_++;
    return {area_.x, row < area_.height ? area_.y + row : -1, area_.width, 1};
}

void Column::write(std::string_view text, agd_color color) {
    for (const std::string& line : canvas_.wrap(text, area_.width)) {
        canvas_.print(area_.x, next().y, line, ink(color));
    }
}

void Column::write_centered(std::string_view text, agd_color color) {
    for (const std::string& line : canvas_.wrap(text, area_.width)) {
        canvas_.print_centered(next(), 0, line, ink(color));
    }
}

void Column::write_pair(std::string_view label, std::string_view value, agd_color color) {
    const Rect row = next();
    canvas_.print(row.x, row.y, label, ink(theme::label));
    canvas_.print(row.x + row.width - canvas_.width_of(value), row.y, value, ink(color));
}

void describe_item(GameContext& context, Column& column, const Item& item, bool is_worn) {
    const Localization& say = context.say;
    column.write(say.name(item), theme::rarity[item.rarity()]);
    column.write(say("item.kind", say.of("rarity", item.rarity()), say.of("slot", item.slot())),
                 theme::faint);

    const std::optional<Item> rival = is_worn ? item : context.run().worn[item.slot()];
    describe_consumable(say, column, *item.kind);
    compare_stats(say, column, stats_of(item), rival ? stats_of(*rival) : Stats{});
    const Afflictions afflictions = afflictions_of(item);
    const Afflictions rivals = rival ? afflictions_of(*rival) : Afflictions{};
    for (const Status status : every<Status>) {
        if (afflictions[status].chance > 0) {
            column.write(say.describe(status, afflictions[status]), theme::status[status]);
        } else if (rivals[status].chance > 0) {
            column.write(say("item.loses", say.of("status", status)), theme::bad);
        }
    }
    if (rival && !is_worn) {
        column.write(say("item.instead", say.name(*rival)), theme::faint);
    }
}

void describe_talent(const GameContext& context, Column& column, const Talent& talent) {
    const Localization& say = context.say;
    column.write(say.name(talent.name), talent.is_skill() ? theme::favor : theme::gold);
    column.write(say(talent.is_skill() ? "talent.skill" : "talent.relic", talent.cost),
                 theme::faint);
    column.skip();
    column.write(say.name(talent.text));
}

std::string known_steps(const GameContext& context, const Pattern& pattern, int phase, int first) {
    const std::vector<Pattern::Step>& steps = pattern.phases.at(phase).steps;
    std::string text;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const char* gap = i > 0 ? " > " : "";
        for (const auto [move, weight] : steps[(first + i) % steps.size()]) {
            text += std::exchange(gap, "/");
            text +=
                context.career.knows(pattern, phase, *move) ? context.say.name(move->name) : "?";
        }
    }
    return text;
}

} // namespace colosseum
