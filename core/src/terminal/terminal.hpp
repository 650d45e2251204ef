// Holds the terminal in raw mode on the alternate screen, sends it frames and reads its input.
#pragma once

#include "screen/screen.hpp"
#include "terminal/input_decoder.hpp"
#include "terminal/output_queue.hpp"
#include "terminal/signal_guard.hpp"

#include <array>
#include <chrono>

namespace agd {

class Terminal {
public:
    using Time = std::chrono::steady_clock::time_point;

    struct Events {
        std::vector<KeyEvent> keys;
        bool disturbed = false;    ///< resized or resumed: the screen's contents are unknown
        bool wants_redraw = false; ///< by Ctrl+L
        bool late_reply = false;   ///< the replies to the startup queries have arrived
        std::optional<int> ack;    ///< the number of the latest acked frame
        int end_signal = 0;        ///< the program should end, as if by this signal
    };

    /// Throws Error unless stdin and stdout are a terminal that can show the game.
    static void require_one();

    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// Waits for input, a signal or one of two other descriptors, until the deadline at most.
    /// Ctrl+Z is dealt with here.
    Events wait(Time deadline, std::array<int, 2> others = {-1, -1});

    /// Waits until every query is answered and the last ack is in, or until the timeout.
    void await_replies(std::chrono::milliseconds timeout);

    /// Asks a small terminal to resize to reference_screen (XTWINOPS). Most ignore that.
    void ask_to_grow();

    /// Sends a frame in one write, without blocking, and returns the number of its ack.
    int show_frame(std::string_view bytes, bool clear_first);

    /// The terminal has not yet taken all of the last frame.
    [[nodiscard]] bool is_blocked() const { return output_queue_.is_blocked(); }

    /// Whether the terminal sends acks. If not, a frame counts as acked once it is fully written.
    [[nodiscard]] bool gives_acks() const { return replies().ack.has_value(); }

    [[nodiscard]] const QueryReplies& replies() const { return decoder_.replies(); }

    [[nodiscard]] Size size() const { return size_; }

    /// A cell's size in pixels, or 0 by 0 if the terminal does not say.
    [[nodiscard]] Size cell_pixels() const {
        return cell_pixels_.area() > 0 ? cell_pixels_ : replies().cell_pixels;
    }

    /// Has these bytes sent whenever the terminal is left, even in a crash. They must live for
    /// ever.
    void also_leave_with(const char* bytes);

    /// A cell's height over its width.
    [[nodiscard]] float cell_shape() const { return cell_shape_; }

private:
    void enter();
    void leave();
    void suspend();
    void measure();
    void show(std::initializer_list<std::string_view> parts);
    void drain_replies();
    [[nodiscard]] bool awaits_ack() const;
    [[nodiscard]] Time fragment_deadline() const;
    void read_keys(Events& events);
    void read_signals(Events& events);
    void take_control_keys(Events& events);

    SignalGuard signals_;
    std::string type_;
    InputDecoder decoder_;
    OutputQueue output_queue_;
    std::unique_ptr<TickitTerm, void (*)(TickitTerm*)> tickit_;
    Size size_;
    Size cell_pixels_;
    float cell_shape_ = 2;
    const char* more_to_leave_ = "";
    std::size_t buffer_size_ = 0;
    int last_frame_ = 0;
    int last_asked_ = 0;    ///< the last frame that requested an ack
    bool owes_ack_ = false; ///< the last frame requested no ack, so `wait` fakes one
    Time last_input_;
    Events early_; ///< input that arrived during await_replies
};

} // namespace agd
