// Key releases from a local X server, for a terminal that reports none.
//
// A thread of its own talks to the server, so a slow or hung one never holds up the game.
#pragma once

#include "input/release_tracker.hpp"

#include <memory>
#include <thread>

namespace agd {

/// DISPLAY, or "" unless it names a server on this machine. Asking one over ssh would cost a round
/// trip for each look at the keyboard.
std::string local_display();

class DesktopKeys {
public:
    /// Starts to connect. If that fails, no key is ever confirmed.
    explicit DesktopKeys(const std::string& display);
    ~DesktopKeys();
    DesktopKeys(const DesktopKeys&) = delete;
    DesktopKeys& operator=(const DesktopKeys&) = delete;

    /// Has the server asked about a key that the terminal has sent. Returns true if the key will
    /// come back from `take_events`, and false if the caller must act on it as it is.
    bool look_for(const KeyEvent& typed, const std::string& us_key);

    /// What has happened since the last call; see ReleaseTracker. Call it at each tick.
    std::vector<KeyEvent> take_events(Clock::time_point now);

    /// Forgets what is down, and looks at no key until the next tick in which we have the focus.
    void release_all();
    void set_focus(bool focused);

private:
    struct Shared;

    static void serve(const std::shared_ptr<Shared>& shared, const std::string& display);
    static void watch(Shared& shared, const std::string& display);

    std::shared_ptr<Shared> shared_;
    std::thread thread_;
    bool is_trusted_ = false;
    bool has_focus_ = true;
};

} // namespace agd
