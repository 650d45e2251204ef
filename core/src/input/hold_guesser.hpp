// Infers from key repeat which actions are held, in a terminal that reports no key releases.
//
// Only the last key to go down repeats, so an earlier one falls silent whether or not it is still
// held. For a TRAVEL or SUSTAINED action, these rules fill that silence:
//
// - If its key was seen to repeat, it was surely held, and the action latches on.
// - If not, it may have been a tap, and the action lasts only as long as the later key does.
//   But players steer as soon as they set off, so an AIM key always latches SUSTAINED travel.
// - A second direction joins one whose key is still live, and the two stop together. It ends one
//   that is only latched.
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
        Clock::time_point until;          ///< the action is held
        Clock::time_point down_until;     ///< its key may be down, even if the action has paused
        Clock::time_point joinable_until; ///< a new direction joins it, rather than ends it
        bool has_repeated = false;        ///< or is taken to be held for another reason
    };

    /// What is known of the key that has just been typed.
    struct Stroke {
        Keystroke kind;
        Clock::time_point now;
        Clock::time_point down_until;
        bool travels;
        bool steers;
        bool resumes; ///< it is a new press of a direction that is still held
    };

    void interrupt(std::size_t index, const Stroke& stroke);
    static void interrupt_travel(Guess& guess, const Stroke& stroke);
    [[nodiscard]] bool cancel_opposite(std::size_t index, Clock::time_point now);
    void start(std::size_t index, const Stroke& stroke);
    ActionSet defer_triggers(ActionSet pressed, Keystroke stroke, Clock::time_point now);

    const Actions& actions_;
    ActionSet travel_;
    ActionSet aim_;
    ActionSet modifiers_;
    ActionSet triggers_;
    ActionSet sustained_;
    RepeatTiming timing_;
    std::vector<Guess> guesses_;
    ActionSet held_modifiers_ = 0;
    ActionSet doubted_triggers_ = 0;
    Clock::time_point doubted_until_;
};

} // namespace agd
