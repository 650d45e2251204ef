// Identifies the WADs that a save was made with, by their contents rather than their names.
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
    std::uint32_t path_crc32 = 0; ///< of the full path, which a shared save should not reveal
    /// For an add-on, the `map_checksum` of each of its maps, sorted.
    std::optional<std::vector<std::uint32_t>> maps = {};

    [[nodiscard]] bool has_same_bytes(const Fingerprint& other) const {
        return size == other.size && crc32 == other.crc32;
    }
};

/// The fingerprints of the loaded WADs, the IWAD first. A file is read only when an answer depends
/// on its contents, so that checksums seldom delay the first frame.
class LoadedWads {
public:
    /// `wad` must outlive this object.
    explicit LoadedWads(const Wad& wad);

    std::span<const Fingerprint> fingerprints();

    /// Returns "" if a save made with the `saved` WADs belongs to this game, or else what differs.
    ///
    /// A game is identified by its add-ons (PWADs) that have maps, in any order, or by its IWAD if
    /// there are none. A WAD still matches after it is renamed, moved, or replaced by a later
    /// version.
    std::string difference_from(std::span<const Fingerprint> saved);

private:
    const Fingerprint& with_checksum(std::size_t file);
    const std::vector<std::uint32_t>& maps_of(std::size_t file);
    bool is_same_wad(std::size_t file, const Fingerprint& saved);

    const Wad& wad_;
    std::vector<Fingerprint> prints_;
};

} // namespace doom
