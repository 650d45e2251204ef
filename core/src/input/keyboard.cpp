#include "input/keyboard.hpp"

namespace agd {
namespace {

constexpr std::size_t most_waiting_triggers = 8;

} // namespace

Keyboard::Keyboard(const Actions& actions)
    : actions_(actions),
      triggers_(actions.with_style(AGD_ACTION_TRIGGER)),
      commands_(actions.with_style(AGD_ACTION_COMMAND)),
      guesser_(actions) {}

ActionSet Keyboard::actions_of(const KeyEvent& event) const {
    const ActionSet on_symbol = actions_.on_key(event.shifted);
    return on_symbol != 0 ? on_symbol : actions_.on_key(event.key);
}

void Keyboard::handle(const KeyEvent& event, Clock::time_point now) {
    switch (event.kind) {
    case KeyEvent::Kind::typed:
        guess(event, now);
        break;
    case KeyEvent::Kind::pressed:
    case KeyEvent::Kind::repeated: {
        // win32-input-mode sends a repeat as another press.
        const bool was_up = down_.emplace(event.key, actions_of(event)).second;
        if (!has_releases_) {
            guess(event, now);
        } else if (was_up && event.kind == KeyEvent::Kind::pressed) {
            press(actions_of(event));
        }
        break;
    }
    case KeyEvent::Kind::released:
        has_releases_ = true;
        guesser_.release_all();
        down_.erase(event.key);
        break;
    case KeyEvent::Kind::focus_lost:
        release_all();
        break;
    }
}

void Keyboard::guess(const KeyEvent& event, Clock::time_point now) {
    const ActionSet on_modifiers = (event.shift ? actions_.on_key("shift") : 0) |
                                   (event.ctrl ? actions_.on_key("ctrl") : 0) |
                                   (event.alt ? actions_.on_key("alt") : 0);
    const ActionSet fresh = guesser_.typed(actions_of(event) | on_modifiers, now);
    press(event.kind == KeyEvent::Kind::repeated ? 0 : fresh);
}

void Keyboard::press(ActionSet actions) {
    pressed_since_sample_ |= actions;
    if ((actions & triggers_) != 0 && waiting_triggers_.size() < most_waiting_triggers) {
        waiting_triggers_.push_back(actions & triggers_);
    }
}

ActionSet Keyboard::sample(Clock::time_point now) {
    ActionSet held = pressed_since_sample_ | guesser_.sample(now);
    pressed_since_sample_ = 0;
    if (has_releases_) {
        for (const auto& [key, actions] : down_) {
            held |= actions;
        }
    }
    // Two presses of one trigger need a tick between them, or the game sees one long press.
    ActionSet triggers = 0;
    if (!waiting_triggers_.empty() && (waiting_triggers_.front() & last_triggers_) == 0) {
        triggers = waiting_triggers_.front();
        waiting_triggers_.pop_front();
    }
    last_triggers_ = triggers;
    return (held & ~(triggers_ | commands_)) | triggers;
}

void Keyboard::release_all() {
    guesser_.release_all();
    down_.clear();
    pressed_since_sample_ = 0;
    waiting_triggers_.clear();
}

} // namespace agd
