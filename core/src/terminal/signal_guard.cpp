#include "terminal/signal_guard.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "terminal/shared_frames.hpp"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace agd {
namespace {

constexpr unsigned seconds_to_end = 2;

// Global, because signal handlers can reach nothing else.
struct {
    termios settings{};
    std::array<struct sigaction, NSIG> previous{};
    std::array<int, 2> wake{-1, -1};
    volatile std::sig_atomic_t ending = 0;
    const char* volatile more_to_leave = "";
} state;

/// Gives up rather than wait for a terminal that has stopped reading.
void write_if_possible(int fd, std::string_view bytes) {
    pollfd output{fd, POLLOUT, 0};
    if (poll(&output, 1, 300) == 1) {
        [[maybe_unused]] const ssize_t written = write(fd, bytes.data(), bytes.size());
    }
}

void on_fatal(int signal) {
    poll(nullptr, 0, 50); // Wait for the last frame's ack, or the shell would get it as input.
    tcflush(STDIN_FILENO, TCIFLUSH);
    SignalGuard::restore_settings();
    unlink_shared_frames();
    write_if_possible(STDOUT_FILENO, state.more_to_leave);
    write_if_possible(STDOUT_FILENO, leave_modes);
    write_if_possible(STDOUT_FILENO, "\x1b[?1l\x1b>\x1b[?1049l");
    const int cause = signal == SIGALRM && state.ending != 0 ? state.ending : signal;
    if (state.previous[cause].sa_handler == SIG_IGN) {
        std::signal(cause, SIG_DFL);
    } else {
        sigaction(cause, &state.previous[cause], nullptr);
    }
    std::raise(cause);
}

void on_notice(int signal) {
    const int saved_errno = errno;
    const auto byte = static_cast<char>(signal);
    [[maybe_unused]] const ssize_t written = write(state.wake[1], &byte, 1);
    errno = saved_errno;
}

void on_end(int signal) {
    if (state.ending == 0) {
        state.ending = signal;
        alarm(seconds_to_end);
    }
    on_notice(signal);
}

} // namespace

SignalGuard::SignalGuard() {
    if (tcgetattr(STDIN_FILENO, &state.settings) != 0 ||
        pipe2(state.wake.data(), O_NONBLOCK | O_CLOEXEC) != 0) {
        throw Error{"cannot set up the terminal: " + system_error_text()};
    }
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS, SIGQUIT,
                             SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2}) {
        handle(signal, on_fatal);
    }
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        handle(signal, on_end);
    }
    for (const int signal : {SIGWINCH, SIGTSTP, SIGCONT}) {
        handle(signal, on_notice);
    }
}

SignalGuard::~SignalGuard() {
    restore_settings();
    alarm(0);
    for (const int signal : handled_) {
        sigaction(signal, &state.previous[signal], nullptr);
    }
    close(state.wake[0]);
    close(state.wake[1]);
    state.ending = 0;
}

void SignalGuard::handle(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK; // on the thread's CrashStack, if it has one
    handled_.push_back(signal);
    sigaction(signal, &action, &state.previous[signal]);
}

int SignalGuard::wake_fd() {
    return state.wake[0];
}

std::vector<int> SignalGuard::take() {
    std::vector<int> signals;
    for (unsigned char byte = 0; read(state.wake[0], &byte, 1) == 1;) {
        signals.push_back(byte);
    }
    return signals;
}

void SignalGuard::stop_job() {
    // Use the default handlers while stopped. The shell owns the terminal, so an orderly exit would
    // block on it and `kill %1` would do nothing. SIGHUP keeps its handler, since there is then no
    // terminal to block on.
    constexpr std::array signals{SIGTSTP, SIGINT, SIGTERM};
    std::array<struct sigaction, signals.size()> ours{};
    struct sigaction plain{};
    plain.sa_handler = SIG_DFL;
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], &plain, &ours[i]);
    }
    kill(0, SIGTSTP);
    while (tcdrain(STDIN_FILENO) != 0 && errno == EINTR) { // After `bg`, SIGTTOU stops us again.
    }
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], &ours[i], nullptr);
    }
}

void SignalGuard::also_leave_with(const char* bytes) {
    state.more_to_leave = bytes;
}

void SignalGuard::restore_settings() {
    tcsetattr(STDIN_FILENO, TCSANOW, &state.settings);
}

} // namespace agd
