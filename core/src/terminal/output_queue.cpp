#include "terminal/output_queue.hpp"

#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace agd {
namespace {

/// Returns how many bytes were written, or were discarded because the terminal has hung up.
std::size_t write_without_waiting(std::string_view bytes) {
    // The shell shares O_NONBLOCK, so set it only for this write: a crash must not leave it on.
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
    const bool hung_up = written < 0 && errno != EAGAIN && errno != EINTR;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    if (hung_up) {
        return bytes.size(); // The next read of stdin reports the hangup.
    }
    return written < 0 ? 0 : written;
}

} // namespace

void OutputQueue::write(std::string_view bytes) {
    queue_ += queue_.empty() ? bytes.substr(write_without_waiting(bytes)) : bytes;
}

void OutputQueue::flush() {
    queue_.erase(0, write_without_waiting(queue_));
}

void OutputQueue::drain() {
    while (is_blocked()) {
        pollfd output{STDOUT_FILENO, POLLOUT, 0};
        poll(&output, 1, -1);
        flush();
    }
}

} // namespace agd
