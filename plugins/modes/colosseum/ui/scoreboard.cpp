#include "ui/scoreboard.hpp"

#include "ui/choices.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

constexpr int card_width = 32;
constexpr int lesson_count = 6;

std::vector<Tag> tags_of(const Localization& say, const BattleState& shown, Side side) {
    const Fighter& fighter = shown.fighters[side];
    std::vector<Tag> tags;
    for (const Status status : every<Status>) {
        if (fighter.has(status)) {
            tags.push_back(
                {fmt::format("{} {}", say.of("status", status), fighter.conditions[status].turns),
                 theme::status[status]});
        }
    }
    for (const Status status : every<Status>) {
        if (const int chance = fighter.afflictions[status].chance;
            side == Side::enemy && chance > 0 && !shown.is_over()) {
            tags.push_back({say("card.may", say.of("status", status), chance), theme::faint});
        }
    }
    if (side == Side::player && shown.focus > 0) {
        tags.push_back({say("card.focus", shown.focus), theme::good});
    }
    if (side == Side::player && fighter.fury > 0) {
        tags.push_back({say("card.fury", fighter.fury), theme::good});
    }
    return tags;
}

std::vector<std::vector<Tag>> in_rows(const support::Canvas& canvas, const std::vector<Tag>& tags) {
    std::vector<std::vector<Tag>> rows;
    int room = 0;
    for (const Tag& tag : tags) {
        if (canvas.width_of(tag.text) > room) {
            rows.emplace_back();
            room = card_width - 2;
        }
        rows.back().push_back(tag);
        room -= canvas.width_of(tag.text) + 2;
    }
    return rows;
}

Tag intent_of(const GameContext& context, const BattleState& shown) {
    if (shown.intent == nullptr) {
        return {"", theme::faint};
    }
    const Forecast plan = threat(context.tuning(), shown);
    if (!plan.allowed) {
        return {context.say(shown.enemy().has(Status::stun) ? "intent.stunned" : "intent.exposed"),
                theme::good};
    }
    const EnemyMove& move = *shown.intent;
    const std::string& name = context.say.name(move.name);
    if (is_disguised(context, shown)) { // The missing odds are its tell.
        return {context.say("intent.disguised", plan.amount), theme::gold};
    }
    if (move.trick != Trick::none) {
        return {context.say(fmt::format("intent.{}", name_of(move.trick)), name, plan.amount),
                theme::favor};
    }
    if (move.guards()) {
        return {
            context.say(shown.guard > 0 ? "intent.defend" : "intent.defend_failed", shown.guard),
            theme::steel};
    }
    const bool is_risky = move.move.risk == Risk::risky;
    const char* plain = is_risky ? "intent.heavy" : "intent.attack";
    return {
        context.say(move.hint.empty() ? plain : "intent.named", plan.amount, plan.success, name),
        is_risky ? theme::bad : theme::gold};
}

/// `corner` is the top left of the enemy's card, and just below the bottom left of the player's.
/// Returns the row under its footer, for the caller to fill.
Rect draw_card(const GameContext& context, support::Canvas& canvas, Point corner,
               const BattleState& shown, Side side, const Tag& name, const Tag& footer) {
    const Fighter& fighter = shown.fighters[side];
    const bool grows_up = side == Side::player;
    const auto statuses = in_rows(canvas, tags_of(context.say, shown, side));
    const int height = 4 + static_cast<int>(statuses.size());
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
    const Rect spare = column.next();
    for (const std::vector<Tag>& tags : statuses) {
        row = column.next();
        for (const Tag& tag : tags) {
            row.x = canvas.print(row.x, row.y, tag.text, theme::ink(tag.color)) + 2;
        }
    }
    return spare;
}

} // namespace

