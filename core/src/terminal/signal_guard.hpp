// Signal handling for as long as the terminal is taken over: whatever ends the program, the
// terminal is handed back. A crash then goes on to the handler that was there before. There can be
// only one guard at a time.
#pragma once

#include <csignal>
#include <string_view>
#include <vector>

namespace agd {

/// Undoes the modes that we set beyond libtickit's, and the two that it forgets.
inline constexpr std::string_view leave_modes =
    "\x1b[<u\x1b[?9001l\x1b[?1004l\x1b[?2004l\x1b[?2026l\x1b[?69l\x1b[?7h\x1b[m\x1b[?25h";

class SignalGuard {
public:
    /// Notes the terminal's settings as they are now, to restore them.
    SignalGuard();
    ~SignalGuard();
    SignalGuard(const SignalGuard&) = delete;
    SignalGuard& operator=(const SignalGuard&) = delete;

    /// Becomes readable when a signal has come.
    [[nodiscard]] static int wake_fd();

    /// The signals that have come since the last call. After one that asks the program to end, it
    /// has two seconds to do so by itself.
    static std::vector<int> take();

    /// Stops the job, as Ctrl+Z does, and returns when it is back in the foreground.
    static void stop_job();

    static void restore_settings();

private:
    void handle(int signal, void (*handler)(int));

    std::vector<int> handled_;
};

} // namespace agd
