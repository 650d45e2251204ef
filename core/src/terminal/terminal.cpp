#include "terminal/terminal.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "terminal/capabilities.hpp"
#include "terminal/shared_frames.hpp"

#include <fmt/format.h>
#include <tickit.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace agd {
namespace {

using namespace std::chrono_literals;

constexpr auto escape_timeout = 50ms;
constexpr auto timeout_at_start = 40ms;
constexpr auto timeout_at_exit = 150ms;
constexpr auto timeout_with_a_slow_link = 1000ms;

/// For a terminal that reports no size, such as a serial line or some containers.
constexpr Size assumed_size{80, 24};

// Turns on the kitty keyboard protocol, win32-input-mode, focus reporting and bracketed paste, and
// turns off autowrap (DECAWM).
constexpr std::string_view enter_modes = "\x1b[>15u\x1b[?9001h\x1b[?1004h\x1b[?2004h\x1b[?7l";

/// libtickit aborts on some terminal types and refuses those without a terminfo entry. So every
/// type but these few known-good ones is treated as xterm.
std::string terminal_type() {
    const std::string name = environment("TERM");
    for (const char* family : {"tmux", "screen", "linux"}) {
        if (name.starts_with(family)) {
            return family;
        }
    }
    return "xterm";
}

/// Replaces libtickit's own writer, which drops bytes after a signal or when the pipe is full.
void write_to_queue(TickitTerm* /*term*/, const char* bytes, std::size_t length, void* queue) {
    if (length > 0) {
        static_cast<OutputQueue*>(queue)->write({bytes, length});
    }
}

TickitTerm* open_tickit(const std::string& type, OutputQueue& queue) {
    TickitTermBuilder builder{};
    builder.termtype = type.c_str();
    builder.open = TickitTermBuilder::TICKIT_OPEN_STDIO;
    builder.output_func = write_to_queue;
    builder.output_func_user = &queue;
    TickitTerm* term = tickit_term_build(&builder);
    if (term == nullptr) {
        throw Error{fmt::format("libtickit cannot drive a terminal of type '{}'", type)};
    }
    return term;
}

/// Acks and the width probe are cursor position reports, which a tiny screen would clamp.
bool has_room_for_questions(Size size) {
    return size.columns >= ack_numbers && size.rows > 2;
}

/// A shortcut goes by the letter on the key. Only a layout with no Latin letters goes by its place.
bool is_control_key(const KeyEvent& event, std::string_view letter) {
    const std::string name = event.text.size() == 1 ? lower_case(event.text) : event.key;
    return event.ctrl && name == letter && event.kind != KeyEvent::Kind::released;
}

} // namespace

void Terminal::require_one() {
    if (const std::optional<Obstacle> obstacle = obstacle_to_play()) {
        throw Error{fmt::format("{}; {}, or use --headless", obstacle->cause, obstacle->remedy)};
    }
}

Terminal::Terminal()
    : type_(terminal_type()),
      decoder_(type_),
      tickit_(open_tickit(type_, output_queue_), tickit_term_unref) {
    tickit_term_set_utf8(tickit_.get(), true);
    tickit_term_setctl_int(tickit_.get(), TICKIT_TERMCTL_ALTSCREEN, 1);
    tickit_term_setctl_int(tickit_.get(), TICKIT_TERMCTL_CURSORVIS, 0);
    enter();
    show(
        {startup_queries(locale_allows_utf8() && has_room_for_questions(size_), type_ == "xterm")});
    await_replies(timeout_at_start);
}

Terminal::~Terminal() {
    drain_replies();
    leave();
    tickit_term_teardown(tickit_.get());
    tickit_term_flush(tickit_.get());
    output_queue_.drain();
    tcflush(STDIN_FILENO, TCIFLUSH);
}

void Terminal::ask_to_grow() {
    if (size_.columns < reference_screen.columns || size_.rows < reference_screen.rows) {
        show({fmt::format("\x1b[8;{};{}t", std::max(size_.rows, reference_screen.rows),
                          std::max(size_.columns, reference_screen.columns))});
    }
}

