// Tells taps from key repeats by their timing, and learns the keyboard's repeat delay and rate.
//
// A held key sends one byte, then nothing for the repeat delay, then a steady stream; and the
// stream stops for good as soon as another key is pressed.
#pragma once

#include "input/key_event.hpp"

#include <array>
#include <cstddef>

namespace agd {

/// The longest wait for a first key repeat. X11's default of 660 ms is the longest delay in common
/// use, and the rest allows for a late byte.
inline constexpr std::chrono::milliseconds longest_silence{720};

enum class Keystroke : std::uint8_t {
    first,  ///< surely a press
    second, ///< another press of that key, or else its first repeat
    repeat,
};

class RepeatTiming {
public:
    Keystroke note(const std::string& key, Clock::time_point now);

    /// How long to wait for the first key repeat after a press: the repeat delay plus a margin.
    [[nodiscard]] Clock::duration silence() const;

    /// How long after the last keystroke the next repeat is due, if the key is repeating.
    [[nodiscard]] Clock::duration beat() const;

private:
    void note_repeat(Clock::duration gap);

    std::string key_;
    Clock::time_point time_;
    Keystroke stroke_ = Keystroke::first;
    Clock::duration gap_{};
    int bunch_ = 1;        ///< keystrokes that arrived together, as a slow link delivers them
    int steady_beats_ = 0; ///< repeats since `pause_`
    Clock::duration pause_{};
    Clock::duration period_ = std::chrono::milliseconds{40};

    /// The last few measured repeat delays. The longest is used, since one that was measured too
    /// short would stall the next hold.
    std::array<Clock::duration, 3> delays_{};
};

} // namespace agd
