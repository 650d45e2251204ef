#include "terminal/signal_guard.hpp"

#include "base/error.hpp"
#include "base/files.hpp"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace agd {
namespace {

constexpr unsigned seconds_to_end = 2;
constexpr std::size_t crash_stack_size = std::size_t{64} * 1024;

// Handlers can reach nothing but globals.
struct {
    termios settings{};
    std::array<int, 2> wake{-1, -1};
    volatile std::sig_atomic_t ending = 0;
} state;

/// Gives up rather than wait for a terminal that has stopped reading.
void write_if_possible(int fd, std::string_view bytes) {
    pollfd output{fd, POLLOUT, 0};
    if (poll(&output, 1, 300) == 1) {
        [[maybe_unused]] const ssize_t written = write(fd, bytes.data(), bytes.size());
    }
}

void on_fatal(int signal) {
    poll(nullptr, 0, 50); // The last frame's receipt must not be typed into the shell.
    tcflush(STDIN_FILENO, TCIFLUSH);
    SignalGuard::restore_settings();
    write_if_possible(STDOUT_FILENO, leave_modes);
    write_if_possible(STDOUT_FILENO, "\x1b[?1l\x1b>\x1b[?1049l");
    const int cause = signal == SIGALRM && state.ending != 0 ? state.ending : signal;
    std::signal(cause, SIG_DFL);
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

SignalGuard::SignalGuard() : crash_stack_(crash_stack_size) {
    if (tcgetattr(STDIN_FILENO, &state.settings) != 0 ||
        pipe2(state.wake.data(), O_NONBLOCK | O_CLOEXEC) != 0) {
        throw Error{"cannot set up the terminal: " + system_error_text()};
    }
    // A stack of its own lets the handler run after a stack overflow.
    const stack_t stack{.ss_sp = crash_stack_.data(), .ss_flags = 0, .ss_size = crash_stack_size};
    sigaltstack(&stack, &previous_stack_);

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
    for (const auto& [signal, action] : previous_) {
        sigaction(signal, &action, nullptr);
    }
    sigaltstack(&previous_stack_, nullptr);
    close(state.wake[0]);
    close(state.wake[1]);
    state.ending = 0;
}

void SignalGuard::handle(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK;
    previous_.emplace_back(signal, action);
    sigaction(signal, &action, &previous_.back().second);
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
    // The terminal is the shell's for now. An orderly end would have to wait for it, and so
    // `kill %1` would do nothing.
    constexpr std::array signals{SIGTSTP, SIGINT, SIGTERM, SIGHUP};
    std::array<struct sigaction, signals.size()> ours{};
    struct sigaction plain{};
    plain.sa_handler = SIG_DFL;
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], &plain, &ours[i]);
    }
    kill(0, SIGTSTP);
    while (tcdrain(STDIN_FILENO) != 0 && errno == EINTR) { // After `bg`, this stops us again.
    }
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], &ours[i], nullptr);
    }
}

void SignalGuard::restore_settings() {
    tcsetattr(STDIN_FILENO, TCSANOW, &state.settings);
}

} // namespace agd
