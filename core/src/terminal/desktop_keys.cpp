#include "terminal/desktop_keys.hpp"

#include "audio/worker.hpp"
#include "base/error.hpp"
#include "base/paths.hpp"
#include "terminal/x_server.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace agd {
namespace {

/// So a release is seen 3 ms late on average, which is a tenth of a tick.
constexpr std::chrono::milliseconds poll_interval{6};

/// A server that takes longer than this to answer is not relied on.
constexpr std::chrono::milliseconds longest_answer{300};

constexpr std::chrono::milliseconds wait_at_exit{100};

/// Keys pile up only while the server is not answering.
constexpr std::size_t most_waiting_keys = 32;

} // namespace

struct DesktopKeys::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    std::vector<TypedKey> typed;
    std::vector<KeyEvent> events;
    ReleaseTracker tracker;
    std::optional<Clock::time_point> asked_at; ///< set while the server's answer is awaited
    bool is_playing = false;
    bool should_stop = false;
    bool has_stopped = false;
};

std::string local_display() {
    const std::string display = environment("DISPLAY");
    return display.starts_with(':') || display.starts_with("unix:") ? display : "";
}

DesktopKeys::DesktopKeys(const std::string& display)
    : shared_(std::make_shared<Shared>()), thread_(serve, shared_, display) {}

DesktopKeys::~DesktopKeys() {
    std::unique_lock lock{shared_->mutex};
    shared_->should_stop = true;
    shared_->changed.notify_all();
    if (shared_->changed.wait_for(lock, wait_at_exit, [&] { return shared_->has_stopped; })) {
        lock.unlock();
        thread_.join();
    } else {
        thread_.detach();
    }
}

void DesktopKeys::serve(const std::shared_ptr<Shared>& shared, const std::string& display) {
    leave_signals_to_main_thread();
    try {
        watch(*shared, display);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): holds are then inferred, as elsewhere
    }
    const std::scoped_lock lock{shared->mutex};
    shared->has_stopped = true;
    shared->changed.notify_all();
}

void DesktopKeys::watch(Shared& shared, const std::string& display) {
    XServer server{display};
    std::unique_lock lock{shared.mutex};
    const auto is_urgent = [&] { return shared.should_stop || !shared.typed.empty(); };
    while (true) {
        shared.changed.wait(lock, [&] {
            return is_urgent() || (shared.is_playing && shared.tracker.is_trusted());
        });
        if (shared.should_stop) {
            return;
        }
        const std::vector<TypedKey> typed = std::exchange(shared.typed, {});
        shared.asked_at = Clock::now();
        lock.unlock();
        const DesktopState& state = server.read_keyboard();
        lock.lock();
        shared.asked_at.reset();
        if (shared.is_playing) {
            std::ranges::move(shared.tracker.update(typed, state, Clock::now()),
                              std::back_inserter(shared.events));
        }
        shared.changed.wait_for(lock, poll_interval, is_urgent);
    }
}

bool DesktopKeys::look_for(const KeyEvent& typed, const std::string& us_key) {
    has_focus_ = true;
    const std::scoped_lock lock{shared_->mutex};
    if (shared_->has_stopped || shared_->typed.size() >= most_waiting_keys) {
        return false;
    }
    shared_->typed.push_back({typed, us_key, !is_trusted_});
    shared_->is_playing = true;
    shared_->changed.notify_all();
    return is_trusted_;
}

std::vector<KeyEvent> DesktopKeys::take_events(Clock::time_point now) {
    const std::scoped_lock lock{shared_->mutex};
    if (std::exchange(shared_->is_playing, has_focus_) != has_focus_) {
        shared_->changed.notify_all();
    }
    std::vector<KeyEvent> events = std::exchange(shared_->events, {});
    const bool is_silent =
        shared_->has_stopped || now - shared_->asked_at.value_or(now) > longest_answer;
    if (is_trusted_ && is_silent) {
        shared_->tracker = {};
        events.push_back({.kind = KeyEvent::Kind::releases_lost});
    }
    for (const KeyEvent& event : events) {
        if (event.kind == KeyEvent::Kind::confirmed || event.kind == KeyEvent::Kind::pressed) {
            is_trusted_ = true;
        } else if (event.kind == KeyEvent::Kind::releases_lost) {
            is_trusted_ = false;
        }
    }
    return events;
}

void DesktopKeys::release_all() {
    const std::scoped_lock lock{shared_->mutex};
    shared_->is_playing = false;
    shared_->typed.clear();
    shared_->tracker.release_all();
    std::erase_if(shared_->events, [](const KeyEvent& event) {
        return event.kind != KeyEvent::Kind::releases_lost;
    });
}

void DesktopKeys::set_focus(bool focused) {
    has_focus_ = focused;
    if (!focused) {
        release_all();
    }
}

} // namespace agd
