#include "input/hold_guesser.hpp"

#include <algorithm>
#include <bit>

namespace agd {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_repeat_delay = 700ms; // X's default is 660 ms, and others are shorter
constexpr auto shortest_repeat_delay = 180ms;
constexpr auto delay_margin = 50ms;
constexpr auto repeat_gap = 100ms; // bytes this close together come from a held key
constexpr auto aim_burst = 85ms;
constexpr auto hold_burst = 140ms;
constexpr auto travel_after_other_keys = 1000ms;

} // namespace

HoldGuesser::HoldGuesser(const Actions& actions)
    : actions_(actions),
      travel_(actions.with_style(AGD_ACTION_TRAVEL)),
      modifiers_(actions.with_style(AGD_ACTION_MODIFIER)),
      guesses_(actions.all().size()),
      repeat_delay_(longest_repeat_delay) {}

ActionSet HoldGuesser::typed(ActionSet actions, Clock::time_point now) {
    if ((actions & travel_) != 0) {
        held_modifiers_ = actions & modifiers_;
    } else {
        keep_travelling(now);
    }
    ActionSet pressed = 0;
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        if ((actions & action_bit(i) & ~modifiers_) == 0) {
            continue;
        }
        Guess& guess = guesses_[i];
        const Clock::duration gap = now - guess.last_typed;
        const bool repeating = gap <= repeat_gap;
        learn_delay(guess, gap);
        guess.last_typed = now;
        guess.last_gap = gap;
        if (!cancel_opposite(i, now)) {
            start(i, repeating, now);
            pressed |= repeating ? 0 : action_bit(i);
        }
    }
    return pressed;
}

/// The long gap just before a stream of repeats is the keyboard's delay.
void HoldGuesser::learn_delay(const Guess& guess, Clock::duration gap) {
    if (gap <= repeat_gap && guess.last_gap >= shortest_repeat_delay &&
        guess.last_gap <= longest_repeat_delay) {
        repeat_delay_ = guess.last_gap + delay_margin;
    }
}

void HoldGuesser::start(std::size_t index, bool repeating, Clock::time_point now) {
    Guess& guess = guesses_[index];
    switch (actions_.all()[index].style) {
    case AGD_ACTION_TRAVEL:
        // Until it repeats, a press may be a tap or a hold. Moving gently suits both.
        guess.may_be_a_tap = !repeating && now >= guess.until;
        guess.until = now + (repeating ? repeat_gap : repeat_delay_);
        break;
    case AGD_ACTION_AIM:
        guess.until = now + aim_burst;
        break;
    case AGD_ACTION_HOLD:
        guess.until = now + hold_burst;
        break;
    default:
        break;
    }
}

/// Another key has silenced the travel keys' repeats, but they are most likely still down.
void HoldGuesser::keep_travelling(Clock::time_point now) {
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        if ((travel_ & action_bit(i)) != 0 && now < guesses_[i].until) {
            guesses_[i].until = now + travel_after_other_keys;
        }
    }
}

/// Returns true if the press did its whole job by stopping travel the other way.
bool HoldGuesser::cancel_opposite(std::size_t index, Clock::time_point now) {
    const agd_action& action = actions_.all()[index];
    const ActionSet opposite = action.opposite != nullptr ? actions_.named(action.opposite) : 0;
    if (opposite == 0) {
        return false;
    }
    Guess& other = guesses_[std::countr_zero(opposite)];
    const bool was_held = now < other.until;
    other.until = {};
    return was_held && action.style == AGD_ACTION_TRAVEL;
}

ActionSet HoldGuesser::sample(Clock::time_point now) {
    ++ticks_;
    ActionSet held = 0;
    bool travelling = false;
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        Guess& guess = guesses_[i];
        if (now >= guess.until) {
            continue;
        }
        travelling = travelling || (travel_ & action_bit(i)) != 0;
        const Clock::duration age = now - guess.last_typed;
        const bool gentle = guess.may_be_a_tap && age > repeat_gap && age < repeat_delay_;
        held |= gentle && ticks_ % 2 == 0 ? 0 : action_bit(i);
    }
    return travelling ? held | held_modifiers_ : held;
}

void HoldGuesser::release_all() {
    for (Guess& guess : guesses_) {
        guess.until = {};
    }
}

} // namespace agd
