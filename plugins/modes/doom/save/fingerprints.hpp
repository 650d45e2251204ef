// Tells which WADs a save was made with, by what they hold rather than by their names.
#pragma once

#include "wad/wad.hpp"

#include <optional>

namespace doom {

/// What a save records of one WAD.
struct Fingerprint {
    std::string name; ///< of the file, without its folder
    std::uint64_t size = 0;
    std::string crc32; ///< in hex

    // Saves of version 1 lack these.
    std::uint32_t path_crc32 = 0; ///< of the whole path, which a shared save should not give away
    std::optional<std::vector<std::uint32_t>> maps = {}; ///< an add-on's, by `map_checksum`, sorted

    [[nodiscard]] bool has_same_bytes(const Fingerprint& other) const {
        return size == other.size && crc32 == other.crc32;
    }
};

/// The fingerprints of the WADs in play, the IWAD first. A file is read only when the answer
/// depends on it, which usually keeps that off the path to the first frame.
class LoadedWads {
public:
    /// The WADs must outlive it.
    explicit LoadedWads(const Wad& wad);

    std::span<const Fingerprint> fingerprints();

    /// "" if a save made with those WADs belongs to this game, and otherwise what differs.
    ///
    /// A game is its add-ons that have maps, in any order; if there are none, it is its IWAD. A WAD
    /// stays the same one when it is renamed, moved, or replaced by a later version.
    std::string difference_from(std::span<const Fingerprint> saved);

private:
    const Fingerprint& with_checksum(std::size_t file);
    const std::vector<std::uint32_t>& maps_of(std::size_t file);
    bool is_same_wad(std::size_t file, const Fingerprint& saved);

    const Wad& wad_;
    std::vector<Fingerprint> prints_;
};

} // namespace doom
