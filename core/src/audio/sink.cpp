#include "audio/sink.hpp"

namespace agd {
namespace {

/// The exit timeout lets a backend detect a one-second stall by itself, and end its child process.
constexpr Timeout timeout_with_a_backend{std::chrono::seconds{3}, std::chrono::milliseconds{1200}};

} // namespace

Sink::Sink(Backend backend, std::stop_token stop)
    : functions_(backend.functions),
      block_(std::make_shared<std::vector<std::int16_t>>()),
      worker_(backend.host, functions_->close, timeout_with_a_backend, std::move(stop),
              backend.suspect) {}

bool Sink::open() {
    return worker_.open(
        [open = functions_->open](const agd_host* host) { return open(host, Mixer::rate); });
}

bool Sink::feed(Mixer& mixer, std::size_t frames) {
    block_->resize(2 * frames);
    mixer.mix(*block_);
    return worker_.call([write = functions_->write, block = block_](void* instance) {
        return write(instance, block->data(), static_cast<std::uint32_t>(block->size() / 2));
    });
}

} // namespace agd
