#include "input/release_tracker.hpp"

#include "input/key_names.hpp"

#include <algorithm>
#include <utility>

namespace agd {
namespace {

constexpr int most_misses = 3;

/// How long after a key's release its last repeats may still be on their way through the terminal.
constexpr std::chrono::milliseconds repeats_in_transit{150};

constexpr std::size_t first_keycode = 8; // X adds this to an evdev code

std::optional<std::string> place_of(const DesktopState& state, std::size_t keycode) {
    return state.has_pc_keycodes ? us_key_at(keycode - first_keycode) : std::nullopt;
}

/// The keys that are down and could have typed this. The keymap names only Latin characters, so the
/// key's likely place counts too.
std::vector<std::size_t> candidates_for(const TypedKey& key, const DesktopState& state) {
    std::vector<std::size_t> keycodes;
    for (auto [named, end] = state.keys_named.equal_range(key.event.key); named != end; ++named) {
        keycodes.push_back(named->second);
    }
    const bool is_named = !keycodes.empty();
    for (std::size_t code = first_keycode; !is_named && code < DesktopState::key_count; ++code) {
        if (place_of(state, code) == key.us_key) {
            keycodes.push_back(code);
        }
    }
    std::erase_if(keycodes, [&](std::size_t code) { return !state.down[code]; });
    return keycodes;
}

} // namespace

std::vector<KeyEvent> ReleaseTracker::update(std::span<const TypedKey> typed,
                                             const DesktopState& state, Clock::time_point now) {
    note_releases(state, now);
    for (const TypedKey& key : typed) {
        note_typed(key, state, now);
    }
    note_modifiers(state);
    return std::exchange(events_, {});
}

void ReleaseTracker::emit(KeyEvent event, KeyEvent::Kind kind) {
    event.kind = kind;
    events_.push_back(std::move(event));
}

void ReleaseTracker::note_typed(const TypedKey& key, const DesktopState& state,
                                Clock::time_point now) {
    const std::vector<std::size_t> keycodes = candidates_for(key, state);
    if (keycodes.empty()) {
        note_unconfirmed(key, now);
        return;
    }
    misses_ = 0;
    our_window_ = state.focused_window;
    const auto fresh =
        std::ranges::find_if(keycodes, [&](std::size_t code) { return !down_.contains(code); });
    if (fresh == keycodes.end()) {
        down_.at(keycodes.front()).has_repeated = true;
        return;
    }
    // Shift and Ctrl are left out, since they come as keys of their own.
    KeyEvent event{.key = place_of(state, *fresh).value_or(key.event.key),
                   .shifted = key.event.key,
                   .alt = key.event.alt};
    event.twin = std::ranges::any_of(
        down_, [&](const auto& other) { return other.second.event.key == event.key; });
    down_[*fresh] = {event};
    emit(event, key.was_guessed ? KeyEvent::Kind::confirmed : KeyEvent::Kind::pressed);
}

/// The key was up again before it could be looked for, or else this is not the player's desktop.
void ReleaseTracker::note_unconfirmed(const TypedKey& key, Clock::time_point now) {
    if (key.was_guessed || (key.event.key == last_repeating_ && now < last_repeating_until_)) {
        return;
    }
    const KeyEvent event{.key = key.us_key, .shifted = key.event.key};
    if (is_trusted() && ++misses_ < most_misses) {
        emit(event, KeyEvent::Kind::pressed);
        emit(event, KeyEvent::Kind::released);
        return;
    }
    our_window_.reset();
    down_.clear();
    emit({}, KeyEvent::Kind::releases_lost);
    emit(event, KeyEvent::Kind::typed);
}

void ReleaseTracker::note_releases(const DesktopState& state, Clock::time_point now) {
    for (auto held = down_.begin(); held != down_.end();) {
        if (state.down[held->first] && state.focused_window == our_window_) {
            ++held;
            continue;
        }
        if (held->second.has_repeated) {
            last_repeating_ = held->second.event.shifted;
            last_repeating_until_ = now + repeats_in_transit;
        }
        emit(held->second.event, KeyEvent::Kind::released);
        held = down_.erase(held);
    }
}

/// Shift and Ctrl type nothing, so they are the only keys that are read unprompted, and only while
/// the player is in our window.
void ReleaseTracker::note_modifiers(const DesktopState& state) {
    if (state.focused_window != our_window_) {
        return;
    }
    for (const char* name : {"shift", "ctrl"}) {
        for (auto [named, end] = state.keys_named.equal_range(name); named != end; ++named) {
            const std::size_t code = named->second;
            if (state.down[code] && !down_.contains(code)) {
                // With its own flag set, the release of one Shift leaves the other down.
                const bool is_shift = named->first == "shift";
                const bool twin = named != state.keys_named.lower_bound(name);
                down_[code] = {{.key = name, .shift = is_shift, .ctrl = !is_shift, .twin = twin}};
                emit(down_[code].event, KeyEvent::Kind::pressed);
            }
        }
    }
}

} // namespace agd
