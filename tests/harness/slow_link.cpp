#include "harness/slow_link.hpp"

#include <algorithm>

namespace harness {

void SlowLink::send(std::string_view bytes, Time now) {
    served_until_ = is_idle() ? now : served_until_;
    queue_ += bytes;
}

std::string SlowLink::receive(Time now) {
    using Span = std::chrono::duration<double>;
    const double room = Span{now - served_until_}.count() * bits_a_second / 8;
    const auto count = static_cast<std::size_t>(std::min(room, static_cast<double>(queue_.size())));
    served_until_ += std::chrono::duration_cast<Time::duration>(
        Span{static_cast<double>(count) * 8 / bits_a_second});
    std::string bytes = queue_.substr(0, count);
    queue_.erase(0, count);
    return bytes;
}

} // namespace harness
