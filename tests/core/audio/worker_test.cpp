// Leaving a plugin behind whose call does not return.

#include "audio/worker.hpp"
#include "harness/audio_helpers.hpp"

#include <gtest/gtest.h>

#include <atomic>

namespace agd {
namespace {

using namespace std::chrono_literals;

/// It is its own instance, and counts what reaches its host.
struct Sleeper {
    Sleeper() {
        host.context = this;
        host.fail = [](const agd_host* self, std::uint32_t /*fault*/, const char* /*why*/) {
            ++static_cast<Sleeper*>(self->context)->failures;
        };
    }

    Worker::Open open() {
        return [this](const agd_host* given) {
            harness::eventually([&] { return may_wake.load(); });
            given->fail(given, AGD_FAULT_ENVIRONMENT, given->option_text(given, "late"));
            return this;
        };
    }

    static void close(void* self) { ++static_cast<Sleeper*>(self)->closes; }

    agd_host host{};
    std::atomic<bool> may_wake = false;
    std::atomic<int> failures = 0;
    std::atomic<int> closes = 0;
};

TEST(Worker, ACallThatComesBackTooLateFindsADeadHostAndIsClosed) {
    Sleeper plugin;
    {
        Worker worker{&plugin.host, Sleeper::close, {20ms, 1h}};
        EXPECT_FALSE(worker.open(plugin.open()));
        EXPECT_FALSE(worker.call([](void* /*instance*/) { return true; }));
    }
    EXPECT_EQ(plugin.failures, 1);
    plugin.may_wake = true;
    EXPECT_TRUE(harness::eventually([&] { return plugin.closes == 1; }));
    EXPECT_EQ(plugin.failures, 1);
}

TEST(Worker, IsLessPatientAtExit) {
    Sleeper plugin;
    const std::stop_source exit;
    Worker worker{&plugin.host, Sleeper::close, {1h, 20ms}, exit.get_token()};
    const std::jthread player{[&] {
        std::this_thread::sleep_for(20ms);
        exit.request_stop();
    }};
    EXPECT_FALSE(worker.open(plugin.open()));
    plugin.may_wake = true;
    EXPECT_TRUE(harness::eventually([&] { return plugin.closes == 1; }));
}

} // namespace
} // namespace agd
