// Signal handlers that restore the terminal however the program ends. A fatal signal is then passed
// on to the previous handler. There can be only one guard at a time.
#pragma once

#include <csignal>
#include <string_view>
#include <vector>

namespace agd {

/// Resets the terminal modes that we set ourselves, and the two that libtickit forgets to reset.
inline constexpr std::string_view leave_modes =
    "\x1b[<u\x1b[?9001l\x1b[?1004l\x1b[?2004l\x1b[?2026l\x1b[?69l\x1b[?7h\x1b[m\x1b[?25h";

class SignalGuard {
public:
    /// Saves the current termios settings, to restore them later.
    SignalGuard();
    ~SignalGuard();
    SignalGuard(const SignalGuard&) = delete;
    SignalGuard& operator=(const SignalGuard&) = delete;

    /// Becomes readable when a signal has come.
    [[nodiscard]] static int wake_fd();

    /// The signals received since the last call. After SIGINT, SIGTERM, SIGHUP or SIGPIPE, the
    /// program has two seconds to exit by itself before an alarm kills it.
    static std::vector<int> take();

    /// Stops the job, as Ctrl+Z does, and returns when it is back in the foreground.
    static void stop_job();

    static void restore_settings();

    /// Bytes to add to `leave_modes` after a fatal signal. They must live for ever.
    static void also_leave_with(const char* bytes);

private:
    void handle(int signal, void (*handler)(int));

    std::vector<int> handled_;
};

} // namespace agd
