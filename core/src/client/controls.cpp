#include "client/controls.hpp"

namespace agd {

std::vector<KeyEvent> Controls::handle(const KeyEvent& event, Clock::time_point now, bool in_play) {
    std::vector<KeyEvent> keys = layouts_.on_us_keyboard(event);
    const bool is_focus =
        event.kind == KeyEvent::Kind::focus_lost || event.kind == KeyEvent::Kind::focus_gained;
    if (desktop_ && is_focus) {
        desktop_->set_focus(event.kind == KeyEvent::Kind::focus_gained);
    }
    has_used_ctrl_ = has_used_ctrl_ || (in_play && (event.ctrl || event.key == "ctrl"));
    if (!in_play || !leave_to_desktop(event, keys)) {
        for (const KeyEvent& key : keys) {
            keyboard_.handle(key, now);
        }
    }
    if (!in_play) {
        release_all(); // The key that closes a menu must not also fire a shot.
    }
    return keys;
}

/// Returns whether the desktop will report the key's press and release.
bool Controls::leave_to_desktop(const KeyEvent& event, std::span<const KeyEvent> us_keys) {
    if (event.kind != KeyEvent::Kind::typed || us_keys.size() != 1 || display_.empty() ||
        !config_.flag("input.desktop_keys")) {
        return false;
    }
    if (!desktop_ && keyboard_.has_releases()) {
        return false; // The terminal has its own, and this is text from an input method.
    }
    if (!desktop_) {
        desktop_ = std::make_unique<DesktopKeys>(display_);
    }
    return desktop_->look_for(event, us_keys.front().key);
}

void Controls::follow_desktop(Clock::time_point now) {
    if (!config_.flag("input.desktop_keys")) {
        desktop_.reset();
        keyboard_.handle({.kind = KeyEvent::Kind::releases_lost}, now);
        return;
    }
    for (KeyEvent& key : desktop_->take_events(now)) {
        // A key acts by its place, unless nothing is there or the player has bound its character.
        if (actions_.on_key(key.key) != 0 && !actions_.is_chosen(key.shifted)) {
            key.shifted.clear();
        }
        has_used_ctrl_ = has_used_ctrl_ || key.ctrl;
        keyboard_.handle(key, now);
    }
}

Holds Controls::sample(Clock::time_point now) {
    if (desktop_) {
        follow_desktop(now);
    }
    Holds holds = keyboard_.sample(now);
    if ((holds.held & actions_.with_style(AGD_ACTION_TRAVEL)) != 0 &&
        config_.flag("input.always_run")) {
        holds.held ^= actions_.with_flag(AGD_ACTION_RUNS);
    }
    return holds;
}

void Controls::release_all() {
    keyboard_.release_all();
    if (desktop_) {
        desktop_->release_all();
    }
}

} // namespace agd
