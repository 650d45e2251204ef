#include "config/file_watch.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <deque>
#include <utility>
#include <vector>

#include <sys/inotify.h>

namespace agd {
namespace {

/// Debounce times. An editor may move the old file away just before it writes the new one.
constexpr std::chrono::milliseconds quiet_after_closing{120};
constexpr std::chrono::milliseconds quiet_while_open{700};
constexpr int most_links_on_a_path = 40;

constexpr std::uint32_t folder_events = IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB |
                                        IN_MOVE | IN_DELETE | IN_DELETE_SELF | IN_MOVE_SELF;

/// The directory entries that decide what a path resolves to: each symlink on the way, and the last
/// entry or the first that is missing.
std::vector<std::filesystem::path> deciding_entries(const std::filesystem::path& file) {
    std::vector<std::filesystem::path> entries;
    std::deque<std::filesystem::path> ahead{file.begin(), file.end()};
    std::filesystem::path folder;
    for (int links = 0; !ahead.empty() && links < most_links_on_a_path;) {
        const std::filesystem::path entry = folder / ahead.front();
        ahead.pop_front();
        std::error_code error;
        if (const auto target = std::filesystem::read_symlink(entry, error); !error) {
            entries.push_back(entry);
            ahead.insert(ahead.begin(), target.begin(), target.end());
            ++links;
        } else if (ahead.empty() || !std::filesystem::is_directory(entry, error)) {
            entries.push_back(entry);
            break;
        } else {
            folder = entry;
        }
    }
    return entries;
}

} // namespace

FileWatch::FileWatch(const std::filesystem::path& file)
    : inotify_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    std::error_code ignored;
    file_ = std::filesystem::absolute(file, ignored);
    if (!std::filesystem::is_other(file_, ignored)) {
        watch_path();
    }
}

void FileWatch::watch_path() {
    const auto earlier = std::exchange(entries_, {});
    for (const std::filesystem::path& entry : deciding_entries(file_)) {
        entries_.emplace(
            inotify_add_watch(inotify_.get(), entry.parent_path().c_str(), folder_events),
            entry.filename());
    }
    for (const auto& entry : earlier) {
        if (std::ranges::count(entries_, entry.first,
                               [](const auto& kept) { return kept.first; }) == 0) {
            inotify_rm_watch(inotify_.get(), entry.first);
        }
    }
}

void FileWatch::read_events(Time now) {
    std::array<char, 4096> bytes; // NOLINT(cppcoreguidelines-pro-type-member-init): read fills it
    const ssize_t count = read(inotify_.get(), bytes.data(), bytes.size());
    for (std::size_t at = 0; std::cmp_less(at, count);) {
        inotify_event event{};
        std::memcpy(&event, &bytes[at], sizeof event);
        const std::string name = event.len > 0 ? &bytes[at + sizeof event] : "";
        at += sizeof event + event.len;
        if (entries_.contains({event.wd, name}) ||
            (event.mask & (IN_DELETE_SELF | IN_MOVE_SELF | IN_Q_OVERFLOW)) != 0) {
            const bool is_open = event.mask == IN_MODIFY || event.mask == IN_CREATE;
            settles_at_ = now + (is_open ? quiet_while_open : quiet_after_closing);
        }
    }
}

bool FileWatch::take_edit(Time now) {
    read_events(now);
    if (!settles_at_ || now < *settles_at_) {
        return false;
    }
    settles_at_.reset();
    watch_path();
    return true;
}

} // namespace agd
