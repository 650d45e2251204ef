#include "input/hold_guesser.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace agd {
namespace {

using namespace std::chrono_literals;

// How late a key repeat may be before the key counts as released. AIM actions get little slack,
// since all of it becomes overshoot when the key goes up.
constexpr auto aim_slack = 20ms;
constexpr auto unsure_aim_slack = 90ms;
constexpr auto usual_slack = 60ms;

constexpr auto hold_burst = 140ms;

/// A reversal is sure for this long: enough to reach full speed, yet short enough for a tap.
constexpr auto reversal_burst = 250ms;

constexpr auto for_ever = Clock::time_point::max();

} // namespace

HoldGuesser::HoldGuesser(const Actions& actions)
    : actions_(actions),
      travel_(actions.with_style(AGD_ACTION_TRAVEL)),
      aim_(actions.with_style(AGD_ACTION_AIM)),
      modifiers_(actions.with_style(AGD_ACTION_MODIFIER)),
      triggers_(actions.with_style(AGD_ACTION_TRIGGER)),
      sustained_(actions.with_flag(AGD_ACTION_SUSTAINED)),
      guesses_(actions.all().size()) {}

ActionSet HoldGuesser::typed(const std::string& key, ActionSet actions, Clock::time_point now) {
    const Keystroke kind = timing_.note(key, now);
    const Stroke stroke{
        .kind = kind,
        .now = now,
        .down_until =
            now + (kind == Keystroke::repeat ? timing_.beat() + usual_slack : timing_.silence()),
        .travels = (actions & travel_) != 0,
        .steers = (actions & aim_) != 0,
        .resumes = kind == Keystroke::first && (actions & travel_ & sample(now).held) != 0,
    };
    // A key such as Space looks the same with Shift, so only a TRAVEL key clears the modifiers.
    held_modifiers_ = (actions & modifiers_) | (stroke.travels ? 0 : held_modifiers_);
    ActionSet pressed = 0;
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        if ((actions & action_bit(i) & ~modifiers_) != 0 && !cancel_opposite(i, now)) {
            start(i, stroke);
            pressed |= kind == Keystroke::repeat ? 0 : action_bit(i);
        }
    }
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        if ((actions & action_bit(i)) == 0 && now < guesses_[i].down_until) {
            interrupt(i, stroke);
        }
    }
    // A TRAVEL key's second keystroke is not a press: a press is sure for one tick, which would be
    // a lurch in the middle of a slow, unsure step.
    return defer_triggers(kind == Keystroke::second ? pressed & ~travel_ : pressed, kind, now);
}

/// Updates an action whose key may still be down, but has stopped repeating for another's sake.
void HoldGuesser::interrupt(std::size_t index, const Stroke& stroke) {
    Guess& guess = guesses_[index];
    if ((travel_ & action_bit(index)) != 0) {
        guess.has_repeated |= stroke.steers && (sustained_ & action_bit(index)) != 0;
        interrupt_travel(guess, stroke);
    } else if ((sustained_ & action_bit(index)) != 0) {
        guess.down_until = guess.has_repeated ? for_ever : stroke.down_until;
        // Two taps in a row, such as a shot and a small turn, are most likely just that.
        if (guess.has_repeated || stroke.travels || stroke.kind == Keystroke::repeat) {
            guess.until = guess.down_until;
        }
    } else {
        guess.until = guess.down_until = guess.sure_until;
    }
}

void HoldGuesser::interrupt_travel(Guess& guess, const Stroke& stroke) {
    // A tap between two presses of one direction was a sidestep, and not the start of a diagonal.
    const bool was_sidestep = stroke.resumes && !guess.has_repeated;
    if (was_sidestep || (stroke.travels && stroke.now >= guess.joinable_until)) {
        guess = {};
        return;
    }
    const bool repeats = stroke.kind == Keystroke::repeat;
    const bool latches = guess.has_repeated && !(stroke.travels && repeats);
    const bool sure = guess.has_repeated || repeats || stroke.now < guess.sure_until;
    guess.until = guess.down_until = latches ? for_ever : stroke.down_until;
    guess.sure_until = sure ? guess.until : stroke.now;
    guess.joinable_until = stroke.travels ? stroke.down_until : stroke.now;
}

/// Releases the action's opposite. Returns true if the press does no more than that, as when it
/// stops a walk.
bool HoldGuesser::cancel_opposite(std::size_t index, Clock::time_point now) {
    const agd_action& action = actions_.all()[index];
    const ActionSet opposite = action.opposite != nullptr ? actions_.named(action.opposite) : 0;
    if (opposite == 0) {
        return false;
    }
    const Guess cancelled = std::exchange(guesses_[std::countr_zero(opposite)], {});
    if (action.style != AGD_ACTION_TRAVEL || now >= cancelled.until) {
        return false;
    }
    if ((action.flags & AGD_ACTION_REVERSES) != 0) {
        guesses_[index].sure_until = now < cancelled.sure_until ? now + reversal_burst : now;
        return false;
    }
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        if ((travel_ & action_bit(i)) != 0) {
            guesses_[i] = {};
        }
    }
    return true;
}

void HoldGuesser::start(std::size_t index, const Stroke& stroke) {
    Guess& guess = guesses_[index];
    const Clock::time_point now = stroke.now;
    const Clock::time_point due = now + timing_.beat();
    const bool repeats = stroke.kind == Keystroke::repeat;
    const bool was_held = now < guess.until && guess.has_repeated;
    guess.has_repeated = repeats;
    guess.down_until = stroke.down_until;
    switch (actions_.all()[index].style) {
    case AGD_ACTION_TRAVEL:
        // Pressing a latched key again must not slow the player down.
        guess.has_repeated = repeats || was_held;
        guess.until = guess.joinable_until = stroke.down_until;
        guess.sure_until =
            guess.has_repeated ? guess.until : std::min(guess.sure_until, guess.until);
        break;
    case AGD_ACTION_AIM:
        guess.until = guess.down_until = repeats ? due + unsure_aim_slack : stroke.down_until;
        guess.sure_until = repeats ? due + aim_slack : now;
        break;
    case AGD_ACTION_HOLD:
        guess.until = guess.sure_until =
            std::max(now + hold_burst, repeats ? stroke.down_until : now);
        break;
    default:
        break;
    }
}

/// Holds back a trigger's second keystroke until it is clear whether key repeats follow. It may be
/// a second press, or a first repeat, which would shut the door that the key has just opened.
ActionSet HoldGuesser::defer_triggers(ActionSet pressed, Keystroke stroke, Clock::time_point now) {
    const ActionSet earlier = std::exchange(doubted_triggers_, 0);
    if (stroke == Keystroke::second) {
        doubted_triggers_ = pressed & triggers_;
        doubted_until_ = now + timing_.beat() + usual_slack;
    }
    return (pressed & ~doubted_triggers_) | (stroke == Keystroke::repeat ? 0 : earlier);
}

ActionSet HoldGuesser::late_presses(Clock::time_point now) {
    return now >= doubted_until_ ? std::exchange(doubted_triggers_, 0) : 0;
}

Holds HoldGuesser::sample(Clock::time_point now) const {
    Holds holds;
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        if (now < guesses_[i].until) {
            holds.held |= action_bit(i);
            holds.unsure |= now < guesses_[i].sure_until ? 0 : action_bit(i);
        }
    }
    holds.held |= (holds.held & travel_) != 0 ? held_modifiers_ : 0;
    return holds;
}

void HoldGuesser::release_all() {
    std::ranges::fill(guesses_, Guess{});
    doubted_triggers_ = 0;
}

} // namespace agd
