#include "ui/choices.hpp"

#include "ui/widgets.hpp"

namespace colosseum {
namespace {

constexpr int deed_width = 8;

int bleeding_of(const Fighter& fighter) {
    return fighter.has(Status::bleed) ? fighter.conditions[Status::bleed].damage : 0;
}

/// The enemy's blow if the move works, as far as the player can tell. Not `allowed` if none comes.
Forecast blow_after(const GameContext& context, BattleState shown, Move move,
                    const Forecast& plan) {
    shown.fighters[Side::player].armor += move.deed == MoveType::defend ? plan.amount : 0;
    Forecast blow = threat(context.tuning(), shown);
    blow.allowed = blow.allowed && (draws_blow(shown, move) || is_disguised(context, shown));
    return blow;
}

/// What the move does about an intent that is no blow.
Tag answer_to_trick(const Localization& say, Trick trick, Move move, const Forecast& plan) {
    const bool attacks = move.deed == MoveType::attack;
    const bool wounds = attacks && plan.damage() > 0;
    const auto verdict = [&](bool answers) {
        return Tag{
            say(fmt::format("preview.{}_{}", name_of(trick), answers ? "answered" : "stands")),
            answers ? theme::good : theme::bad};
    };
    switch (trick) {
    case Trick::wind_up:
        return verdict(wounds && move.risk == Risk::risky);
    case Trick::feint:
        return verdict(attacks);
    case Trick::taunt:
        return verdict(wounds);
    default:
        return {say("preview.no_blow"), theme::label};
    }
}

/// Previews the rest of the round, given that the move works.
Tag reply_to(const GameContext& context, const BattleState& shown, Move move,
             const Forecast& plan) {
    const int damage = move.deed == MoveType::attack ? plan.damage() : 0;
    if (damage + bleeding_of(shown.enemy()) >= shown.enemy().health) {
        return {context.say("preview.bleeds_out"), theme::good};
    }
    const int life = shown.player().health - bleeding_of(shown.player());
    if (life <= 0) {
        return {context.say("preview.you_bleed_out"), theme::bad};
    }
    const Forecast blow = blow_after(context, shown, move, plan);
    if (!blow.allowed) {
        const bool acts = threat(context.tuning(), shown).allowed;
        return answer_to_trick(context.say, acts ? shown.intent->trick : Trick::none, move, plan);
    }
    if (blow.parried) {
        return {context.say("preview.parries", blow.amount,
                            percent_of(blow.amount, context.tuning().riposte)),
                theme::good};
    }
    const bool deadly = blow.damage() >= life;
    const std::string odds = is_disguised(context, shown)
                                 ? "?"
                                 : std::to_string(percent_of(blow.success, 100 - blow.dodge));
    return {context.say(deadly ? "preview.deadly" : "preview.blow", blow.damage(), odds),
            deadly ? theme::bad : theme::label};
}

void preview_move(const GameContext& context, Column& column, const BattleState& shown, Move move) {
    const Localization& say = context.say;
    const Forecast plan = forecast(context.tuning(), shown, move);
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
        const Tag reply = reply_to(context, shown, move, plan);
        column.write(reply.text, reply.color);
    }
    const std::string absorbed =
        plan.absorbed > 0 ? say("preview.absorbed", plan.absorbed) + ' ' : "";
    column.write(absorbed + (plan.dodge > 0 ? say("preview.dodge", plan.dodge) : ""), theme::faint);
}

void preview_skill(const GameContext& context, Column& column, const BattleState& shown,
                   std::size_t slot) {
    if (slot >= shown.build->skills.size()) {
        column.write(context.say("preview.no_skill"), theme::faint);
        return;
    }
    const Talent& skill = *shown.build->skills[slot];
    column.write(context.say.name(skill.text));
    column.write(context.say("preview.skill", skill.cost),
                 skill.cost <= shown.favor ? theme::favor : theme::faint);
}

/// A move that would win the fight, or parry, is marked.
void draw_move(const GameContext& context, support::Canvas& canvas, const Rect& cell,
               const BattleState& shown, Move move) {
    const Forecast plan = forecast(context.tuning(), shown, move);
    const Forecast blow = blow_after(context, shown, move, plan);
    const bool attacks = move.deed == MoveType::attack;
    const bool is_marked =
        attacks ? plan.damage() >= shown.enemy().health : blow.allowed && blow.parried;
    const std::string result = fmt::format(
        "{}{}{}", attacks ? "" : "+", attacks ? plan.damage() : plan.amount, is_marked ? "!" : "");
    const auto ink = [&](agd_color color) {
        return theme::ink(plan.allowed ? color : theme::faint);
    };
    const int after = canvas.print(cell.x, cell.y, fmt::format("{:3}% ", plan.success),
                                   ink(theme::risk[move.risk]));
    canvas.print(after, cell.y, plan.allowed ? result : "--",
                 ink(is_marked ? theme::good : theme::text));
}

void draw_skill(const GameContext& context, support::Canvas& canvas, const Rect& cell,
                const BattleState& shown, std::size_t slot) {
    if (slot >= shown.build->skills.size()) {
        canvas.print(cell.x + 1, cell.y, "-", theme::ink(theme::faint));
        return;
    }
    const Talent& skill = *shown.build->skills[slot];
    const bool is_on = (shown.skills_used >> slot & 1U) != 0;
    const bool is_ready = shown.can_use_skill(slot);
    const int after =
        canvas.print(cell.x, cell.y, canvas.shortened(context.say.name(skill.name), cell.width - 2),
                     theme::ink(is_on ? theme::good : (is_ready ? theme::text : theme::faint)));
    canvas.print(after + 1, cell.y, is_on ? "*" : std::to_string(skill.cost),
                 theme::ink(is_ready || is_on ? theme::favor : theme::faint));
}

} // namespace

