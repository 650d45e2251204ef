#include "loader/rebuild_watch.hpp"

#include <utility>

namespace agd {
namespace {

constexpr std::chrono::milliseconds between_looks{200};

} // namespace

RebuildWatch::RebuildWatch(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
        const Stamp stamp = stamp_of(file);
        files_.push_back({file, stamp, stamp});
    }
}

RebuildWatch::Stamp RebuildWatch::stamp_of(const std::filesystem::path& file) {
    std::error_code error;
    const auto written_at = std::filesystem::last_write_time(file, error);
    const std::uintmax_t size =
        std::filesystem::is_directory(file, error) ? 0 : std::filesystem::file_size(file, error);
    return error ? Stamp{} : std::pair{written_at, size};
}

std::optional<RebuildWatch::Time> RebuildWatch::deadline() const {
    return files_.empty() ? std::nullopt : std::optional{next_look_};
}

std::vector<std::filesystem::path> RebuildWatch::take_rebuilt(Time now) {
    std::vector<std::filesystem::path> rebuilt;
    if (now < next_look_) {
        return rebuilt;
    }
    next_look_ = now + between_looks;
    for (File& file : files_) {
        const Stamp stamp = stamp_of(file.path);
        if (std::exchange(file.last_seen, stamp) == stamp && stamp && stamp != file.taken) {
            file.taken = stamp;
            rebuilt.push_back(file.path);
        }
    }
    return rebuilt;
}

} // namespace agd