/// Waits for outstanding replies, which would otherwise reach the shell as typed input.
void Terminal::drain_replies() {
    output_queue_.drain();
    await_replies(gives_acks() ? timeout_with_a_slow_link : timeout_at_exit);
}

void Terminal::enter() {
    termios settings{};
    tcgetattr(STDIN_FILENO, &settings);
    cfmakeraw(&settings);
    settings.c_lflag |= ISIG; // so that Ctrl+C works even if a plugin hangs
    settings.c_cc[VQUIT] = _POSIX_VDISABLE;
    settings.c_cc[VSUSP] = _POSIX_VDISABLE;
    settings.c_lflag |= NOFLSH;
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    show({enter_modes});
    measure();
}

void Terminal::leave() {
    show({more_to_leave_, leave_modes});
    unlink_shared_frames();
}

void Terminal::also_leave_with(const char* bytes) {
    more_to_leave_ = bytes;
    SignalGuard::also_leave_with(bytes);
}

void Terminal::suspend() {
    drain_replies();
    leave();
    tickit_term_pause(tickit_.get());
    tickit_term_flush(tickit_.get());
    output_queue_.drain();
    SignalGuard::restore_settings();
    SignalGuard::stop_job();
    tickit_term_resume(tickit_.get());
    enter();
    // Discard the signals of this stop and resume, but raise any other again.
    for (const int signal : SignalGuard::take()) {
        if (signal != SIGCONT && signal != SIGTSTP) {
            std::raise(signal);
        }
    }
}

void Terminal::measure() {
    winsize window{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    tickit_term_refresh_size(tickit_.get());
    tickit_term_get_size(tickit_.get(), &size_.rows, &size_.columns);
    if (size_.area() == 0) {
        size_ = assumed_size;
    }
    if (window.ws_xpixel > 0 && window.ws_ypixel > 0) {
        const auto shape = static_cast<float>(window.ws_ypixel * size_.columns) /
                           static_cast<float>(window.ws_xpixel * size_.rows);
        cell_pixels_ = {window.ws_xpixel / size_.columns, window.ws_ypixel / size_.rows};
        cell_shape_ = std::clamp(shape, 1.0F, 3.0F);
    }
    size_ = {std::min(size_.columns, largest_screen.columns),
             std::min(size_.rows, largest_screen.rows)};
}

void Terminal::show(std::initializer_list<std::string_view> parts) {
    std::size_t length = 0;
    for (const std::string_view part : parts) {
        length += part.size();
    }
    if (length >= buffer_size_) {
        tickit_term_flush(tickit_.get());
        buffer_size_ = 2 * length;
        tickit_term_set_output_buffer(tickit_.get(), buffer_size_);
    }
    for (const std::string_view part : parts) {
        if (!part.empty()) { // libtickit takes a length of 0 to mean NUL-terminated
            tickit_term_printn(tickit_.get(), part.data(), part.size());
        }
    }
    tickit_term_flush(tickit_.get());
}

int Terminal::show_frame(std::string_view bytes, bool clear_first) {
    last_frame_ = (last_frame_ + 1) % ack_numbers;
    owes_ack_ = !gives_acks() || !has_room_for_questions(size_);
    last_asked_ = owes_ack_ ? last_asked_ : last_frame_;
    const bool whole = replies().synchronized_output && !bytes.empty();
    show({whole ? "\x1b[?2026h" : "", clear_first ? "\x1b[m\x1b[2J" : "", bytes,
          whole ? "\x1b[?2026l" : "", owes_ack_ ? "" : ack_request(last_frame_)});
    return last_frame_;
}

bool Terminal::awaits_ack() const {
    return replies().ack.value_or(0) != last_asked_;
}

/// When to give up on an incomplete sequence. The wait is longer while an ack is due, since a slow
/// link may split the ack and its tail must not be read as keys. That does not delay the Escape
/// key: the ack arrives behind the lone ESC and disambiguates it.
Terminal::Time Terminal::fragment_deadline() const {
    return last_input_ + (awaits_ack() ? timeout_with_a_slow_link : escape_timeout);
}

void Terminal::await_replies(std::chrono::milliseconds timeout) {
    const Time deadline = Clock::now() + timeout;
    while ((!replies().complete || awaits_ack()) && early_.end_signal == 0) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        pollfd input{STDIN_FILENO, POLLIN, 0};
        if (left <= 0ms || poll(&input, 1, static_cast<int>(left.count())) != 1) {
            return;
        }
        read_keys(early_);
    }
}

