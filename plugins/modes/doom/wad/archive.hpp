// An add-on as it is downloaded: a ZIP with WADs and patches somewhere in it.
#pragma once

#include "wad/wad.hpp"

namespace doom {

struct Archive {
    static constexpr std::size_t most_files = 10'000;
    static constexpr std::size_t limit_in_megabytes = 768;

    /// Unpacks the WADs and patches into memory. A path that goes on past the ZIP, such as
    /// "thing.zip/other.wad", sets `named`. Throws Failure, naming the file and the cause.
    explicit Archive(const std::filesystem::path& path);

    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive() = default;

    /// One of its files' path within it.
    [[nodiscard]] std::string name_of(const WadFile& file) const {
        return file.path.lexically_relative(zip);
    }

    std::filesystem::path zip;
    std::vector<WadFile> files; ///< in the order of their names
    const WadFile* named = nullptr;
};

/// Whether the path is that of a ZIP or a PK3, or of a file in one.
bool is_archive(const std::filesystem::path& path);

/// Whether a ZIP has a WAD in it and is no mod. Only its directory is read, and nothing is thrown.
bool holds_add_on(const std::filesystem::path& path);

} // namespace doom
