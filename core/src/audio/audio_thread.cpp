#include "audio/audio_thread.hpp"

#include <algorithm>

namespace agd {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t frames_a_block = Mixer::rate / 100;

/// 0.1% short of a block's true 10 ms, to allow for clock drift. Running slightly fast only makes
/// us block on the device, whereas running slow would cause underruns.
constexpr auto block_time = 9990us;
constexpr auto lead = 30ms; // how far the mix may run ahead of the clock

} // namespace

AudioThread::AudioThread(Mixer& mixer, std::vector<Backend> backends,
                         std::function<void()> on_giving_up)
    : mixer_(mixer),
      backends_(std::move(backends)),
      on_giving_up_(std::move(on_giving_up)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void AudioThread::run(const std::stop_token& stop) {
    leave_signals_to_main_thread();
    for (const Backend& backend : backends_) {
        if (Sink sink{backend, stop}; sink.open()) {
            feed(sink, stop);
        }
        if (stop.stop_requested()) {
            return;
        }
    }
    on_giving_up_();
}

void AudioThread::feed(Sink& sink, const std::stop_token& stop) {
    auto mixed_until = std::chrono::steady_clock::now();
    while (!stop.stop_requested() && sink.feed(mixer_, frames_a_block)) {
        // After a stall, carry on from now: catching up would only add delay.
        mixed_until = std::max(mixed_until, std::chrono::steady_clock::now()) + block_time;
        std::this_thread::sleep_until(mixed_until - lead);
        mixer_.await_work(stop);
    }
}

} // namespace agd
