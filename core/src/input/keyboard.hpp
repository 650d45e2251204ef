// Turns key events into the set of actions that are held in each tick.
#pragma once

#include "input/hold_guesser.hpp"
#include "input/key_event.hpp"

#include <deque>

namespace agd {

class Keyboard {
public:
    explicit Keyboard(const Actions& actions);

    void handle(const KeyEvent& event, Clock::time_point now);

    /// The actions for the tick that runs now. Every press shows in at least one tick.
    ActionSet sample(Clock::time_point now);

    void release_all();

    /// The actions on the event's own key, leaving aside any on Shift, Ctrl or Alt.
    [[nodiscard]] ActionSet actions_of(const KeyEvent& event) const;

    /// Some terminals claim to report releases and do not, so this waits to see one.
    [[nodiscard]] bool has_releases() const { return has_releases_; }

private:
    void press(ActionSet actions);
    void guess(const KeyEvent& event, Clock::time_point now);

    const Actions& actions_;
    ActionSet triggers_;
    ActionSet commands_;
    HoldGuesser guesser_;
    bool has_releases_ = false;
    std::map<std::string, ActionSet> down_;
    ActionSet pressed_since_sample_ = 0;
    std::deque<ActionSet> waiting_triggers_;
    ActionSet last_triggers_ = 0;
};

} // namespace agd
