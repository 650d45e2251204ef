#include "input/keyboard.hpp"

#include <utility>

namespace agd {
namespace {

constexpr std::size_t most_waiting_triggers = 8;

bool is_modifier(const KeyEvent& event) {
    return event.key == "shift" || event.key == "ctrl" || event.key == "alt";
}

bool has_own_flag(const KeyEvent& event) {
    return (event.key == "shift" && event.shift) || (event.key == "ctrl" && event.ctrl) ||
           (event.key == "alt" && event.alt);
}

} // namespace

Keyboard::Keyboard(const Actions& actions)
    : actions_(actions),
      triggers_(actions.with_style(AGD_ACTION_TRIGGER)),
      commands_(actions.with_style(AGD_ACTION_COMMAND)),
      guesser_(actions) {}

ActionSet Keyboard::actions_of(const KeyEvent& event) const {
    const ActionSet on_key = actions_.on_key(event.key) | actions_.on_key(event.also);
    const ActionSet on_symbol = actions_.on_key(event.shifted);
    // On a Russian keyboard, Shift and 7 make "?", but a player who is running means the 7.
    const bool plays = (on_key & ~commands_) != 0 && (on_symbol & ~commands_) == 0;
    return on_symbol != 0 && (!plays || event.kind == KeyEvent::Kind::typed) ? on_symbol : on_key;
}

ActionSet Keyboard::on_modifiers(const KeyEvent& event) const {
    return (event.shift ? actions_.on_key("shift") : 0) |
           (event.ctrl ? actions_.on_key("ctrl") : 0) | (event.alt ? actions_.on_key("alt") : 0);
}

bool Keyboard::trusts_presses(Clock::time_point now) const {
    return has_releases_ || (trusted_until_ && now < *trusted_until_);
}

void Keyboard::handle(const KeyEvent& event, Clock::time_point now) {
    switch (event.kind) {
    case KeyEvent::Kind::typed:
        press(guesser_.typed(event.key, actions_of(event) | on_modifiers(event), now));
        break;
    case KeyEvent::Kind::pressed:
    case KeyEvent::Kind::repeated:
        go_down(event, now);
        break;
    case KeyEvent::Kind::released:
        go_up(event);
        break;
    case KeyEvent::Kind::confirmed:
        has_releases_ = true;
        guesser_.release_all();
        down_.emplace(std::pair{event.key, event.twin}, actions_of(event));
        break;
    case KeyEvent::Kind::releases_lost:
        has_releases_ = false;
        trusted_until_ = now;
        down_.clear();
        break;
    case KeyEvent::Kind::focus_lost:
        release_all();
        break;
    case KeyEvent::Kind::focus_gained:
        break;
    }
}

void Keyboard::go_down(const KeyEvent& event, Clock::time_point now) {
    const ActionSet actions = actions_of(event);
    const bool was_up = down_.emplace(std::pair{event.key, event.twin}, actions).second;
    const bool repeated = event.kind == KeyEvent::Kind::repeated;
    if (is_modifier(event)) {
        has_releases_ = true; // A terminal that reports modifier keys also reports releases.
    } else {
        flagged_ = on_modifiers(event);
    }
    if (!trusted_until_ || (now < *trusted_until_ && (was_up || repeated))) {
        trusted_until_ = now + longest_silence;
    }
    const bool trusted = trusts_presses(now);
    if (trusted && was_up && !repeated) {
        press(actions);
    }
    if (!has_releases_) {
        const ActionSet dealt_with = repeated || (trusted && was_up) ? triggers_ : 0;
        press(guesser_.typed(event.key, (actions | on_modifiers(event)) & ~dealt_with, now));
    }
}

void Keyboard::go_up(const KeyEvent& event) {
    has_releases_ = true;
    guesser_.release_all();
    down_.erase({event.key, event.twin});
    if (is_modifier(event)) {
        flagged_ = 0;
        if (!has_own_flag(event)) { // With both Shifts down, Windows reports only one release.
            down_.erase({event.key, !event.twin});
        }
    }
}

void Keyboard::press(ActionSet actions) {
    pressed_since_sample_ |= actions;
    if ((actions & triggers_) != 0 && waiting_triggers_.size() < most_waiting_triggers) {
        waiting_triggers_.push_back(actions & triggers_);
    }
}

Holds Keyboard::sample(Clock::time_point now) {
    press(guesser_.late_presses(now));
    ActionSet sure = 0;
    if (trusts_presses(now)) {
        for (const auto& [key, actions] : down_) {
            sure |= actions;
        }
        sure |= (sure & ~commands_) != 0 ? flagged_ : 0;
    }
    sure |= std::exchange(pressed_since_sample_, 0);

    // Two presses of one trigger need a tick between them, or the game sees one long press.
    ActionSet triggers = 0;
    if (!waiting_triggers_.empty() && (waiting_triggers_.front() & last_triggers_) == 0) {
        triggers = waiting_triggers_.front();
        waiting_triggers_.pop_front();
    }
    last_triggers_ = triggers;

    const Holds guessed = guesser_.sample(now);
    return {((sure | guessed.held) & ~(triggers_ | commands_)) | triggers, guessed.unsure & ~sure};
}

void Keyboard::release_all() {
    guesser_.release_all();
    down_.clear();
    flagged_ = 0;
    pressed_since_sample_ = 0;
    waiting_triggers_.clear();
}

} // namespace agd
