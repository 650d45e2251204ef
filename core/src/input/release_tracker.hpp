// Makes presses and releases out of typed keys, given what the desktop says is down.
//
// The desktop may not be the one that the player types on: DISPLAY can be stale, and XWayland sees
// no key of a Wayland window. So it is trusted only while it confirms what the terminal sends.
#pragma once

#include "input/key_event.hpp"

#include <bitset>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace agd {

/// The desktop's keyboard at one moment. Keys are numbered by their X keycodes.
struct DesktopState {
    static constexpr std::size_t key_count = 256;

    std::multimap<std::string, std::size_t> keys_named; ///< in any layout, with or without Shift
    bool has_pc_keycodes = false; ///< a keycode tells the key's place on a PC keyboard
    std::bitset<key_count> down;
    std::uint32_t focused_window = 0;
};

struct TypedKey {
    KeyEvent event;           ///< as the terminal sent it
    std::string us_key;       ///< the likeliest key for its character, by its US name
    bool was_guessed = false; ///< it has been acted on already, as a key with no release
};

class ReleaseTracker {
public:
    /// `state` must be newer than the keys. In the result, a character key is named for its place
    /// on a US keyboard, and has the name that it was typed under in `shifted`.
    std::vector<KeyEvent> update(std::span<const TypedKey> typed, const DesktopState& state,
                                 Clock::time_point now);

    /// Forgets what is down, with no events.
    void release_all() { down_.clear(); }

    /// Whether `update` has anything to look for when no key has been typed.
    [[nodiscard]] bool is_trusted() const { return our_window_.has_value(); }

private:
    struct HeldKey {
        KeyEvent event;
        bool has_repeated = false;
    };

    void note_typed(const TypedKey& key, const DesktopState& state, Clock::time_point now);
    void note_unconfirmed(const TypedKey& key, Clock::time_point now);
    void note_releases(const DesktopState& state, Clock::time_point now);
    void note_modifiers(const DesktopState& state);
    void emit(KeyEvent event, KeyEvent::Kind kind);

    std::optional<std::uint32_t> our_window_; ///< the one with the focus at the last confirmed key
    int misses_ = 0;                          ///< unconfirmed keys in a row
    std::map<std::size_t, HeldKey> down_;     ///< by keycode
    std::string last_repeating_;              ///< the last key to go up while it was repeating
    Clock::time_point last_repeating_until_;
    std::vector<KeyEvent> events_;
};

} // namespace agd
