// Infers from key repeat which actions are held, in a terminal that reports no key releases.
#pragma once

#include "input/actions.hpp"
#include "input/repeat_timing.hpp"

namespace agd {

class HoldGuesser {
public:
    explicit HoldGuesser(const Actions& actions);

    /// A key bound to these actions was typed. Returns those for which it counts as a press.
    ActionSet typed(const std::string& key, ActionSet actions, Clock::time_point now);

    /// The triggers whose keystroke might have been a first key repeat, and has proved to be a
    /// press since no more repeats followed.
    ActionSet late_presses(Clock::time_point now);

    [[nodiscard]] Holds sample(Clock::time_point now) const;

    void release_all();

private:
    struct Guess {
        Clock::time_point sure_until;
        Clock::time_point until;
        bool repeating = false;
    };

    void silence_others(ActionSet actions, Keystroke stroke, Clock::time_point now);
    [[nodiscard]] bool cancel_opposite(std::size_t index, Clock::time_point now);
    void start(std::size_t index, Keystroke stroke, Clock::time_point now);
    ActionSet defer_triggers(ActionSet pressed, Keystroke stroke, Clock::time_point now);

    const Actions& actions_;
    ActionSet travel_;
    ActionSet modifiers_;
    ActionSet triggers_;
    RepeatTiming timing_;
    std::vector<Guess> guesses_;
    ActionSet held_modifiers_ = 0;
    ActionSet doubted_triggers_ = 0;
    Clock::time_point doubted_until_;
};

} // namespace agd
