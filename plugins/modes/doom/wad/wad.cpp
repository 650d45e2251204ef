#include "wad/wad.hpp"

#include "support/abi.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>

#include <zlib.h>

namespace doom {
namespace {

constexpr std::size_t header_size = 12;
constexpr std::size_t entry_size = 16;
constexpr std::size_t most_lumps = 1'000'000;
constexpr std::size_t largest_lump = 64U << 20U;

[[noreturn]] void refuse(const std::filesystem::path& path, std::string_view why) {
    throw support::Failure{fmt::format("{}: {}", path.string(), why)};
}

bool starts_with(const Bytes& bytes, std::string_view magic) {
    return bytes.size() >= magic.size() && std::equal(magic.begin(), magic.end(), bytes.begin());
}

/// Shorter than asked for if the file ends first.
Bytes read_at(std::ifstream& stream, std::size_t offset, std::size_t size) {
    Bytes bytes(size);
    stream.clear();
    stream.seekg(static_cast<std::streamoff>(offset));
    stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    bytes.resize(stream.gcount());
    return bytes;
}

void check_magic(const std::filesystem::path& path, const Bytes& header) {
    if (header.empty()) {
        refuse(path, "the file is empty, not a WAD");
    }
    if (starts_with(header, "PK")) {
        refuse(path, "this is a ZIP or PK3 archive, not a WAD; unpack it, and name the WAD inside");
    }
    if (!starts_with(header, "IWAD") && !starts_with(header, "PWAD")) {
        refuse(path, "not a WAD file: it does not start with IWAD or PWAD");
    }
}

} // namespace

bool Wad::is_iwad(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    std::ifstream stream{path, std::ios::binary};
    return starts_with(read_at(stream, 0, header_size), "IWAD");
}

void Wad::add(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t file_size = std::filesystem::file_size(path, error);
    if (error) {
        refuse(path, "cannot open it: " + error.message());
    }
    auto stream = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!*stream) {
        refuse(path, "cannot open it: " + std::generic_category().message(errno));
    }
    const Bytes header = read_at(*stream, 0, header_size);
    check_magic(path, header);

    const std::size_t count = Fields{header}.u32(4);
    const std::size_t start = Fields{header}.u32(8);
    const std::size_t needed = std::max(start + count * entry_size, header_size);
    if (needed > file_size) {
        refuse(path, fmt::format("the WAD is truncated or damaged: it has {} bytes and needs {}; "
                                 "copy or download it again",
                                 file_size, needed));
    }
    if (count > most_lumps) {
        refuse(path, fmt::format("it has {} lumps, and the limit is {}", count, most_lumps));
    }
    const Bytes directory = read_at(*stream, start, count * entry_size);
    files_.push_back({path, std::move(stream)});
    add_directory(Fields{directory}, file_size);
}

void Wad::add_directory(const Fields& directory, std::uintmax_t file_size) {
    Lump::Space space = Lump::Space::global;
    for (std::size_t at = 0; at < directory.size(); at += entry_size) {
        Lump lump{directory.name(at + 8), space, files_.size() - 1, directory.u32(at),
                  directory.u32(at + 4)};
        if (lump.size > 0 && lump.offset + lump.size > file_size) {
            refuse(files_.back().path,
                   fmt::format("the WAD is truncated or damaged: lump {} runs past its end; copy "
                               "or download it again",
                               lump.name));
        }
        if (lump.name == "F_START" || lump.name == "FF_START") {
            space = Lump::Space::flats;
        } else if (lump.name == "S_START" || lump.name == "SS_START") {
            space = Lump::Space::sprites;
        } else if (lump.name == "F_END" || lump.name == "FF_END" || lump.name == "S_END" ||
                   lump.name == "SS_END") {
            space = Lump::Space::global;
        } else {
            by_name_[{space, lump.name}] = lumps_.size();
            lumps_.push_back(std::move(lump));
        }
    }
}

const Lump* Wad::find(std::string_view name, Lump::Space space) const {
    const auto found = by_name_.find({space, std::string{name}});
    return found != by_name_.end() ? &lumps_[found->second] : nullptr;
}

Bytes Wad::read(const Lump& lump) const {
    const File& file = files_[lump.file];
    if (lump.size > largest_lump) {
        refuse(file.path, fmt::format("lump {} is over the limit of 64 MB", lump.name));
    }
    Bytes bytes = read_at(*file.stream, lump.offset, lump.size);
    if (bytes.size() != lump.size) {
        refuse(file.path, fmt::format("cannot read lump {}; has the file changed?", lump.name));
    }
    return bytes;
}

Bytes Wad::read(std::string_view name) const {
    const Lump* lump = find(name);
    return lump != nullptr ? read(*lump) : Bytes{};
}

std::size_t Wad::find_file(std::string_view name) const {
    const Lump* lump = find(name);
    return lump != nullptr ? lump->file : 0;
}

std::vector<std::filesystem::path> Wad::paths() const {
    std::vector<std::filesystem::path> paths(files_.size());
    std::ranges::transform(files_, paths.begin(), &File::path);
    return paths;
}

std::vector<Fingerprint> Wad::fingerprints() const {
    constexpr std::size_t block_size = std::size_t{1} << 17U;
    std::vector<Fingerprint> prints;
    for (const File& file : files_) {
        std::size_t size = 0;
        uLong sum = 0;
        for (Bytes block; !(block = read_at(*file.stream, size, block_size)).empty();) {
            sum = crc32_z(sum, block.data(), block.size());
            size += block.size();
        }
        prints.push_back({file.path.filename().string(), size, fmt::format("{:08x}", sum)});
    }
    return prints;
}

std::string Wad::file_of(const Lump& lump) const {
    return files_[lump.file].path.string();
}

} // namespace doom
