// Detects that files or folders have been rebuilt or edited, for hot reload. It polls rather than
// use inotify, since there may be many files, and only authors turn it on.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace agd {

class RebuildWatch {
public:
    using Time = std::chrono::steady_clock::time_point;

    explicit RebuildWatch(const std::vector<std::filesystem::path>& files);

    /// When to call `take_rebuilt` next. Never, with no files.
    [[nodiscard]] std::optional<Time> deadline() const;

    /// The files that have changed, and then stayed the same for one poll, and so are complete.
    std::vector<std::filesystem::path> take_rebuilt(Time now);

private:
    /// A file's mtime and size. Nothing if it is missing, as it is while a linker replaces it.
    using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    struct File {
        std::filesystem::path path;
        Stamp taken;
        Stamp last_seen;
    };

    static Stamp stamp_of(const std::filesystem::path& file);

    std::vector<File> files_;
    Time next_look_;
};

} // namespace agd
