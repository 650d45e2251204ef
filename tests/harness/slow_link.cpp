#include "harness/slow_link.hpp"

#include <algorithm>

namespace harness {

void SlowLink::send(std::string_view bytes, Time now) {
    serve(now);
    served_until_ = queue_.empty() ? now : served_until_;
    queue_ += bytes;
    extra_delay_ = jitter * static_cast<int>(rng_() % 101) / 100;
}

/// Puts under way as much of the queue as the bandwidth has allowed by now.
void SlowLink::serve(Time now) {
    using Span = std::chrono::duration<double>;
    const double room = Span{now - served_until_}.count() * bits_a_second / 8;
    const auto count =
        static_cast<std::size_t>(std::clamp(room, 0.0, static_cast<double>(queue_.size())));
    if (count == 0) {
        return;
    }
    served_until_ += std::chrono::duration_cast<Time::duration>(
        Span{static_cast<double>(count) * 8 / bits_a_second});
    under_way_.push_back({queue_.substr(0, count), served_until_ + delay + extra_delay_});
    queue_.erase(0, count);
}

std::string SlowLink::receive(Time now) {
    serve(now);
    std::string bytes;
    for (; !under_way_.empty() && under_way_.front().arrival <= now; under_way_.pop_front()) {
        bytes += under_way_.front().bytes;
    }
    return bytes;
}

} // namespace harness
