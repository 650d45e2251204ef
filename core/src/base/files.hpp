// Reading and writing the player's text files, with errors that name the file.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace agd {

/// The strerror text for the current errno.
std::string system_error_text();

/// Throws Error if a file of this size is over the limit.
void require_within_limit(const std::filesystem::path& path, std::size_t size,
                          std::size_t limit_in_megabytes);

/// Throws Error if the file cannot be read or is over the limit.
std::string read_bytes(const std::filesystem::path& path, std::size_t limit_in_megabytes);

/// The file as UTF-8 with no byte-order mark; UTF-16 is converted. Throws Error.
std::string read_text_file(const std::filesystem::path& path, std::size_t limit_in_megabytes);

/// A file that is flushed after each write, so that a crash loses nothing. Throws Error.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    void write(std::string_view text);

private:
    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

} // namespace agd
