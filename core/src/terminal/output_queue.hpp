// Non-blocking standard output. What the terminal cannot take yet is queued.
#pragma once

#include <string>
#include <string_view>

namespace agd {

class OutputQueue {
public:
    void write(std::string_view bytes);

    /// Sends as much of the queue as the terminal will take now.
    void flush();

    /// Sends all of the queue, however long that takes.
    void drain();

    [[nodiscard]] bool is_blocked() const { return !queue_.empty(); }

private:
    std::string queue_;
};

} // namespace agd
