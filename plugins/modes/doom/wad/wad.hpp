// The loaded WAD files: the IWAD, then the PWADs. A lump in a later file overrides a lump of the
// same name in an earlier file.
#pragma once

#include "wad/bytes.hpp"
#include "wad/flaws.hpp"
#include "wad/lump.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <string_view>
#include <unordered_map>

namespace doom {

/// Whether a file's name ends as that of a DeHackEd patch does, in any letter case.
bool is_patch_name(const std::filesystem::path& file);

/// "DEHACKED" or "UMAPINFO" for a file that is named as that lump, such as umapinfo.txt; or "".
std::string loose_lump_name(const std::filesystem::path& file);

/// A WAD file or a loose DeHackEd patch, kept open: one from a mod's ZIP could not be opened again.
struct WadFile {
    /// Throws Failure. With a `label`, that is the file's path from then on.
    explicit WadFile(const std::filesystem::path& file, const std::filesystem::path& label = {});

    static WadFile in_memory(const std::filesystem::path& label, std::string bytes);

    std::filesystem::path path;
    std::uintmax_t size = 0;
    std::shared_ptr<std::istream> stream;
    bool is_patch = is_patch_name(path); ///< it is loaded as a WAD of one lump, DEHACKED

private:
    WadFile() = default;
};

class Wad {
public:
    /// In bytes. Reading a larger lump throws Failure.
    static constexpr std::size_t largest_lump = 64U << 20U;

    /// Reads only the directory. Throws Failure, naming the file and the cause.
    void add(const WadFile& source);
    void add(const std::filesystem::path& path) { add(WadFile{path}); }

    [[nodiscard]] const WadFile& source_of(std::size_t file) const { return files_[file]; }

    [[nodiscard]] bool empty() const { return files_.empty(); }
    [[nodiscard]] std::size_t file_count() const { return files_.size(); }
    [[nodiscard]] std::span<const Lump> lumps() const { return lumps_; }
    [[nodiscard]] std::span<const Lump> lumps_in(std::size_t file) const;

    /// Null if there is none.
    [[nodiscard]] const Lump* find(std::string_view name,
                                   Lump::Namespace space = Lump::Namespace::global) const;

    /// Each file's last lump of that name, newest first, as fallbacks for an unusable lump.
    [[nodiscard]] std::vector<const Lump*>
    versions(std::string_view name, Lump::Namespace space = Lump::Namespace::global) const;

    /// The whole lump, or its first bytes.
    [[nodiscard]] Bytes read(const Lump& lump, std::size_t most = SIZE_MAX) const;

    /// Empty if there is none.
    [[nodiscard]] Bytes read(std::string_view name) const;

    [[nodiscard]] std::string file_of(const Lump& lump) const;

    [[nodiscard]] std::vector<std::filesystem::path> paths() const;

    /// Whether the file starts with "IWAD". Some PWADs do, and some standalone games do not.
    [[nodiscard]] bool has_iwad_magic(std::size_t file) const { return files_[file].iwad_magic; }

    /// The flaws found in the file's directory.
    [[nodiscard]] const Flaws& flaws_of(std::size_t file) const { return files_[file].flaws; }

    /// The CRC-32 of a file. This reads the whole file.
    [[nodiscard]] std::uint32_t checksum(std::size_t file) const;

private:
    static constexpr std::size_t no_lump = SIZE_MAX;

    struct File : WadFile {
        Flaws flaws;
        bool iwad_magic;
    };

    void index(Lump lump);

    std::vector<File> files_;
    std::vector<Lump> lumps_;
    /// For each lump, the index of the earlier file's lump that it overrides, or no_lump.
    std::vector<std::size_t> overridden_;
    std::unordered_map<std::string, std::size_t> by_name_; ///< key: a namespace byte, then the name
};

} // namespace doom
