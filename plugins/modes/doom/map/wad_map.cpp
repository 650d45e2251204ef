#include "map/wad_map.hpp"

#include "map/binary_map.hpp"
#include "map/udmf.hpp"
#include "support/abi.hpp"

namespace doom {
namespace {

Draft read_draft(const Wad& wad, const MapLumps& lumps) {
    const Lump* textmap = lumps[MapLumps::Part::textmap];
    if (textmap == nullptr) {
        return read_binary_map(wad, lumps);
    }
    if (textmap->size > Wad::largest_lump) {
        throw support::Failure{"has a TEXTMAP of over the limit of 64 MB"};
    }
    const Bytes bytes = wad.read(*textmap);
    return read_udmf({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

} // namespace

Map read_wad_map(const Wad& wad, const MapLumps& lumps) {
    try {
        Map map = assemble(read_draft(wad, lumps));
        map.name = lumps.marker->name;
        return map;
    } catch (const support::Failure& failure) {
        throw support::Failure{fmt::format("{}: map {} {}", wad.file_of(*lumps.marker),
                                           lumps.marker->name, failure.what())};
    }
}

Map read_wad_map(const Wad& wad, const std::string& name) {
    const auto maps = find_maps(wad);
    if (!maps.contains(name)) {
        throw support::Failure{fmt::format("there is no map {}", name)};
    }
    return read_wad_map(wad, maps.at(name));
}

} // namespace doom
