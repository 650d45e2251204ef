#include "ui/arena.hpp"

#include "ui/effects.hpp"
#include "ui/looks.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

using Kind = Event::Kind;

constexpr int dash_ticks = 4;
constexpr int follow_through_ticks = 4;
constexpr int flinch_ticks = 9;

struct Stance {
    Pose pose = Pose::ready;
    Point at;
    agd_color tint = 0;
    int tint_amount = 0;
};

Point between(Point from, Point to, int part, int whole) {
    return {from.x + (to.x - from.x) * part / whole, from.y + (to.y - from.y) * part / whole};
}

/// The attack animation: the figure winds up, dashes across, strikes and walks back.
void lunge(Stance& stance, const Act& act, const ArenaLayout& marks) {
    const Side side = act.event.side;
    const Point home = stance.at;
    const Point foe = marks.feet[other(side)];
    const int short_by = marks.reach * (act.event.kind == Kind::miss ? 5 : 3) / 2;
    const Point goal{foe.x - facing_of(side) * short_by, foe.y};
    const int dashing = act.age - (act.impact - dash_ticks);
    const int returning = act.age - act.impact - follow_through_ticks;
    if (dashing <= 0) {
        stance.pose = Pose::windup;
        stance.at.x -= facing_of(side) * act.age / 3;
    } else if (returning < 0) {
        const int part = std::min(dashing, dash_ticks);
        stance.pose = part + 1 < dash_ticks ? Pose::windup : Pose::strike;
        stance.at = between(home, goal, part * part, dash_ticks * dash_ticks);
    } else {
        stance.at =
            between(goal, home, returning + 1, act.length - act.impact - follow_through_ticks);
    }
}

void react(Stance& stance, Side side, const Impact& impact) {
    const Event& event = impact.event;
    const int left = flinch_ticks - impact.age;
    if (left <= 0 || side != subject_of(event)) {
        return;
    }
    const auto flash = [&](agd_color color) {
        stance.tint = color;
        stance.tint_amount = 200 * left / flinch_ticks;
    };
    if (event.kind == Kind::dodged) {
        stance.pose = Pose::dodge;
        stance.at.x -= facing_of(side) * std::min(left, 6);
    } else if ((event.kind == Kind::hit && event.amount > 0) || event.kind == Kind::bled ||
               event.kind == Kind::struck) {
        stance.pose = Pose::hurt;
        stance.at.x -= facing_of(side) * left / (event.risk == Risk::risky ? 2 : 4);
        flash(impact.age < 2 && event.kind == Kind::hit ? 0xFFFFFF : 0xFF2010);
    } else if (event.kind == Kind::guard_failed || event.kind == Kind::interrupted) {
        stance.pose = Pose::hurt;
    } else if (event.kind == Kind::enraged || event.kind == Kind::taunted) {
        stance.pose = Pose::cheer;
        flash(0xFF2010);
    } else if (event.kind == Kind::feinted) {
        stance.pose = Pose::strike;
        stance.at.x += facing_of(side) * left;
    } else if (event.kind == Kind::afflicted) {
        flash(theme::status[event.status]);
    } else if (event.kind == Kind::guard || event.kind == Kind::hit ||
               event.kind == Kind::parried) {
        stance.pose = Pose::guard;
        flash(theme::steel);
    }
}

Stance stance_of(Side side, const ArenaLayout& marks, const BattleState& shown,
                 const Playback& playback) {
    const Fighter& fighter = shown.fighters[side];
    const Act* act = playback.act();
    Stance stance{.at = marks.feet[side]};
    if (fighter.has(Status::stun)) {
        stance.pose = Pose::hurt;
    } else if (fighter.armor > 0 && side == Side::player) {
        stance.pose = Pose::guard;
    } else if (side == Side::enemy && shown.intent != nullptr) {
        constexpr EnumArray<Trick, Pose> poses{
            {Pose::ready, Pose::windup, Pose::ready, Pose::guard, Pose::cheer}};
        stance.pose = poses[shown.intent->trick];
    }
    for (const Impact& impact : playback.impacts()) {
        react(stance, side, impact);
    }
    if (act != nullptr && act->lunges && act->event.side == side) {
        lunge(stance, *act, marks);
    }
    const bool has_fallen =
        act == nullptr || (act->event.kind == Kind::fell && act->age >= act->impact);
    if (shown.is_over() && has_fallen) {
        stance = {fighter.health > 0 ? Pose::cheer : Pose::fallen, marks.feet[side]};
    }
    return stance;
}

Pixmap shaken(const Pixmap& still, Point shake) {
    Pixmap moved = still;
    for (int y = 0; y < still.height() && (shake.x != 0 || shake.y != 0); ++y) {
        for (int x = 0; x < still.width(); ++x) {
            moved.set(x, y,
                      still.at(std::clamp(x - shake.x, 0, still.width() - 1),
                               std::clamp(y - shake.y, 0, still.height() - 1)));
        }
    }
    return moved;
}

} // namespace

ArenaLayout::ArenaLayout(const Rect& area)
    : large(suits_large_figures(area.width, 2 * area.height)),
      height(large ? large_figure_height : small_figure_height),
      reach(height / 2 + 1) {
    feet[Side::player] = {reach + area.width / 20, 2 * area.height - 2};
    feet[Side::enemy] = {area.width - 1 - feet[Side::player].x,
                         std::max(2 * area.height * 7 / 10, height + 1)};
}

void draw_arena(GameContext& context, const Page& page, const BattleState& shown,
                const Playback& playback) {
    const Run& run = context.run();
    const ArenaLayout marks{page.area};
    const bool calm = context.host->option_number(context.host, "video.flashes") == 0;
    const Point shake = calm ? Point{} : shake_of(playback);
    Pixmap picture = shaken(context.backdrop(arena_of(context.tuning(), run.stage), page.area.width,
                                             2 * page.area.height),
                            shake);

    // Whoever is acting is drawn last, and so in front.
    const Side actor = playback.act() != nullptr ? playback.act()->event.side : Side::player;
    for (const Side side : {other(actor), actor}) {
        const Stance stance = stance_of(side, marks, shown, playback);
        context.figures.draw(
            picture, side == Side::player ? outfit_of(run) : outfit_of(run.enemy->appearance),
            stance.pose,
            {stance.at.x + shake.x, stance.at.y + shake.y, side == Side::enemy, marks.large,
             stance.tint, calm ? 0 : stance.tint_amount});
    }
    for (const Impact& impact : playback.impacts()) {
        paint_effect(picture, marks, impact, page.ascii);
    }
    picture.show(page.canvas, page.area.x, page.area.y, page.ascii);
}

void draw_floaters(const GameContext& context, const Page& page, const Playback& playback) {
    const ArenaLayout marks{page.area};
    for (const Impact& impact : playback.impacts()) {
        const Floater floater = floater_of(context.say, impact.event, page.ascii);
        const Point from = marks.chest(subject_of(impact.event));
        const int width = page.canvas.width_of(floater.text) + 2;
        const int row = from.y / 2 + (is_heavy(impact.event) ? 3 : 0) - rise_of(marks, impact) / 2;
        if (!floater.text.empty()) {
            page.canvas.print(page.area.x + std::clamp(from.x - width / 2, 0,
                                                       std::max(page.area.width - width, 0)),
                              page.area.y + std::max(row, 0), ' ' + floater.text + ' ',
                              {floater.color, 0x100808});
        }
    }
}

} // namespace colosseum
