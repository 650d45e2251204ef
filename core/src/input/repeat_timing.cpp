#include "input/repeat_timing.hpp"

#include <algorithm>

namespace agd {
namespace {

using namespace std::chrono_literals;

constexpr auto shortest_delay = 140ms;
constexpr auto delay_margin = 60ms;
constexpr auto longest_period = 110ms; // ten repeats a second, which is faster than most can tap
constexpr auto bunch_gap = 5ms;
constexpr auto longest_beat = 400ms;
constexpr int beats_to_believe = 3;

} // namespace

Keystroke RepeatTiming::note(const std::string& key, Clock::time_point now) {
    const Clock::duration gap = now - time_;
    if (key != key_ || gap > longest_silence) {
        stroke_ = Keystroke::first;
        bunch_ = 1;
    } else if (gap > longest_period || stroke_ == Keystroke::first) {
        // A pause after repeats is a released key or a stalled link, and not the repeat delay.
        pause_ = stroke_ != Keystroke::repeat && gap >= shortest_delay ? gap : 0ms;
        stroke_ = Keystroke::second;
        bunch_ = gap < bunch_gap ? 2 : 1;
        steady_beats_ = 0;
        gap_ = 0ms;
    } else {
        stroke_ = Keystroke::repeat;
        note_repeat(gap);
    }
    key_ = key;
    time_ = now;
    return stroke_;
}

void RepeatTiming::note_repeat(Clock::duration gap) {
    if (gap < bunch_gap) {
        ++bunch_;
        return;
    }
    period_ = (3 * period_ + gap / bunch_) / 4;
    gap_ = gap;
    bunch_ = 1;
    if (++steady_beats_ == beats_to_believe && pause_ > 0ms) {
        delays_ = {pause_, delays_[0], delays_[1]};
    }
}

Clock::duration RepeatTiming::silence() const {
    const Clock::duration delay = std::ranges::max(delays_);
    return delay > 0ms ? std::min<Clock::duration>(delay + delay_margin, longest_silence)
                       : longest_silence;
}

Clock::duration RepeatTiming::beat() const {
    return std::min<Clock::duration>(std::max(period_ * bunch_, gap_), longest_beat);
}

} // namespace agd
