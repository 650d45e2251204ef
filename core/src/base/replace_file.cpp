#include "base/replace_file.hpp"

#include "base/descriptor.hpp"
#include "base/error.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <optional>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace agd {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr int most_links = 40;
constexpr auto lock_timeout = 2s;
constexpr auto lock_retry = 2ms;

int checked(int result) {
    if (result < 0) {
        throw std::system_error{errno, std::generic_category()};
    }
    return result;
}

/// Unlike fs::canonical, this follows a link to a file that is yet to be made.
fs::path final_target(fs::path path) {
    for (int links = 0; links < most_links && fs::is_symlink(path); ++links) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

/// Locks the folder, so that two agdoom processes never share the temporary file. On a file system
/// without flock, the write goes ahead unlocked.
void lock(const Descriptor& folder) {
    const auto deadline = std::chrono::steady_clock::now() + lock_timeout;
    while (flock(folder.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::system_error{std::make_error_code(std::errc::device_or_resource_busy)};
        }
        std::this_thread::sleep_for(lock_retry);
    }
}

void write_durably(const fs::path& path, std::string_view bytes,
                   const std::optional<struct stat>& earlier) {
    const Descriptor file{checked(
        open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, earlier ? 0600 : 0666))};
    if (earlier) {
        // fchown and fchmod may fail, as on FAT, which is no reason to lose the contents.
        [[maybe_unused]] const int owned = fchown(file.get(), earlier->st_uid, earlier->st_gid);
        fchmod(file.get(), earlier->st_mode & ALLPERMS);
    }
    while (!bytes.empty()) {
        const auto written = static_cast<int>(write(file.get(), bytes.data(), bytes.size()));
        if (written >= 0 || errno != EINTR) {
            bytes.remove_prefix(checked(written));
        }
    }
    // Set the mtime explicitly: the kernel's own timestamps move in steps of several milliseconds.
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    futimens(file.get(), std::array{now, now}.data());
    checked(fsync(file.get()));
}

void replace_target(const fs::path& target, std::string_view bytes,
                    const std::optional<struct stat>& earlier) {
    fs::create_directories(target.parent_path());
    const Descriptor folder{
        checked(open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))};
    lock(folder);

    // Always the same name, so that what a killed game left behind is cleared by the next write.
    const fs::path temporary = target.parent_path() / ".agdoom.tmp";
    unlink(temporary.c_str());
    try {
        write_durably(temporary, bytes, earlier);
        fs::rename(temporary, target);
    } catch (const std::system_error&) {
        unlink(temporary.c_str());
        throw;
    }
    fsync(folder.get()); // Unchecked: the rename is done, and some file systems refuse this.
}

} // namespace

bool has_regular_file(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) {
        return false;
    }
    if (!fs::is_regular_file(status)) {
        throw Error{fmt::format("{}: {}", path.string(),
                                error ? error.message() : "it is not a regular file")};
    }
    return true;
}

void replace_file(const fs::path& path, std::string_view bytes) {
    try {
        std::optional<struct stat> earlier;
        if (has_regular_file(path)) {
            checked(stat(path.c_str(), &earlier.emplace()));
            // rename() checks only the folder's permissions, and access() never refuses root, so
            // test the file's mode bits too.
            if ((earlier->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
                throw Error{fmt::format("{}: cannot write it: it is read-only", path.string())};
            }
            checked(access(path.c_str(), W_OK));
        }
        replace_target(final_target(fs::absolute(path)), bytes, earlier);
    } catch (const std::system_error& error) {
        throw Error{fmt::format("{}: cannot write it: {}", path.string(), error.code().message())};
    }
}

} // namespace agd