void draw_cards(GameContext& context, const Page& arena, const BattleState& shown) {
    const Run& run = context.run();
    const ArenaLayout marks{arena.area};
    const Rect& area = arena.area;
    const Rect ahead =
        draw_card(context, arena.canvas,
                  {area.x + marks.feet[Side::enemy].x - marks.reach - 2 - card_width,
                   area.y + (marks.large ? 1 : 0)},
                  shown, Side::enemy,
                  {context.say.name(*run.enemy), run.enemy->elite ? theme::gold : theme::text},
                  intent_of(context, shown));
    std::string steps =
        context.say("card.then", known_steps(context, *shown.pattern, shown.phase, shown.step));
    while (arena.canvas.width_of(steps) > ahead.width && steps.find(" > ") != std::string::npos) {
        steps.erase(steps.rfind(" > "));
    }
    if (!shown.is_over()) {
        arena.canvas.print(ahead.x, ahead.y, arena.canvas.shortened(steps, ahead.width),
                           theme::ink(theme::label));
    }

    const Stats& stats = shown.player().stats;
    const Rect crowd =
        draw_card(context, arena.canvas,
                  {area.x + marks.feet[Side::player].x + marks.reach + 3,
                   area.y + area.height - (marks.large ? 1 : 0)},
                  shown, Side::player, {context.say.name(run.hero->name), theme::text},
                  {context.say("card.stats", stats[Stat::luck],
                               std::min(stats[Stat::dodge], context.tuning().most_dodge) +
                                   shown.rule(Perk::Does::evade)),
                   theme::faint});
    const int most = context.tuning().most_favor;
    const std::string count = fmt::format("{:>8}", fmt::format("{}/{}", shown.favor, most));
    const int x =
        arena.canvas.print(crowd.x, crowd.y, context.say("card.favor"), theme::ink(theme::favor)) +
        1;
    const int end = crowd.x + crowd.width - arena.canvas.width_of(count);
    draw_bar(arena.canvas, {x, crowd.y, std::min(end - x, most), 1}, shown.favor, most,
             theme::favor);
    arena.canvas.print(end, crowd.y, count, theme::ink(theme::favor));
}

void draw_tip(GameContext& context, const Page& arena, const BattleState& shown) {
    const EnemyMove* move = shown.intent;
    if (move == nullptr) {
        return;
    }
    std::string lesson;
    if (context.run().stage == 1 && context.career.wins == 0 && shown.round <= lesson_count) {
        lesson = context.say(fmt::format("lesson.{}", shown.round), context.tuning().riposte);
    } else if (!move->hint.empty() && !context.career.knows(*move) &&
               !is_disguised(context, shown)) {
        lesson = context.say("bestiary.hint", context.say.name(move->name),
                             context.say.name(move->hint));
    } else {
        return;
    }
    const ArenaLayout marks{arena.area};
    const int left = marks.feet[Side::player].x + marks.reach;
    const int width = std::clamp(marks.feet[Side::enemy].x - marks.reach - left, 40, 48);

    const int height = static_cast<int>(arena.canvas.wrap(lesson, width - 2).size());
    const Rect note{arena.area.x + (arena.area.width - width) / 2,
                    arena.area.y + (arena.area.height - height) / 2, width, height};
    arena.canvas.fill(note, ' ', {theme::text, 0x183048});
    Column{arena.canvas, inset(note, 1, 0)}.write(lesson);
}

Tag log_line_for(GameContext& context, const Event& event) {
    const Localization& say = context.say;
    using enum Event::Kind;
    std::string_view what = name_of(event.kind);
    if (event.kind == hit && event.amount == 0) {
        what = "blocked";
    } else if (event.kind == feinted && event.amount == 0) {
        what = "caught_out";
    } else if (event.kind == struck && event.talent == nullptr) {
        what = "riposte";
    } else if ((event.kind == perk || event.kind == taunted) && event.amount > 0) {
        what = "healed";
    }
    std::string thing = say.of("status", event.status);
    if (event.item != nullptr || event.talent != nullptr) {
        thing = say.name(event.item != nullptr ? event.item->name : event.talent->name);
    }
    const bool hurts = (event.kind == hit && event.side == Side::enemy) || event.kind == enraged;
    const agd_color usual = event.side == Side::player ? theme::text : theme::label;
    return {say(fmt::format("log_{}.{}", name_of(event.side), what),
                say.name(context.run().enemy->name), event.amount, thing),
            hurts ? theme::bad : (event.talent != nullptr ? theme::favor : usual)};
}

} // namespace colosseum
