// Guesses which actions are held, in a terminal that reports no key releases.
//
// There, a held key sends one byte, then nothing for the keyboard's repeat delay, then a steady
// stream; and the stream stops for good as soon as another key is pressed.
#pragma once

#include "input/actions.hpp"

#include <chrono>

namespace agd {

using Clock = std::chrono::steady_clock;

class HoldGuesser {
public:
    explicit HoldGuesser(const Actions& actions);

    /// A key bound to these actions was typed. Returns those for which it is a new press.
    ActionSet typed(ActionSet actions, Clock::time_point now);

    /// The actions to hold for the tick that runs now. Call it once a tick.
    ActionSet sample(Clock::time_point now);

    void release_all();

private:
    struct Guess {
        Clock::time_point last_typed;
        Clock::time_point until;
        Clock::duration last_gap{};
        bool may_be_a_tap = false;
    };

    void learn_delay(const Guess& guess, Clock::duration gap);
    void start(std::size_t index, bool repeating, Clock::time_point now);
    void keep_travelling(Clock::time_point now);
    [[nodiscard]] bool cancel_opposite(std::size_t index, Clock::time_point now);

    const Actions& actions_;
    ActionSet travel_;
    ActionSet modifiers_;
    std::vector<Guess> guesses_;
    ActionSet held_modifiers_ = 0;
    Clock::duration repeat_delay_;
    unsigned ticks_ = 0;
};

} // namespace agd