bool is_disguised(const GameContext& context, const BattleState& shown) {
    return shown.intent != nullptr && shown.intent->trick == Trick::feint &&
           !context.career.knows(*shown.pattern, shown.phase, *shown.intent);
}

void draw_choices(const GameContext& context, const Page& page, const BattleState& shown,
                  Choice chosen) {
    support::Canvas& canvas = page.canvas;
    const Rect& area = page.area;
    const int width = (area.width - deed_width) / Choice::across;
    for (const Risk risk : every<Risk>) {
        canvas.print(area.x + deed_width + static_cast<int>(risk) * width + 3, area.y,
                     context.say.of("risk", risk), theme::ink(theme::risk[risk]));
    }
    int y = area.y;
    for (const auto& [key, color] : {std::pair{"deed.attack", theme::gold},
                                     {"deed.defend", theme::steel},
                                     {"deed.skill", theme::favor}}) {
        canvas.print(area.x, ++y, context.say(key), theme::ink(color));
    }
    for (Choice choice{0}; choice.index < Choice::moves + most_skills; ++choice.index) {
        const Rect cell{area.x + deed_width + choice.index % Choice::across * width,
                        area.y + 1 + choice.index / Choice::across, width - 1, 1};
        const std::string key = context.say.key_for(fmt::format("choice{}", choice.index + 1));
        draw_row(canvas, cell, choice.index == chosen.index, "", theme::text);
        const int x = canvas.print(cell.x + 1, cell.y, canvas.shortened(key, 3) + ')',
                                   theme::ink(theme::label));
        const Rect rest{x, cell.y, cell.x + cell.width - x, 1};
        if (choice.is_skill()) {
            draw_skill(context, canvas, rest, shown, choice.skill());
        } else {
            draw_move(context, canvas, rest, shown, choice.move());
        }
    }
    canvas.fill({area.x, area.y + 4, area.width, 1}, U'─', theme::ink(theme::rule));
    Column column{canvas, {area.x, area.y + 5, area.width, area.height - 5}};
    if (chosen.is_skill()) {
        preview_skill(context, column, shown, chosen.skill());
    } else {
        preview_move(context, column, shown, chosen.move());
    }
}

} // namespace colosseum
