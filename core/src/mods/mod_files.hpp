// The files of one mod, in a folder or a ZIP, under the names that the game asks for.
#pragma once

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "common/zip_archive.hpp"

#include <map>
#include <optional>

namespace agd {

using ZipArchive = common::ZipArchive<Error>;

inline constexpr const char* manifest_name = "mod.toml";

/// A path that can be opened for as long as this object lives.
struct OpenablePath {
    std::string path;
    std::shared_ptr<const Descriptor> memory = {}; ///< for a member of a ZIP
};

/// Every function throws Error, naming the file.
class ModFiles {
public:
    static constexpr std::size_t most_files = 10'000;
    static constexpr std::size_t limit_in_megabytes = 256;

    struct File {
        std::string label;      ///< its path, which for a member starts with the ZIP's
        std::size_t member = 0; ///< its index in the ZIP
    };

    /// Refuses a mod with no manifest, with links or paths that leave it, or over the limits.
    explicit ModFiles(const std::filesystem::path& place);

    /// By name from the manifest's folder on, in lower case: "doom/tuning.toml".
    [[nodiscard]] const std::map<std::string, File>& all() const { return files_; }

    [[nodiscard]] std::string read(const File& file) const;
    [[nodiscard]] OpenablePath open(const File& file) const;

    /// Reads every file. A folder and a ZIP of it have the same checksum.
    [[nodiscard]] std::string checksum() const;

    /// The files and folders on disk that change when the mod is edited.
    [[nodiscard]] const std::vector<std::filesystem::path>& sources() const { return sources_; }

private:
    void list_folder(const std::filesystem::path& folder);
    void list_archive();
    void add(const std::string& name, File file, std::uint64_t size);
    [[noreturn]] void refuse(std::string_view cause) const;

    std::filesystem::path place_;
    std::optional<ZipArchive> archive_;
    std::map<std::string, File> files_;
    std::vector<std::filesystem::path> sources_;
    std::uint64_t total_size_ = 0;
};

} // namespace agd
