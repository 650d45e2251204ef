#include "screen/pacer.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace agd {
namespace {

using namespace std::chrono_literals;
using Seconds = Pacer::Seconds;

/// The picture quality on a link that keeps up. Parsing bytes costs a terminal more than making
/// them costs us, so even there a scene that stays busy is made coarser.
struct Quality {
    double tolerance;
    double mean_bytes_a_cell;
    double sudden_bytes_a_cell; ///< what a change of the whole view takes at this tolerance
};

constexpr Quality truecolor_quality{4.8, 3.3, 7.2};
constexpr Quality palette_quality{11, 2.2, 3.6};
constexpr double coarsest = 9; // times the tolerance

/// After a sudden change, the budget comes back down to the mean over about this many frames.
constexpr double burst_frames = 8;

/// The share of the scene's estimated size that is kept after a quieter frame.
constexpr double scene_decay = 0.9;

constexpr double exact_bytes_a_cell = 12;

/// Frames are planned to fill this share of the link, so that a queue drains.
constexpr double link_share = 0.95;

/// Terminals draw on timers of their own, so this much lag is no sign of a slow link.
constexpr Seconds harmless_lag = 45ms;
constexpr Seconds longest_lag = 90ms;
constexpr Seconds longest_backlog = 35ms;
constexpr Seconds longest_sudden_frame = 60ms;
constexpr Seconds longest_exact_frame = 60ms;
constexpr std::size_t most_in_flight = 20;

/// As in TCP's slow start, an untried link gets this much in flight, and then twice what it has
/// had.
constexpr double first_window_bytes = 12'000;

/// A terminal that has stopped answering still gets a frame this often.
constexpr Seconds longest_unanswered = 2s;
constexpr Seconds between_pings = 250ms;

/// A ping acked this long after the previous ack was not queued behind an earlier frame.
constexpr Seconds idle_gap = 5ms;

/// How much too long the measured round trip may be. A brief frame is given the worst case, since
/// with a quick ack it would seem to have taken no time.
constexpr Seconds usual_round_trip_error = 1ms;
constexpr Seconds worst_round_trip_error = 10ms;

constexpr std::size_t idle_pings_needed = 8;
constexpr std::size_t frames_remembered = 16;

/// The ack of a frame below this size tells more about the terminal's timing than about the link.
constexpr double telling_bytes = 4000;

/// Each frame of some size multiplies the time of a byte by this, unless its ack shows
/// otherwise. So the estimate follows a link that slows a little.
constexpr double byte_time_drift = 1.03;

} // namespace

bool Pacer::may_send(Time now) const {
    if (in_flight_.empty() || now - last_frame_ > longest_unanswered) {
        return true;
    }
    return in_flight_.size() < most_in_flight && bytes_in_flight() < window() &&
           backlog(now) < longest_backlog &&
           now - in_flight_.front().sent < round_trip_.value_or(0s) + longest_lag;
}

bool Pacer::wants_ping(Time now) const {
    return now - last_ping_ > between_pings;
}

void Pacer::forget_frames() {
    in_flight_.clear();
    acked_.clear();
}

std::optional<double> Pacer::bytes_a_second() const {
    return byte_time_ > 0s ? std::optional{1s / byte_time_} : std::nullopt;
}

double Pacer::bytes_in_flight() const {
    double bytes = 0;
    for (const Frame& frame : in_flight_) {
        bytes += frame.bytes;
    }
    return bytes;
}

double Pacer::window() const {
    return std::max(first_window_bytes, 2 * proven_bytes_);
}

Seconds Pacer::backlog(Time now) const {
    Seconds clear = -Seconds::max(); // when the link has carried the frames so far, from now
    for (const auto* frames : {&acked_, &in_flight_}) {
        for (const Frame& frame : *frames) {
            clear = std::max<Seconds>(clear, frame.sent - now) + frame.bytes * byte_time_;
        }
    }
    return std::max<Seconds>(clear, 0s);
}

double Pacer::room() const {
    // The next frame makes up for half of the queue that it will find.
    const Seconds queue = std::max<Seconds>(backlog(last_frame_) - frame_time_, 0s);
    const Seconds allowed = std::max(frame_time_ * link_share - queue / 2, frame_time_ / 2);
    return allowed / std::max<Seconds>(byte_time_, 1ns);
}

double Pacer::safe_coarseness(double sudden_bytes) const {
    if (byte_time_ > 0s) {
        return sudden_bytes * byte_time_ / longest_sudden_frame;
    }
    // A distant link may yet prove slow, and the news would be long in coming.
    return round_trip_.value_or(0s) > harmless_lag ? sudden_bytes / window() : 1;
}

