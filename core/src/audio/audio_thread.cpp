#include "audio/audio_thread.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>

namespace agd {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t frames_a_block = Mixer::rate / 100;
constexpr auto block_time = 10ms;
constexpr auto lead = 40ms; // how far the mix may run ahead of the clock

/// The main thread must be the one to hear of Ctrl+C or a resize, since it waits for them.
void leave_signals_to_main_thread() {
    sigset_t signals;
    sigfillset(&signals);
    for (const int crash : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}) {
        sigdelset(&signals, crash);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

} // namespace

AudioThread::AudioThread(Mixer& mixer, std::vector<Backend> backends)
    : mixer_(mixer),
      backends_(std::move(backends)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void AudioThread::run(const std::stop_token& stop) {
    leave_signals_to_main_thread();
    for (const auto& [functions, host] : backends_) {
        if (void* instance = functions->open(host, Mixer::rate)) {
            feed(*functions, instance, stop);
            functions->close(instance);
        }
        if (stop.stop_requested()) {
            return;
        }
    }
    gave_up_ = true;
}

void AudioThread::feed(const agd_sound& functions, void* instance, const std::stop_token& stop) {
    std::array<std::int16_t, 2 * frames_a_block> block{};
    auto mixed_until = std::chrono::steady_clock::now();
    while (!stop.stop_requested()) {
        mixer_.mix(block);
        if (!functions.write(instance, block.data(), frames_a_block)) {
            return;
        }
        // After a stall, carry on from now: catching up would only add delay.
        mixed_until = std::max(mixed_until, std::chrono::steady_clock::now()) + block_time;
        std::this_thread::sleep_until(mixed_until - lead);
        mixer_.await_work(stop);
    }
}

} // namespace agd
