#include "wad/wad.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"
#include "wad/markers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <set>
#include <sstream>

#include <zlib.h>

namespace doom {
namespace {

constexpr std::size_t header_size = 12;
constexpr std::size_t entry_size = 16;
constexpr std::size_t most_lumps = 250'000; // in all the files together
constexpr std::size_t largest_wad = 1U << 30U;

[[noreturn]] void refuse(const std::filesystem::path& path, std::string_view why) {
    throw support::Failure{fmt::format("{}: {}", path.string(), why)};
}

std::string key_of(Lump::Namespace space, std::string_view name) {
    return std::string(1, static_cast<char>(space)).append(name);
}

/// Shorter than asked for if the file ends first.
Bytes read_at(std::istream& stream, std::size_t offset, std::size_t size) {
    Bytes bytes(size);
    stream.clear();
    stream.seekg(static_cast<std::streamoff>(offset));
    stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    bytes.resize(stream.gcount());
    return bytes;
}

void check_magic(const std::filesystem::path& path, const Fields& header) {
    using Format = std::pair<std::string_view, std::string_view>;
    static constexpr std::array archives{Format{"PK", "ZIP"}, Format{"7z", "7z or PK7"},
                                         Format{"Rar!", "RAR"}, Format{"\x1F\x8B", "gzip"}};
    if (header.size() == 0) {
        refuse(path, "the file is empty, not a WAD");
    }
    for (const auto& [magic, format] : archives) {
        if (header.starts_with(magic)) {
            refuse(path, fmt::format("this is a {} archive, not a WAD; unpack it, and name the WAD "
                                     "inside",
                                     format));
        }
    }

    if (!header.starts_with("IWAD") && !header.starts_with("PWAD")) {
        refuse(path, "not a WAD file: it does not start with IWAD or PWAD");
    }
}

std::vector<Lump> read_directory(const Fields& entries, std::size_t file, std::uintmax_t file_size,
                                 Flaws& flaws) {
    std::vector<Lump> lumps;
    std::set<std::string> lost;
    for (std::size_t at = 0; at < entries.size(); at += entry_size) {
        Lump lump{entries.name(at + 8), Lump::Namespace::global, file, entries.u32(at),
                  entries.u32(at + 4)};
        if (lump.size > 0 && lump.offset + lump.size > file_size) {
            lost.insert(lump.name);
        } else {
            lumps.push_back(std::move(lump));
        }
    }
    note_names(flaws, "lumps left out for running past the end of the file, which may be truncated",
               lost);
    return apply_markers(std::move(lumps), flaws);
}

} // namespace

WadFile::WadFile(const std::filesystem::path& file, const std::filesystem::path& label)
    : path(label.empty() ? file : label) {
    std::error_code error;
    size = std::filesystem::file_size(file, error);
    if (error) {
        refuse(path, "cannot open it: " + error.message());
    }
    stream = std::make_shared<std::ifstream>(file, std::ios::binary);
    if (!*stream) {
        refuse(path, "cannot open it: " + std::generic_category().message(errno));
    }
}

WadFile WadFile::in_memory(const std::filesystem::path& label, std::string bytes) {
    WadFile file;
    file.path = label;
    file.size = bytes.size();
    file.stream = std::make_shared<std::istringstream>(std::move(bytes));
    file.is_patch = is_patch_name(label);
    return file;
}

bool is_patch_name(const std::filesystem::path& file) {
    const std::string ending = support::lower_case(file.extension().string());
    return ending == ".deh" || ending == ".bex";
}

std::string loose_lump_name(const std::filesystem::path& file) {
    const std::string stem = support::upper_case(file.stem().string());
    const std::string ending = support::lower_case(file.extension().string());
    const bool is_lump = ending.empty() || ending == ".txt" || ending == ".lmp";
    return is_lump && (stem == "DEHACKED" || stem == "UMAPINFO") ? stem : "";
}

void Wad::add(const WadFile& source) {
    const auto& [path, file_size, stream, is_patch] = source;
    const Bytes header = read_at(*stream, 0, header_size);
    const bool has_magic = Fields{header}.starts_with("PWAD") || Fields{header}.starts_with("IWAD");
    const std::string loose =
        is_patch || Fields{header}.starts_with("Patch File") ? "DEHACKED" : loose_lump_name(path);
    if (!has_magic && !loose.empty()) {
        files_.push_back({source, {}, false});
        index({loose, Lump::Namespace::global, files_.size() - 1, 0, file_size});
        return;
    }
    check_magic(path, Fields{header});
    if (file_size > largest_wad) {
        refuse(path, "larger than the limit of 1 GB");
    }

    const std::size_t count = Fields{header}.u32(4);
    const std::size_t start = Fields{header}.u32(8);
    const std::size_t needed = std::max(start + count * entry_size, header_size);
    if (needed > file_size) {
        refuse(path, fmt::format("the WAD is truncated or damaged: it has {} bytes and needs {}; "
                                 "copy or download it again",
                                 file_size, needed));
    }
    if (lumps_.size() + count > most_lumps) {
        refuse(path, fmt::format("it has {} lumps, and the limit for all WADs together is {}",
                                 count, most_lumps));
    }
    const Bytes entries = read_at(*stream, start, count * entry_size);
    Flaws flaws;
    std::vector<Lump> directory = read_directory(Fields{entries}, files_.size(), file_size, flaws);
    files_.push_back({source, std::move(flaws), Fields{header}.starts_with("IWAD")});
    by_name_.reserve(lumps_.size() + directory.size());
    for (Lump& lump : directory) {
        index(std::move(lump));
    }
}

void Wad::index(Lump lump) {
    // A PWAD's sprite or flat overrides an earlier file's even if it has no markers around it.
    for (const auto space : {Lump::Namespace::sprites, Lump::Namespace::flats}) {
        if (lump.file > 0 && lump.space == Lump::Namespace::global && looks_like(lump, space) &&
            find(lump.name) == nullptr && find(lump.name, space) != nullptr) {
            lump.space = space;
        }
    }
    std::size_t& newest =
        by_name_.try_emplace(key_of(lump.space, lump.name), no_lump).first->second;
    const bool same_file = newest != no_lump && lumps_[newest].file == lump.file;
    overridden_.push_back(same_file ? overridden_[newest] : newest);
    newest = lumps_.size();
    lumps_.push_back(std::move(lump));
}

std::span<const Lump> Wad::lumps_in(std::size_t file) const {
    return std::ranges::equal_range(lumps_, file, {}, &Lump::file);
}

const Lump* Wad::find(std::string_view name, Lump::Namespace space) const {
    const auto found = by_name_.find(key_of(space, name));
    return found != by_name_.end() ? &lumps_[found->second] : nullptr;
}

std::vector<const Lump*> Wad::versions(std::string_view name, Lump::Namespace space) const {
    std::vector<const Lump*> lumps;
    const auto found = by_name_.find(key_of(space, name));
    for (std::size_t at = found != by_name_.end() ? found->second : no_lump; at != no_lump;
         at = overridden_[at]) {
        lumps.push_back(&lumps_[at]);
    }
    return lumps;
}

Bytes Wad::read(const Lump& lump, std::size_t most) const {
    const File& file = files_[lump.file];
    const std::size_t size = std::min(lump.size, most);
    if (size > largest_lump) {
        refuse(file.path, fmt::format("lump {} is over the limit of 64 MB", lump.name));
    }
    Bytes bytes = read_at(*file.stream, lump.offset, size);
    if (bytes.size() != size) {
        refuse(file.path, fmt::format("cannot read lump {}; has the file changed?", lump.name));
    }
    return bytes;
}

Bytes Wad::read(std::string_view name) const {
    const Lump* lump = find(name);
    return lump != nullptr ? read(*lump) : Bytes{};
}

std::vector<std::filesystem::path> Wad::paths() const {
    std::vector<std::filesystem::path> paths(files_.size());
    std::ranges::transform(files_, paths.begin(), &File::path);
    return paths;
}

std::uint32_t Wad::checksum(std::size_t file) const {
    constexpr std::size_t block_size = std::size_t{1} << 17U;
    std::size_t size = 0;
    uLong sum = 0;
    for (Bytes block; !(block = read_at(*files_[file].stream, size, block_size)).empty();) {
        sum = crc32_z(sum, block.data(), block.size());
        size += block.size();
    }
    return static_cast<std::uint32_t>(sum);
}

std::string Wad::file_of(const Lump& lump) const {
    return files_[lump.file].path.string();
}

} // namespace doom