Fidelity Pacer::plan(ColorDepth depth, Size size, bool moving) {
    const auto cells = static_cast<double>(size.area());
    const Quality& quality = depth == ColorDepth::truecolor ? truecolor_quality : palette_quality;
    const double mean_bytes = cells * quality.mean_bytes_a_cell;
    const double sudden_bytes = cells * quality.sudden_bytes_a_cell;
    excess_bytes_ =
        std::clamp(excess_bytes_ - mean_bytes, 0.0, (sudden_bytes - mean_bytes) * burst_frames);
    if (!moving && cells * exact_bytes_a_cell * byte_time_ < longest_exact_frame) {
        coarseness_.reset();
        return {};
    }
    const double link_bytes = room();
    const double budget = std::min(link_bytes, sudden_bytes - excess_bytes_ / burst_frames);

    // A frame's size is roughly inversely proportional to the tolerance. However quiet the scene
    // has been, the whole view may change in this frame.
    const double least = safe_coarseness(sudden_bytes);
    coarseness_ = std::clamp(std::max(scene_bytes_ / std::max(budget, 1.0), least), 1.0, coarsest);
    return {static_cast<float>(quality.tolerance * *coarseness_),
            static_cast<std::size_t>(std::min(link_bytes * 2 / 3, mean_bytes))};
}

void Pacer::sent(int number, std::size_t bytes, Time now) {
    if (in_flight_.size() > most_in_flight) {
        in_flight_.pop_front(); // before its frame number is reused
    }
    const auto size = static_cast<double>(bytes);
    in_flight_.push_back({number, size, now, round_trip_ ? bytes_in_flight() + size : 0});
    (bytes == 0 ? last_ping_ : last_frame_) = now;
    if (bytes > 0 && coarseness_) {
        // The estimate rises at once, and falls slowly.
        const double at_finest = size * *coarseness_;
        scene_bytes_ =
            std::max({at_finest, std::sqrt(at_finest * scene_bytes_), scene_bytes_ * scene_decay});
        excess_bytes_ += size;
    }
}

void Pacer::received(int number, Time now) {
    const auto frame = std::ranges::find(in_flight_, number, &Frame::number);
    if (frame == in_flight_.end()) {
        return;
    }
    const Seconds taken = now - frame->sent;
    if (!round_trip_ || taken < *round_trip_ - idle_gap) {
        last_ping_ = {}; // The first pings wait behind earlier output, so ping until they agree.
    }
    round_trip_ = std::min(round_trip_.value_or(taken), taken);
    if (in_flight_.front().bytes == 0) {
        learn_from_ping(taken, now - last_ack_ > idle_gap);
    } else if (frame->bytes == 0) {
        learn_from_ping(taken, false); // It shares its ack with the frame before it.
    }
    last_ack_ = now;

    double bytes = 0;
    std::for_each(in_flight_.begin(), frame + 1, [&](const Frame& each) {
        if (each.bytes > 0) {
            bytes += each.bytes;
            proven_bytes_ = std::max(proven_bytes_, each.flight_bytes);
            acked_.push_back(each);
        }
    });
    in_flight_.erase(in_flight_.begin(), frame + 1);
    while (acked_.size() > frames_remembered) {
        acked_.pop_front();
    }
    if (bytes > 0) {
        learn_byte_time(bytes);
    }
}

/// Only pings in a row that found the link idle can lengthen the round trip. Otherwise a queue
/// would pass for distance, and be allowed to grow.
void Pacer::learn_from_ping(Seconds taken, bool found_link_idle) {
    if (!found_link_idle) {
        ping_times_.clear();
        return;
    }
    ping_times_.push_back(taken);
    if (ping_times_.size() == idle_pings_needed) {
        round_trip_ = std::ranges::min(ping_times_);
        ping_times_.clear();
    }
}

Seconds Pacer::longest_byte_time(Seconds margin) const {
    // Each frame, and all that followed it, went through between its sending and the last ack.
    Seconds longest = Seconds::max();
    double bytes = 0;
    for (const Frame& frame : acked_ | std::views::reverse) {
        bytes += frame.bytes;
        const Seconds taken = last_ack_ - frame.sent - round_trip_.value_or(0s) + margin;
        longest = std::min(longest, taken / bytes);
    }
    return longest;
}

/// `bytes` have just been acked.
void Pacer::learn_byte_time(double bytes) {
    const bool brief = bytes * byte_time_ < frame_time_ / 2;
    const Seconds longest =
        longest_byte_time(brief ? worst_round_trip_error : usual_round_trip_error);
    if (!brief || bytes >= telling_bytes) {
        const bool too_late_for_jitter = longest_byte_time(-harmless_lag) > byte_time_;
        byte_time_ = too_late_for_jitter ? longest : byte_time_ * byte_time_drift;
    }
    byte_time_ = std::min(byte_time_, longest);
}

} // namespace agd
