// Flow control: fits the frames to the link's bandwidth, so that queued output adds little lag.
//
// Each frame ends with a request for a cursor position report, which serves as the frame's ack. The
// acks tell how far behind the terminal is and how fast it takes bytes. Falling behind first makes
// the picture coarser, and then drops frames.
//
// An ack can be late for many reasons, but never early. So the round trip and the link's rate are
// both taken from the quickest acks, and only an ack that is too late for jitter proves a slow
// link.
#pragma once

#include "screen/encoder.hpp"

#include <chrono>
#include <deque>
#include <optional>
#include <vector>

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
    void forget_frames();

    /// The link's estimated rate, or nothing if it has never been seen to hold frames up. One stall
    /// of a fast terminal makes this low until the next large frame has been acked.
    [[nodiscard]] std::optional<double> bytes_a_second() const;

private:
    struct Frame {
        int number;
        double bytes;
        Time sent;
        double flight_bytes; ///< in flight once it was sent; 0 if no ack had come yet
    };

    /// The bytes that the link has room for in the next frame.
    [[nodiscard]] double room() const;

    [[nodiscard]] double bytes_in_flight() const;

    /// No frame is sent while this many bytes are in flight.
    [[nodiscard]] double window() const;

    /// The coarseness at which a sudden change of the whole view does not block the link for long.
    [[nodiscard]] double safe_coarseness(double sudden_bytes) const;

    /// How long a frame sent now would wait for those before it.
    [[nodiscard]] Seconds backlog(Time now) const;

    /// The longest that a byte can take, if the link had carried all the acked frames by `margin`
    /// after the last ack left the terminal.
    [[nodiscard]] Seconds longest_byte_time(Seconds margin) const;

    void learn_from_ping(Seconds taken, bool found_link_idle);
    void learn_byte_time(double bytes);

    Seconds frame_time_;
    std::deque<Frame> in_flight_;
    std::deque<Frame> acked_; ///< the latest few, oldest first
    double proven_bytes_ = 0; ///< the largest flight that has been acked
    Time last_ack_;
    Time last_ping_;
    Time last_frame_;

    std::vector<Seconds> ping_times_;   ///< of the latest pings that found the link idle
    std::optional<Seconds> round_trip_; ///< of the link with nothing queued
    Seconds byte_time_{};               ///< per byte; 0 until the link has been seen to limit

    std::optional<double> coarseness_; ///< multiplies the planned frame's tolerance; none if exact
    double scene_bytes_ = 0;           ///< what a frame would now take at the finest tolerance
    double excess_bytes_ = 0;          ///< how far the latest frames have gone over the mean
};

} // namespace agd
