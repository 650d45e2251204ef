// Calls one plugin instance on its own thread, with a timeout. A call into a device or a sound
// server may never return, and a thread cannot be killed, so a hung one is detached.
#pragma once

#include "loader/crash_report.hpp"

#include <agdoom/host.h>

#include <chrono>
#include <functional>
#include <memory>
#include <thread>

namespace agd {

/// How long a call may take.
struct Timeout {
    std::chrono::milliseconds in_play;
    std::chrono::milliseconds at_exit; ///< from when the stop is asked for
};

class Worker {
public:
    using Open = std::function<void*(const agd_host*)>;
    using Close = void (*)(void*);

    Worker(const agd_host* host, Close close, Timeout timeout, std::stop_token stop = {},
           const PluginModule* suspect = nullptr);

    /// Closes the instance, if there is one.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Each runs a job and waits for it. The job must own all that it touches, since it may outlive
    /// the caller. False if it failed or timed out; the host's `fail` has then been called.
    bool open(Open job);
    bool call(std::function<bool(void* instance)> job);

private:
    struct Shared;

    static void serve(const std::shared_ptr<Shared>& shared, Close close,
                      const PluginModule* suspect);
    bool await_job();
    void detach();

    const agd_host* host_;
    Close close_;
    Timeout timeout_;
    std::stop_token stop_;
    std::shared_ptr<Shared> shared_;
    std::thread thread_;
};

/// Blocks all but crash signals on this thread, so that Ctrl+C and resizes wake the main thread.
void leave_signals_to_main_thread();

} // namespace agd
