#include "audio/worker.hpp"

#include "audio/host_proxy.hpp"

#include <condition_variable>
#include <csignal>

#include <dlfcn.h>

namespace agd {
namespace {

/// Pins a plugin's library in memory, since a detached thread may wake after plugins are unloaded.
void keep_loaded(Worker::Close function) {
    if (Dl_info library{}; dladdr(reinterpret_cast<void*>(function), &library) != 0) {
        dlopen(library.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE);
    }
}

} // namespace

void leave_signals_to_main_thread() {
    sigset_t signals;
    sigfillset(&signals);
    for (const int crash : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}) {
        sigdelset(&signals, crash);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

struct Worker::Shared {
    explicit Shared(const agd_host* host) : proxy(host) {}

    HostProxy proxy;
    void* instance = nullptr; ///< for the worker's thread alone

    std::mutex mutex;
    std::condition_variable_any changed;
    std::function<bool(void*)> job;
    bool is_busy = false;
    bool succeeded = false;
    bool must_end = false;
};

Worker::Worker(const agd_host* host, Close close, Timeout timeout, std::stop_token stop,
               const PluginModule* suspect)
    : host_(host),
      close_(close),
      timeout_(timeout),
      stop_(std::move(stop)),
      shared_(std::make_shared<Shared>(host)),
      thread_(serve, shared_, close, suspect) {}

Worker::~Worker() {
    call([shared = shared_.get(), close = close_](void* instance) {
        if (instance != nullptr) {
            close(instance);
        }
        shared->instance = nullptr;
        return true;
    });
    if (thread_.joinable()) {
        {
            const std::scoped_lock lock{shared_->mutex};
            shared_->must_end = true;
        }
        shared_->changed.notify_all();
        thread_.join();
    }
}

void Worker::serve(const std::shared_ptr<Shared>& shared, Close close,
                   const PluginModule* suspect) {
    leave_signals_to_main_thread();
    const CrashStack stack;
    const PluginCall plugin_call{suspect};
    while (true) {
        std::unique_lock lock{shared->mutex};
        shared->changed.wait(lock, [&] { return shared->is_busy || shared->must_end; });
        if (shared->must_end) {
            break;
        }
        lock.unlock();
        const bool succeeded = shared->job(shared->instance);
        lock.lock();
        shared->succeeded = succeeded;
        shared->is_busy = false;
        lock.unlock();
        shared->changed.notify_all();
    }
    if (shared->instance != nullptr) { // The thread was detached, and its call has now returned.
        close(shared->instance);
    }
}

bool Worker::open(Open job) {
    return call([shared = shared_.get(), job = std::move(job)](void* /*instance*/) {
        shared->instance = job(shared->proxy.host());
        return shared->instance != nullptr;
    });
}

bool Worker::call(std::function<bool(void*)> job) {
    if (!thread_.joinable()) {
        return false;
    }
    {
        const std::scoped_lock lock{shared_->mutex};
        shared_->job = std::move(job);
        shared_->is_busy = true;
    }
    shared_->changed.notify_all();
    if (!await_job()) {
        detach();
        return false;
    }
    return shared_->succeeded;
}

bool Worker::await_job() {
    // Wait in slices, so that a long suspend (Ctrl+Z) uses up one slice, not the whole timeout.
    constexpr int waits = 10;
    const auto is_done = [&] { return !shared_->is_busy; };
    std::unique_lock lock{shared_->mutex};
    for (int i = 0; i < waits && !is_done(); ++i) {
        shared_->changed.wait_for(lock, stop_, timeout_.in_play / waits, is_done);
    }
    if (stop_.stop_requested()) {
        shared_->changed.wait_for(lock, timeout_.at_exit, is_done);
    }
    shared_->must_end = !is_done();
    return is_done();
}

void Worker::detach() {
    shared_->proxy.cut();
    keep_loaded(close_);
    thread_.detach();
    host_->fail(host_, AGD_FAULT_ENVIRONMENT, "it has stopped answering");
}

} // namespace agd
