// Finds the maps in a stack of WADs.
#pragma once

#include "wad/map_name.hpp"
#include "wad/wad.hpp"

#include <array>

namespace doom {

/// A map is a marker lump of any name, then its lumps in any order, perhaps among unrelated lumps.
struct MapLumps {
    enum class Part : std::uint8_t {
        things,
        linedefs,
        sidedefs,
        vertexes,
        sectors,
        behavior,
        textmap,
        reject,
    };
    static constexpr std::array<std::string_view, 8> names{
        "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS", "BEHAVIOR", "TEXTMAP", "REJECT"};

    const Lump* marker = nullptr;
    std::array<const Lump*, names.size()> parts{};

    /// Null if the map lacks it.
    const Lump* operator[](Part part) const { return parts[static_cast<std::size_t>(part)]; }
};

/// The maps by name. A later map replaces an earlier one. Throws Failure if there are too many.
std::map<std::string, MapLumps> find_maps(const Wad& wad);

/// The maps of one file, even if later files replace them.
std::map<std::string, MapLumps> find_maps(const Wad& wad, std::size_t file);

/// The CRC-32 of the map's lumps, without a node builder's output, such as NODES and REJECT.
std::uint32_t map_checksum(const Wad& wad, const MapLumps& map);

} // namespace doom
