// Flow control: fits the frames to the link's bandwidth, so that queued output adds little lag.
//
// Each frame ends with a request for a cursor position report, which serves as the frame's ack. The
// acks tell how far behind the terminal is and how fast it takes bytes. Falling behind first makes
// the picture coarser, and then drops frames.
#pragma once

#include "screen/encoder.hpp"

#include <chrono>
#include <deque>
#include <optional>

namespace agd {

class Pacer {
public:
    using Time = std::chrono::steady_clock::time_point;
    using Seconds = std::chrono::duration<double>;

    explicit Pacer(Seconds frame_time) : frame_time_(frame_time) {}

    /// Whether a frame may be sent now. If not, the caller drops it.
    [[nodiscard]] bool may_send(Time now) const;

    /// Whether to send a ping (an empty frame), even if may_send is false. Its ack measures the
    /// round-trip time, and makes up for any acks that were lost.
    [[nodiscard]] bool wants_ping(Time now) const;

    /// Chooses the fidelity of the next frame. A picture that is not `moving` is sent exactly,
    /// unless that would take too long.
    Fidelity plan(ColorDepth depth, Size size, bool moving);

    void sent(int number, std::size_t bytes, Time now);

    /// Takes an ack, which also covers all earlier frames. An unknown number is ignored.
    void received(int number, Time now);

    /// Stops expecting acks for the frames already sent.
    void forget_frames() { in_flight_.clear(); }

private:
    struct Frame {
        int number;
        double bytes;
        Time sent;
    };

    /// The bytes that the link has room for in the next frame.
    [[nodiscard]] double room() const;

    /// How long a frame sent now would wait for those before it.
    [[nodiscard]] Seconds backlog(Time now) const;

    Seconds frame_time_;
    std::deque<Frame> in_flight_;
    std::size_t window_ = 2; ///< the most frames in flight; small until the first frame's ack
    Time last_ack_;
    Time last_ping_;
    Time last_frame_;
    std::optional<Seconds> round_trip_; ///< of the link with nothing queued
    Seconds lag_{};                     ///< smoothed time to an ack, beyond the round trip
    Seconds byte_time_{};               ///< per byte; 0 until the link has been seen under load
    std::optional<double> budget_; ///< in bytes, of the frame last planned; none if it is exact
    double coarseness_ = 1;        ///< by how much the tolerance is multiplied
};

} // namespace agd
