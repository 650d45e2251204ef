// Fits the frames to the link, so that little is ever queued between a key and its effect.
//
// Each frame ends with a question that the terminal answers when it gets there. These receipts tell
// how far behind it is and how fast it takes bytes. Falling behind first makes the picture coarser,
// and then drops frames.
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

    /// If not, the frame is to be dropped.
    [[nodiscard]] bool may_send(Time now) const;

    /// Whether to send an empty frame, even if no other may be sent. Its receipt times the bare
    /// link, and stands in for any that were lost.
    [[nodiscard]] bool wants_ping(Time now) const;

    /// Chooses for the next frame. A picture that is not `moving` is sent exactly, unless that
    /// would take too long.
    Fidelity plan(ColorDepth depth, Size size, bool moving);

    void sent(int number, std::size_t bytes, Time now);

    /// The receipt of one frame stands for those before it too. An unknown one is ignored.
    void received(int number, Time now);

    /// No receipt is to be expected for what has been sent.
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
    std::size_t window_ = 2; ///< how many there may be: few, until one has shown the link's speed
    Time last_receipt_;
    Time last_ping_;
    Time last_frame_;
    std::optional<Seconds> round_trip_; ///< of the bare link
    Seconds lag_{};                     ///< what recent frames took beyond that
    Seconds byte_time_{};               ///< 0 until the link has been seen to work hard
    std::optional<double> budget_; ///< in bytes, of the frame last planned; none if it is exact
    double coarseness_ = 1;        ///< by how much the tolerance is multiplied
};

} // namespace agd
