#include "screen/pacer.hpp"

#include <algorithm>
#include <cmath>

namespace agd {
namespace {

using namespace std::chrono_literals;
using Seconds = Pacer::Seconds;

/// The picture quality on a link that keeps up. Parsing bytes costs a terminal more than making
/// them costs us, so even there a busy scene is made coarser.
struct Quality {
    double tolerance;
    double most_bytes_a_cell;
};

constexpr Quality truecolor_quality{4.8, 4.8};
constexpr Quality palette_quality{11, 2.4};
constexpr double coarsest = 9;

constexpr double exact_bytes_a_cell = 12;

/// Terminals draw on timers of their own, so this much lag is no sign of a slow link.
constexpr Seconds harmless_lag = 45ms;
constexpr Seconds longest_lag = 90ms;
constexpr Seconds longest_backlog = 45ms;
constexpr Seconds longest_exact_frame = 60ms;
constexpr std::size_t most_in_flight = 20;

/// A terminal that has stopped answering still gets a frame this often.
constexpr Seconds longest_unanswered = 2s;
constexpr Seconds between_pings = 250ms;

/// A ping acked this long after the previous ack was not queued behind an earlier frame.
constexpr Seconds idle_gap = 5ms;

constexpr double smoothing = 0.25;

} // namespace

bool Pacer::may_send(Time now) const {
    if (in_flight_.empty() || now - last_frame_ > longest_unanswered) {
        return true;
    }
    return in_flight_.size() < window_ && backlog(now) < longest_backlog &&
           now - in_flight_.front().sent < round_trip_.value_or(0s) + longest_lag;
}

bool Pacer::wants_ping(Time now) const {
    return now - last_ping_ > between_pings;
}

Seconds Pacer::backlog(Time now) const {
    Seconds clear = last_ack_ - now - round_trip_.value_or(0s);
    for (const Frame& frame : in_flight_) {
        clear = std::max<Seconds>(clear, frame.sent - now) + frame.bytes * byte_time_;
    }
    return clear;
}

double Pacer::room() const {
    const Seconds allowed = std::max(frame_time_ + (harmless_lag - lag_) / 4, frame_time_ / 2);
    return allowed / std::max<Seconds>(byte_time_, 1ns);
}

Fidelity Pacer::plan(ColorDepth depth, Size size, bool moving) {
    const auto cells = static_cast<double>(size.area());
    if (!moving && cells * exact_bytes_a_cell * byte_time_ < longest_exact_frame) {
        budget_.reset();
        return {};
    }
    const Quality& quality = depth == ColorDepth::truecolor ? truecolor_quality : palette_quality;
    const double most_bytes = cells * quality.most_bytes_a_cell;
    budget_ = std::min(room(), most_bytes);
    // Quiet frames relax the coarseness, but the first busy one must still come near the budget.
    coarseness_ = std::min(std::max({coarseness_, most_bytes / 2 / *budget_, 1.0}), coarsest);
    return {static_cast<float>(quality.tolerance * coarseness_),
            static_cast<std::size_t>(*budget_ * 2 / 3)};
}

void Pacer::sent(int number, std::size_t bytes, Time now) {
    if (in_flight_.size() > most_in_flight) {
        in_flight_.pop_front(); // before its frame number is reused
    }
    in_flight_.push_back({number, static_cast<double>(bytes), now});
    (bytes == 0 ? last_ping_ : last_frame_) = now;
    if (bytes > 0 && budget_) {
        // A frame's size is roughly inversely proportional to the tolerance. The tolerance rises at
        // once, and falls slowly.
        const double excess = static_cast<double>(bytes) / *budget_;
        coarseness_ *= excess > 1 ? excess : std::max(std::sqrt(excess), 0.9);
    }
}

void Pacer::received(int number, Time now) {
    const auto frame = std::ranges::find(in_flight_, number, &Frame::number);
    if (frame == in_flight_.end()) {
        return;
    }
    const Seconds taken = now - frame->sent;
    round_trip_ = std::min(round_trip_.value_or(taken), taken);
    if (in_flight_.front().bytes == 0 && now - last_ack_ > idle_gap) {
        round_trip_ = (*round_trip_ + taken) / 2; // The round trip can also grow.
    }
    if (frame->bytes > 0) {
        lag_ += (taken - *round_trip_ - lag_) * smoothing;
    }

    double bytes = 0;
    std::for_each(in_flight_.begin(), frame + 1, [&](const Frame& each) { bytes += each.bytes; });
    const Seconds busy =
        std::min<Seconds>(now - last_ack_, now - in_flight_.front().sent - *round_trip_);
    // Update the bandwidth estimate, but not downward from a brief transfer: a small frame says
    // little about what a large one would take.
    if (bytes > 0 && (busy > frame_time_ / 2 || busy / bytes < byte_time_)) {
        const double weight = std::clamp(bytes / room(), smoothing / 4, smoothing);
        byte_time_ += (busy / bytes - byte_time_) * (byte_time_ == 0s ? 1 : weight);
    }
    window_ = bytes > 0 ? most_in_flight : window_;
    last_ack_ = now;
    in_flight_.erase(in_flight_.begin(), frame + 1);
}

} // namespace agd
