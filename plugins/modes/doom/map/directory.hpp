// Finds the maps in a stack of WADs.
#pragma once

#include "wad/map_name.hpp"
#include "wad/wad.hpp"

#include <array>

namespace doom {

/// A map is a marker, of any name, and then its lumps, in any order and perhaps among strays.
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

/// By name; a later map takes the place of an earlier one. Throws Failure past the limit.
std::map<std::string, MapLumps> find_maps(const Wad& wad);

/// Those of one file, even if later files replace them.
std::map<std::string, MapLumps> find_maps(const Wad& wad, std::size_t file);

/// The CRC-32 of what the mapper drew. Nodes and the REJECT table are left out.
std::uint32_t map_checksum(const Wad& wad, const MapLumps& map);

} // namespace doom
