#include "ui/scoreboard.hpp"

#include "ui/widgets.hpp"

namespace colosseum {
namespace {

constexpr int card_width = 32;
constexpr int deed_width = 8;
constexpr int lesson_count = 5;

struct Tag {
    std::string text;
    agd_color color;
};

std::vector<std::vector<Tag>> status_rows(const Localization& say, const support::Canvas& canvas,
                                          const Fighter& fighter) {
    std::vector<std::vector<Tag>> rows;
    int room = 0;
    for (const Status status : every<Status>) {
        if (fighter.has(status)) {
            const std::string text =
                fmt::format("{} {}", say.of("status", status), fighter.conditions[status].turns);
            if (canvas.width_of(text) > room) {
                rows.emplace_back();
                room = card_width - 2;
            }
            rows.back().push_back({text, theme::status[status]});
            room -= canvas.width_of(text) + 2;
        }
    }
    return rows;
}

Tag intent_of(const GameContext& context, const BattleState& shown) {
    if (!shown.intent) {
        return {"", theme::faint};
    }
    const Forecast plan = threat(context.tuning(), shown);
    if (!plan.allowed) {
        return {context.say(shown.enemy().has(Status::stun) ? "intent.stunned" : "intent.exposed"),
                theme::good};
    }
    if (shown.intent->deed == MoveType::defend) {
        return {
            context.say(shown.guard > 0 ? "intent.defend" : "intent.defend_failed", shown.guard),
            theme::steel};
    }
    return {context.say(shown.intent->risk == Risk::risky ? "intent.heavy" : "intent.attack",
                        plan.amount, plan.success),
            shown.intent->risk == Risk::risky ? theme::bad : theme::gold};
}

/// `corner` is the card's top left or, for one that `grows_up`, just below its bottom left.
void draw_card(const GameContext& context, support::Canvas& canvas, Point corner, bool grows_up,
               const Fighter& fighter, const Tag& name, const Tag& footer) {
    const auto statuses = status_rows(context.say, canvas, fighter);
    const int height = 3 + static_cast<int>(statuses.size());
    const Rect card{corner.x, corner.y - (grows_up ? height : 0), card_width, height};
    canvas.fill(card, ' ', {theme::text, theme::panel});
    Column column{canvas, inset(card, 1, 0)};

    const std::string armor = fighter.armor > 0 ? context.say("card.armor", fighter.armor) : "";
    Rect row = column.next();
    canvas.print(row.x, row.y, canvas.shortened(name.text, row.width - canvas.width_of(armor) - 1),
                 theme::ink(name.color));
    canvas.print(row.x + row.width - canvas.width_of(armor), row.y, armor,
                 theme::ink(theme::steel));

    const int full = fighter.stats[Stat::health];
    const std::string health = fmt::format("{:>8}", fmt::format(" {}/{}", fighter.health, full));
    row = column.next();
    row.width -= canvas.width_of(health);
    draw_bar(canvas, row, fighter.health, full,
             fighter.health * 3 > full ? theme::good : theme::bad);
    canvas.print(row.x + row.width, row.y, health, theme::ink(theme::text));

    row = column.next();
    canvas.print(row.x, row.y, canvas.shortened(footer.text, row.width), theme::ink(footer.color));
    for (const std::vector<Tag>& tags : statuses) {
        row = column.next();
        for (const Tag& tag : tags) {
            row.x = canvas.print(row.x, row.y, tag.text, theme::ink(tag.color)) + 2;
        }
    }
}

int bleeding_of(const Fighter& fighter) {
    return fighter.has(Status::bleed) ? fighter.conditions[Status::bleed].damage : 0;
}

/// Previews the rest of the round, given that the player's move deals `damage` or gains
/// `more_armor`.
Tag reply_to(const GameContext& context, const BattleState& shown, int damage, int more_armor) {
    if (damage + bleeding_of(shown.enemy()) >= shown.enemy().health) {
        return {context.say("preview.bleeds_out"), theme::good};
    }
    const int life = shown.player().health - bleeding_of(shown.player());
    if (life <= 0) {
        return {context.say("preview.you_bleed_out"), theme::bad};
    }
    BattleState braced = shown;
    braced.fighters[Side::player].armor += more_armor;
    const Forecast blow = threat(context.tuning(), braced);
    if (!blow.allowed || shown.intent.value_or(Move{}).deed != MoveType::attack) {
        return {context.say("preview.no_blow"), theme::label};
    }
    if (blow.damage() == 0) {
        return {context.say("preview.parry", blow.amount), theme::good};
    }
    const bool deadly = blow.damage() >= life;
    return {context.say(deadly ? "preview.deadly" : "preview.blow", blow.damage(), blow.success),
            deadly ? theme::bad : theme::label};
}

void draw_preview(const GameContext& context, Column& column, const BattleState& shown, Move move) {
    const Localization& say = context.say;
    const Forecast plan = forecast(context.tuning(), shown.player(), shown.enemy(), move);
    if (!plan.allowed) {
        column.write(
            say(shown.player().has(Status::stun) ? "preview.stunned" : "preview.forbidden"),
            theme::bad);
        return;
    }
    const bool attacks = move.deed == MoveType::attack;
    const bool kills = attacks && plan.damage() >= shown.enemy().health;
    if (attacks) {
        column.write(say(kills ? "preview.kill" : "preview.hit", plan.success, plan.damage(),
                         shown.enemy().health - plan.damage()),
                     kills ? theme::good : theme::text);
    } else {
        column.write(say("preview.guard", plan.success, plan.amount));
    }
    if (!kills) {
        const Tag reply = attacks ? reply_to(context, shown, plan.damage(), 0)
                                  : reply_to(context, shown, 0, plan.amount);
        column.write(reply.text, reply.color);
    }
    const std::string absorbed =
        plan.absorbed > 0 ? say("preview.absorbed", plan.absorbed) + ' ' : "";
    column.write(absorbed + (plan.dodge > 0 ? say("preview.dodge", plan.dodge) : ""), theme::faint);
}

} // namespace

void draw_cards(GameContext& context, const Page& arena, const BattleState& shown) {
    const Run& run = context.run();
    const ArenaLayout marks{arena.area};
    const Rect& area = arena.area;
    draw_card(context, arena.canvas,
              {area.x + marks.feet[Side::enemy].x - marks.reach - 2 - card_width,
               area.y + (marks.large ? 1 : 0)},
              false, shown.enemy(),
              {context.say.name(*run.enemy), run.enemy->elite ? theme::gold : theme::text},
              intent_of(context, shown));
    const Stats& stats = shown.player().stats;
    draw_card(context, arena.canvas,
              {area.x + marks.feet[Side::player].x + marks.reach + 3,
               area.y + area.height - (marks.large ? 1 : 0)},
              true, shown.player(), {context.say.name(run.hero->name), theme::text},
              {context.say("card.stats", stats[Stat::luck],
                           std::min(stats[Stat::dodge], context.tuning().most_dodge)),
               theme::faint});
}

void draw_choices(const GameContext& context, const Page& page, const BattleState& shown,
                  Move chosen) {
    support::Canvas& canvas = page.canvas;
    const Rect& area = page.area;
    const int width = (area.width - deed_width) / 3;
    int number = 0;
    for (const MoveType deed : every<MoveType>) {
        const int y = area.y + 1 + static_cast<int>(deed);
        canvas.print(area.x, y, context.say.of("deed", deed),
                     theme::ink(deed == MoveType::attack ? theme::gold : theme::steel));
        for (const Risk risk : every<Risk>) {
            const Rect cell{area.x + deed_width + static_cast<int>(risk) * width, y, width, 1};
            const Forecast plan =
                forecast(context.tuning(), shown.player(), shown.enemy(), {deed, risk});
            const std::string result = deed == MoveType::attack ? fmt::format("{}", plan.damage())
                                                                : fmt::format("+{}", plan.amount);
            const auto ink = [&](agd_color color) {
                return theme::ink(plan.allowed ? color : theme::faint);
            };
            const std::string key = context.say.key_for(fmt::format("choice{}", ++number));
            draw_row(canvas, {cell.x, y, width - 1, 1}, chosen == Move{deed, risk}, "",
                     theme::text);
            const int odds =
                canvas.print(cell.x + 1, y, canvas.shortened(key, 3) + ')', ink(theme::label));
            const int after =
                canvas.print(odds, y, fmt::format("{:3}% ", plan.success), ink(theme::risk[risk]));
            canvas.print(after, y, plan.allowed ? result : "--", ink(theme::text));
            canvas.print(cell.x + 3, area.y, context.say.of("risk", risk),
                         theme::ink(theme::risk[risk]));
        }
    }
    canvas.fill({area.x, area.y + 3, area.width, 1}, U'─', theme::ink(theme::rule));
    Column column{canvas, {area.x, area.y + 4, area.width, area.height - 4}};
    draw_preview(context, column, shown, chosen);
}

void draw_tutorial(GameContext& context, const Page& arena, const BattleState& shown) {
    if (context.run().stage != 1 || context.run().ascension > 0 || shown.round > lesson_count ||
        shown.is_over()) {
        return;
    }
    const ArenaLayout marks{arena.area};
    const int left = marks.feet[Side::player].x + marks.reach;
    const int width = std::min(marks.feet[Side::enemy].x - marks.reach - left, 44);
    const std::string lesson = context.say(fmt::format("lesson.{}", shown.round));
    const int height = static_cast<int>(arena.canvas.wrap(lesson, width - 2).size());
    const Rect note{arena.area.x + (arena.area.width - width) / 2,
                    arena.area.y + (arena.area.height - height) / 2, width, height};
    arena.canvas.fill(note, ' ', {theme::text, 0x183048});
    Column{arena.canvas, inset(note, 1, 0)}.write(lesson);
}

LogLine log_line_for(GameContext& context, const Event& event) {
    const Localization& say = context.say;
    const bool blocked = event.kind == Event::Kind::hit && event.amount == 0;
    const std::string key =
        fmt::format("log_{}.{}", name_of(event.side), blocked ? "blocked" : name_of(event.kind));
    const std::string thing =
        event.item != nullptr ? say.name(event.item->name) : say.of("status", event.status);
    const bool hurts = event.kind == Event::Kind::hit && event.side == Side::enemy;
    return {say(key, say.name(context.run().enemy->name), event.amount, thing),
            hurts ? theme::bad : (event.side == Side::player ? theme::text : theme::label)};
}

} // namespace colosseum
