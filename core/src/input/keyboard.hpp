// Turns key events into the set of actions that are held in each tick.
#pragma once

#include "input/hold_guesser.hpp"

#include <deque>
#include <optional>

namespace agd {

class Keyboard {
public:
    explicit Keyboard(const Actions& actions);

    void handle(const KeyEvent& event, Clock::time_point now);

    /// The actions for the tick that runs now. Every press shows in at least one tick.
    Holds sample(Clock::time_point now);

    void release_all();

    /// Ends the holds that are only inferred.
    void drop_guesses() { guesser_.release_all(); }

    /// The actions on the event's own key, leaving aside any on Shift, Ctrl or Alt.
    [[nodiscard]] ActionSet actions_of(const KeyEvent& event) const;

    /// Whether key releases have proved to work. Some terminals claim to report them and do not.
    [[nodiscard]] bool has_releases() const { return has_releases_; }

private:
    void go_down(const KeyEvent& event, Clock::time_point now);
    void go_up(const KeyEvent& event);
    void press(ActionSet actions);
    [[nodiscard]] ActionSet on_modifiers(const KeyEvent& event) const;
    [[nodiscard]] bool trusts_presses(Clock::time_point now) const;

    const Actions& actions_;
    ActionSet triggers_;
    ActionSet commands_;
    HoldGuesser guesser_;
    bool has_releases_ = false;

    /// Until this time, keys count as held without proof that releases work, so that the very first
    /// keys are exact too. The trust ends for good after a silence longer than any key repeat
    /// delay.
    std::optional<Clock::time_point> trusted_until_;

    std::map<std::pair<std::string, bool>, ActionSet> down_; ///< by name and twin

    /// The actions on Shift, Ctrl and Alt, from the latest key's modifier flags. The modifier's own
    /// press may have been missed, in a menu or another window.
    ActionSet flagged_ = 0;

    ActionSet pressed_since_sample_ = 0;
    std::deque<ActionSet> waiting_triggers_;
    ActionSet last_triggers_ = 0;
};

} // namespace agd