Terminal::Events Terminal::wait(Time deadline, std::array<int, 2> others) {
    Events events = std::exchange(early_, {});
    const Time now = Clock::now();
    if (!events.keys.empty() || (owes_ack_ && !is_blocked())) {
        deadline = now;
    } else if (decoder_.is_waiting()) {
        deadline = std::min(deadline, fragment_deadline());
    }
    const std::chrono::nanoseconds left = std::max(deadline, now) - now;
    const timespec timeout{left / 1s, (left % 1s).count()};
    std::array sources{pollfd{STDIN_FILENO, POLLIN, 0}, pollfd{SignalGuard::wake_fd(), POLLIN, 0},
                       pollfd{is_blocked() ? STDOUT_FILENO : -1, POLLOUT, 0},
                       pollfd{others[0], POLLIN, 0}, pollfd{others[1], POLLIN, 0}};
    const int ready = ppoll(sources.data(), sources.size(), &timeout, nullptr);

    if (sources[0].revents != 0) {
        read_keys(events);
    } else if (ready >= 0 && Clock::now() >= fragment_deadline()) {
        std::ranges::move(decoder_.time_out(), std::back_inserter(events.keys));
    }
    if (ready < 0 || sources[1].revents != 0) {
        read_signals(events);
    }
    if (sources[2].revents != 0) {
        output_queue_.flush();
    }
    if (!is_blocked() && std::exchange(owes_ack_, false)) {
        events.ack = last_frame_;
    }
    take_control_keys(events);
    return events;
}

void Terminal::read_keys(Events& events) {
    std::array<char, 4096> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) {
        last_input_ = Clock::now();
        const bool was_complete = replies().complete;
        const std::optional<int> ack = replies().ack;
        std::ranges::move(decoder_.feed({bytes.data(), static_cast<std::size_t>(count)}),
                          std::back_inserter(events.keys));
        events.late_reply = events.late_reply || replies().complete != was_complete;
        events.ack = replies().ack != ack ? replies().ack : events.ack;
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        events.end_signal = SIGHUP;
    }
}

void Terminal::read_signals(Events& events) {
    for (const int signal : SignalGuard::take()) {
        events.disturbed = true;
        if (signal == SIGWINCH) {
            measure();
        } else if (signal == SIGTSTP) {
            suspend();
        } else if (signal == SIGCONT) { // after a SIGSTOP, which we cannot catch to reset the modes
            leave();
            tickit_term_pause(tickit_.get());
            tickit_term_resume(tickit_.get());
            enter();
        } else {
            events.end_signal = signal;
        }
    }
}

/// Handles Ctrl+L, Ctrl+C and Ctrl+Z. Under the kitty protocol and win32-input-mode, Ctrl+C comes
/// as a key and raises no SIGINT.
void Terminal::take_control_keys(Events& events) {
    if (std::erase_if(events.keys, [](const KeyEvent& key) { return is_control_key(key, "l"); }) >
        0) {
        events.wants_redraw = true;
        measure();
    }
    for (KeyEvent& key : events.keys) {
        if (is_control_key(key, "c")) {
            events.end_signal = SIGINT;
        } else if (is_control_key(key, "z")) {
            suspend();
            events.disturbed = true;
            events.keys.clear();
            return;
        }
    }
}

} // namespace agd
