// Replaces a file atomically (write, fsync, rename): it holds all of the old or all of the new.
#pragma once

#include <filesystem>
#include <string_view>

namespace agd {

/// Whether a regular file exists at the path. Throws Error for anything else by that name, such as
/// a device or a pipe, which could not be replaced and might never finish being read.
bool has_regular_file(const std::filesystem::path& path);

/// Creates the file and its folders if need be, follows links, and keeps permissions. The file's
/// mtime is exact to the nanosecond. Throws Error, and leaves a read-only file alone.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace agd
