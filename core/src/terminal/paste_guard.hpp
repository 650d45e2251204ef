// Drops pasted text, with or without bracketed paste, so that it is not played as keys.
#pragma once

#include "input/key_event.hpp"

#include <string_view>
#include <vector>

namespace agd {

class PasteGuard {
public:
    /// What a terminal in bracketed paste mode sends before the text.
    static constexpr std::string_view opening = "\x1b[200~";

    /// Call this when `opening` arrives.
    void open(Clock::time_point now);

    [[nodiscard]] bool is_open(Clock::time_point now) const;

    /// Skips the bytes that belong to a paste in progress, and returns the rest.
    std::string_view skip(std::string_view bytes, Clock::time_point now);

    /// For a terminal without bracketed paste. Given the keys of one read, drops the `typed` ones
    /// if they are too many or too varied for a person to have typed.
    void drop_burst(std::vector<KeyEvent>& keys, Clock::time_point now);

private:
    bool open_ = false;
    std::size_t closing_seen_ = 0; ///< how many bytes of the closing sequence have matched
    Clock::time_point last_pasted_;
    Clock::time_point burst_until_;
};

} // namespace agd
