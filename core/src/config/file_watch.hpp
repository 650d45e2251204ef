// Tells when a file has been edited, at no cost while it is not. The file may be replaced, be
// reached through links, or not exist yet, and nor need its folder.
#pragma once

#include "base/descriptor.hpp"

#include <chrono>
#include <filesystem>
#include <optional>
#include <set>

namespace agd {

class FileWatch {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// An empty path is never edited, and nor is a device such as /dev/null.
    explicit FileWatch(const std::filesystem::path& file);

    /// False if the system has no watches to spare.
    [[nodiscard]] bool works() const { return inotify_.get() >= 0; }

    /// Call `take_edit` when this becomes readable, and at the deadline.
    [[nodiscard]] int wake_fd() const { return inotify_.get(); }
    [[nodiscard]] std::optional<Time> deadline() const { return settles_at_; }

    /// Whether the file has been touched, and then left alone for long enough to be whole.
    bool take_edit(Time now);

private:
    void read_events(Time now);
    void watch_path();

    std::filesystem::path file_;
    Descriptor inotify_;
    std::set<std::pair<int, std::string>> entries_; ///< a folder's watch, and a name in it
    std::optional<Time> settles_at_;
};

} // namespace agd
