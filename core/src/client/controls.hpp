// One person's keyboard: it names their keys, and knows by the best means at hand what is held.
//
// The means are the terminal's own key releases, then those of the desktop, and last a guess.
#pragma once

#include "config/config.hpp"
#include "input/keyboard.hpp"
#include "input/layouts.hpp"
#include "terminal/desktop_keys.hpp"

namespace agd {

class Controls {
public:
    Controls(const Actions& actions, const Config& config)
        : actions_(actions), config_(config), layouts_(actions), keyboard_(actions) {}

    /// Allows asking the X server of that name, once a key comes with no release.
    void allow_desktop(std::string display) { display_ = std::move(display); }

    /// Takes an event from the terminal, and returns it as US keys. Unless `in_play`, the keys are
    /// for a menu, and will not be held.
    std::vector<KeyEvent> handle(const KeyEvent& event, Clock::time_point now, bool in_play);

    /// The actions for the tick that runs now.
    Holds sample(Clock::time_point now);

    void release_all();

    Keyboard& keyboard() { return keyboard_; }

    /// Whether the player has held Ctrl in play.
    [[nodiscard]] bool has_used_ctrl() const { return has_used_ctrl_; }

private:
    bool leave_to_desktop(const KeyEvent& event, std::span<const KeyEvent> us_keys);
    void follow_desktop(Clock::time_point now);

    const Actions& actions_;
    const Config& config_;
    LayoutGuesser layouts_;
    Keyboard keyboard_;
    std::string display_;
    std::unique_ptr<DesktopKeys> desktop_;
    bool has_used_ctrl_ = false;
};

} // namespace agd
