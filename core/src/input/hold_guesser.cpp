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

// After another key interrupts its repeats, a TRAVEL action stays sure for as long as that key may
// take to start repeating. It is then unsure, and ends in time for a running player to slide to a
// halt within a second and a half.
constexpr auto sure_travel_after_other_keys = longest_silence;
constexpr auto travel_after_other_keys = 1000ms;

} // namespace

HoldGuesser::HoldGuesser(const Actions& actions)
    : actions_(actions),
      travel_(actions.with_style(AGD_ACTION_TRAVEL)),
      modifiers_(actions.with_style(AGD_ACTION_MODIFIER)),
      triggers_(actions.with_style(AGD_ACTION_TRIGGER)),
      guesses_(actions.all().size()) {}

ActionSet HoldGuesser::typed(const std::string& key, ActionSet actions, Clock::time_point now) {
    const Keystroke stroke = timing_.note(key, now);
    // A key such as Space looks the same with Shift, so only a TRAVEL key clears the modifiers.
    held_modifiers_ = (actions & modifiers_) | ((actions & travel_) != 0 ? 0 : held_modifiers_);
    silence_others(actions, stroke, now);
    ActionSet pressed = 0;
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        if ((actions & action_bit(i) & ~modifiers_) != 0 && !cancel_opposite(i, now)) {
            start(i, stroke, now);
            pressed |= stroke == Keystroke::repeat ? 0 : action_bit(i);
        }
    }
    // A TRAVEL key's second keystroke is not a press: a press is sure for one tick, which would be
    // a lurch in the middle of a slow, unsure step.
    return defer_triggers(stroke == Keystroke::second ? pressed & ~travel_ : pressed, stroke, now);
}

/// Updates the other held actions, whose keys stop repeating now even if they are still down.
void HoldGuesser::silence_others(ActionSet actions, Keystroke stroke, Clock::time_point now) {
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        Guess& guess = guesses_[i];
        if ((actions & action_bit(i)) != 0 || now >= guess.until) {
            continue;
        }
        const bool was_repeating = std::exchange(guess.repeating, false);
        if ((travel_ & action_bit(i)) == 0) {
            guess.until = guess.sure_until;
        } else if ((actions & travel_) == 0 || was_repeating) {
            // One TRAVEL key extends another only once, or a sidestep would become an endless veer.
            const bool sure = now < guess.sure_until || stroke == Keystroke::repeat;
            guess.until = now + travel_after_other_keys;
            guess.sure_until = sure ? now + sure_travel_after_other_keys : now;
        }
    }
}

/// Releases the action's opposite. If that is a TRAVEL action being held, the press only stops all
/// travel, and this returns true.
bool HoldGuesser::cancel_opposite(std::size_t index, Clock::time_point now) {
    const agd_action& action = actions_.all()[index];
    const ActionSet opposite = action.opposite != nullptr ? actions_.named(action.opposite) : 0;
    const bool stops = action.style == AGD_ACTION_TRAVEL && opposite != 0 &&
                       now < guesses_[std::countr_zero(opposite)].until;
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        if (((opposite | (stops ? travel_ : 0)) & action_bit(i)) != 0) {
            guesses_[i] = {};
        }
    }
    return stops;
}

void HoldGuesser::start(std::size_t index, Keystroke stroke, Clock::time_point now) {
    Guess& guess = guesses_[index];
    guess.repeating = stroke == Keystroke::repeat;
    const Clock::time_point due = now + timing_.beat();
    switch (actions_.all()[index].style) {
    case AGD_ACTION_TRAVEL: {
        const bool sure = guess.repeating || now < guess.sure_until;
        guess.until = guess.repeating ? due + usual_slack : now + timing_.silence();
        guess.sure_until = sure ? guess.until : now;
        break;
    }
    case AGD_ACTION_AIM:
        guess.until = guess.repeating ? due + unsure_aim_slack : now + timing_.silence();
        guess.sure_until = guess.repeating ? due + aim_slack : now;
        break;
    case AGD_ACTION_HOLD:
        guess.until = std::max(now + hold_burst, guess.repeating ? due + usual_slack : now);
        guess.sure_until = guess.until;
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
