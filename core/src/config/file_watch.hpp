// Detects edits of a file with inotify, without polling. The file may be replaced or be reached
// through symlinks, and neither it nor its folder has to exist yet.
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

    /// An empty path, or a device such as /dev/null, never reports an edit.
    explicit FileWatch(const std::filesystem::path& file);

    /// False if the system could not provide an inotify instance.
    [[nodiscard]] bool works() const { return inotify_.get() >= 0; }

    /// Call `take_edit` when this becomes readable, and at the deadline.
    [[nodiscard]] int wake_fd() const { return inotify_.get(); }
    [[nodiscard]] std::optional<Time> deadline() const { return settles_at_; }

    /// Whether the file has changed, and has then been quiet for long enough to be complete.
    bool take_edit(Time now);

private:
    void read_events(Time now);
    void watch_path();

    std::filesystem::path file_;
    Descriptor inotify_;
    std::set<std::pair<int, std::string>> entries_; ///< a folder's inotify watch, and a name in it
    std::optional<Time> settles_at_;
};

} // namespace agd
