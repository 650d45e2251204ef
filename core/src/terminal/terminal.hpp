// The terminal on stdin and stdout, taken over for as long as this object lives.
#pragma once

#include "screen/palette.hpp"
#include "screen/screen.hpp"
#include "terminal/input_decoder.hpp"
#include "terminal/signal_guard.hpp"

#include <chrono>

namespace agd {

class Terminal {
public:
    using Time = std::chrono::steady_clock::time_point;

    struct Events {
        std::vector<KeyEvent> keys;
        bool disturbed = false; ///< resized or resumed: the screen's contents are unknown
        int end_signal = 0;     ///< the program should end, as if by this signal
    };

    /// Throws Error unless stdin and stdout are a terminal that can show the game.
    static void require_one();

    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// Waits for input or a signal, until the deadline at most. Ctrl+Z is dealt with here.
    Events wait(Time deadline);

    /// Sends a frame in one write.
    void show(std::string_view bytes);

    [[nodiscard]] Size size() const { return size_; }

    /// A cell's height over its width.
    [[nodiscard]] float cell_shape() const { return cell_shape_; }

    /// The best that it is known to show. This may improve when a late answer comes.
    [[nodiscard]] ColorDepth color_depth() const;

private:
    void enter();
    void leave();
    void suspend();
    void measure();
    void await_answers(std::chrono::milliseconds patience);
    void read_keys(Events& events);
    void read_signals(Events& events);
    void take_control_keys(Events& events);

    SignalGuard signals_;
    std::string type_;
    InputDecoder decoder_;
    std::unique_ptr<TickitTerm, void (*)(TickitTerm*)> tickit_;
    Size size_;
    float cell_shape_ = 2;
    std::size_t buffer_size_ = 0;
    Time last_input_;
    Events early_; ///< what came while we waited for answers
};

} // namespace agd
