#include "ui/battle_view.hpp"

#include "rules/inventory.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

constexpr std::size_t longest_log = 16;

// Under the arena, the choices are on the left and the log is on the right.
constexpr int panel_rows = 8;
constexpr int least_choices_width = 49;
constexpr int roomy_height = 30; // from this height on, a blank row goes above the panel

} // namespace

BattleView::BattleView(GameContext& context)
    : context_(context), battle_(start_battle(context.tuning(), context.run())), shown_(battle_) {
    log_.push_back({context.say(context.run().enemy->elite ? "log.elite" : "log.enters",
                                context.say.name(*context.run().enemy)),
                    theme::gold});
    context.career.met.insert(context.run().enemy->id); // A run from release 1.0 has not noted it.
    show({}); // A resumed fight may be partly played, or already won.
}

bool BattleView::is_animating() const {
    return is_playing() || !playback_.impacts().empty();
}

bool BattleView::is_modal() const {
    return is_playing() || (battle_.is_over() && !dismissed_);
}

void BattleView::press(Key key) {
    if (is_playing()) {
        show(playback_.skip());
    } else if (battle_.is_over()) {
        dismissed_ = key == Key::confirm;
        if (dismissed_ && battle_.player().health <= 0) {
            context_.destination = Destination::defeat;
        }
    } else if (const std::optional<int> choice = choice_of(key)) {
        cursor_ = {*choice};
        choose(cursor_);
    } else if (key == Key::confirm) {
        choose(cursor_);
    } else {
        constexpr int rows = 3;
        cursor_ = {
            stepped(cursor_.index / Choice::across, rows, key, Key::up, Key::down) *
                Choice::across +
            stepped(cursor_.index % Choice::across, Choice::across, key, Key::left, Key::right)};
    }
}

void BattleView::choose(Choice choice) {
    const bool is_stunned = battle_.player().has(Status::stun);
    if (!choice.is_skill()) {
        if (!is_stunned && !forecast(context_.tuning(), battle_, choice.move()).allowed) {
            return context_.toast(context_.say("preview.forbidden"));
        }
        play({choice.move()});
    } else if (battle_.can_use_skill(choice.skill())) {
        play({.move = {}, .skill = choice.skill()});
        cursor_ = {};
    } else if (choice.skill() >= battle_.build->skills.size()) {
        context_.toast(context_.say("preview.no_skill"));
    } else if (is_stunned || (battle_.skills_used >> choice.skill() & 1U) != 0) {
        context_.toast(context_.say(is_stunned ? "preview.stunned" : "preview.in_use"));
    } else {
        context_.toast(context_.say.of("refusal", Refusal::no_favor));
    }
}

void BattleView::use(std::size_t in_bag) {
    play({{}, take_from_bag(context_.run(), in_bag).kind});
}

void BattleView::play(const Step& step) {
    chosen_in_ = shown_;
    playback_.add(take_step(context_.tuning(), context_.run(), battle_, step),
                  context_.host->option_number(context_.host, "enemy_animation") != 0);
    if (step.item == nullptr && !step.skill) {
        context_.learn(chosen_in_);
    }
    // Save before the animation, so that closing the terminal cannot undo the move.
    if (battle_.player().health <= 0) {
        context_.end_run(PastRun::Outcome::fell);
    } else {
        context_.save_run();
    }
}

void BattleView::tick() {
    const bool was_playing = is_playing();
    const Events landed = playback_.tick();
    if (was_playing) {
        show(landed);
    }
}

void BattleView::show(const Events& landed) {
    for (const Event& event : landed) {
        shown_ = event.after;
        log_.push_back(log_line_for(context_, event));
    }
    if (!landed.empty()) {
        context_.sounds.play(landed.back()); // Only the last, or a skip would play all at once.
    }
    log_.erase(log_.begin(),
               log_.end() - static_cast<std::ptrdiff_t>(std::min(log_.size(), longest_log)));
    context_.run().health = shown_.player().health;
    context_.run().favor = shown_.favor;
    if (is_playing()) {
        return;
    }
    if (battle_.is_over()) {
        context_.sounds.play(battle_.player().health > 0 ? "victory" : "defeat");
    }
    if (battle_.is_between_rounds()) {
        begin_round(context_.tuning(), battle_);
    } else if (battle_.is_over() && battle_.player().health > 0) {
        win_battle(context_.content, context_.run(), battle_);
        context_.save_progress();
    }
    shown_ = battle_;
}

std::string BattleView::hint() const {
    if (is_playing()) {
        return context_.say("hint.skip");
    }
    return context_.say(battle_.is_over() ? "hint.go_on" : "hint.battle");
}

void BattleView::draw(const Page& page) const {
    const Rect& area = page.area;
    const int arena_rows = area.height - panel_rows - (area.height >= roomy_height ? 1 : 0);
    const Page arena = page.part({area.x, area.y, area.width, arena_rows});
    draw_arena(context_, arena, shown_, playback_);
    if (!is_playing()) {
        draw_tip(context_, arena, shown_);
    }
    draw_cards(context_, arena, shown_);
    draw_floaters(context_, arena, playback_);

    const int top = area.y + area.height - panel_rows;
    const int divide = std::max(least_choices_width, area.width / 2 + 2);
    const Page choices = page.part({area.x + 1, top, divide - 2, panel_rows});
    if (!is_playing() && battle_.is_over()) {
        draw_outcome(choices);
    } else {
        // While a round plays, the odds stay as they were when the choice was made.
        draw_choices(context_, choices, is_playing() ? chosen_in_ : shown_, cursor_);
    }
    page.canvas.fill({area.x + divide, top, 1, panel_rows}, U'│', theme::ink(theme::rule));
    draw_log(page.part({area.x + divide + 2, top, area.width - divide - 2, panel_rows}));
}

void BattleView::draw_outcome(const Page& page) const {
    const bool won = battle_.player().health > 0;
    Column column{page.canvas, inset(page.area, 0, 1)};
    column.write_centered(context_.say(won ? "outcome.won" : "outcome.lost"),
                          won ? theme::gold : theme::bad);
    column.skip();
    if (won) {
        const Run& run = context_.run();
        column.write_centered(context_.say("outcome.purse", purse_of(context_.tuning(), run.stage),
                                           std::max(run.health - battle_.player().health, 0)));
        if (run.enemy->elite) {
            column.write_centered(context_.say("outcome.elite", context_.tuning().elite_health),
                                  theme::good);
        }
    }
}

/// The newest line is at the bottom.
void BattleView::draw_log(const Page& page) const {
    int y = page.area.y + page.area.height;
    for (auto entry = log_.rbegin(); entry != log_.rend() && y > page.area.y; ++entry) {
        const std::vector<std::string> lines = page.canvas.wrap(entry->text, page.area.width);
        for (auto line = lines.rbegin(); line != lines.rend() && y > page.area.y; ++line) {
            page.canvas.print(page.area.x, --y, *line, theme::ink(entry->color));
        }
    }
}

} // namespace colosseum
