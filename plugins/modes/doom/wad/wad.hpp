// A stack of WAD files. A lump in a later file hides one of the same name in an earlier file.
#pragma once

#include "wad/bytes.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <string_view>

namespace doom {

struct Lump {
    /// Flats and sprites have names of their own: STEP1 is both a flat and a wall's patch.
    enum class Space : std::uint8_t { global, flats, sprites };

    std::string name;
    Space space = Space::global;
    std::size_t file = 0;
    std::size_t offset = 0;
    std::size_t size = 0;
};

/// Tells one WAD from another.
struct Fingerprint {
    std::string name; ///< of the file, without its folder
    std::uint64_t size = 0;
    std::string crc32; ///< in hex
};

class Wad {
public:
    /// Reads only the directory. Throws Failure, naming the file and the cause.
    void add(const std::filesystem::path& path);

    /// Whether the file is a whole game rather than an add-on. False if it cannot be read.
    static bool is_iwad(const std::filesystem::path& path);

    [[nodiscard]] bool empty() const { return files_.empty(); }
    [[nodiscard]] std::span<const Lump> lumps() const { return lumps_; }

    /// Null if there is none.
    [[nodiscard]] const Lump* find(std::string_view name,
                                   Lump::Space space = Lump::Space::global) const;

    [[nodiscard]] Bytes read(const Lump& lump) const;

    /// Empty if there is none.
    [[nodiscard]] Bytes read(std::string_view name) const;

    [[nodiscard]] std::string file_of(const Lump& lump) const;

    /// The place in the stack of the last file with a lump of this name, or 0.
    [[nodiscard]] std::size_t find_file(std::string_view name) const;

    [[nodiscard]] std::vector<std::filesystem::path> paths() const;

    /// Reads every file from end to end.
    [[nodiscard]] std::vector<Fingerprint> fingerprints() const;

private:
    struct File {
        std::filesystem::path path;
        std::unique_ptr<std::ifstream> stream;
    };

    void add_directory(const Fields& directory, std::uintmax_t file_size);

    std::vector<File> files_;
    std::vector<Lump> lumps_;
    std::map<std::pair<Lump::Space, std::string>, std::size_t> by_name_;
};

} // namespace doom
