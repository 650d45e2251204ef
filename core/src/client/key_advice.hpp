// What a player should know about their keyboard and terminal. Each is said once in a run.
#pragma once

#include "client/controls.hpp"
#include "client/notices.hpp"

namespace agd {

/// Set in the environment of a game that --window has started.
inline constexpr const char* own_window_variable = "AGDOOM_OWN_WINDOW";

class KeyAdvice {
public:
    KeyAdvice(const Actions& actions, const Config& config, Notices& notices)
        : actions_(actions), config_(config), notices_(notices) {}

    /// Call this once the game has dealt with a key from the terminal.
    void after_key(const KeyEvent& event);

    void after_tick(Controls& controls, Holds holds);

private:
    void show(const std::string& english, const std::string& korean);

    const Actions& actions_;
    const Config& config_;
    Notices& notices_;
    bool has_told_of_hangul_ = false;
    bool has_warned_of_ctrl_ = false;
    int ticks_guessed_ = 0;
};

} // namespace agd
