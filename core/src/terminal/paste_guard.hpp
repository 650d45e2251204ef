// Keeps pasted text from being played as keys.
#pragma once

#include "input/key_event.hpp"

#include <string_view>
#include <vector>

namespace agd {

class PasteGuard {
public:
    /// What a terminal in bracketed paste mode sends before the text.
    static constexpr std::string_view opening = "\x1b[200~";

    /// Call this on meeting `opening`.
    void open(Clock::time_point now);

    /// The bytes that are left after any that belong to an open paste.
    std::string_view skip(std::string_view bytes, Clock::time_point now);

    /// For a terminal that marks no pastes. Given the keys that came in one read, drops the typed
    /// ones if no fingers could have made them.
    void drop_burst(std::vector<KeyEvent>& keys, Clock::time_point now);

private:
    bool open_ = false;
    std::size_t closing_seen_ = 0; ///< bytes of the closing mark
    Clock::time_point last_pasted_;
    Clock::time_point burst_until_;
};

} // namespace agd
