// Makes the calls to one instance of a plugin on a thread of its own. A call into a device or a
// server may never return, and a thread cannot be ended from outside, but it can be left behind.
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

    Worker(const agd_host* host, Close close, Timeout patience, std::stop_token stop = {},
           const Suspect* suspect = nullptr);

    /// Closes the instance, if there is one.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Each waits for its job, which must own all that it touches. False if the job has failed, or
    /// has been left behind; the host has then been told why.
    bool open(Open job);
    bool call(std::function<bool(void* instance)> job);

private:
    struct Shared;

    static void serve(const std::shared_ptr<Shared>& shared, Close close, const Suspect* suspect);
    bool await_job();
    void cut_loose();

    const agd_host* host_;
    Close close_;
    Timeout patience_;
    std::stop_token stop_;
    std::shared_ptr<Shared> shared_;
    std::thread thread_;
};

/// The main thread must be the one to hear of Ctrl+C or a resize, since it waits for them.
void leave_signals_to_main_thread();

} // namespace agd
