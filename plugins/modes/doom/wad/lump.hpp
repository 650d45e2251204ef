// An entry in a WAD's directory.
#pragma once

#include <cstdint>
#include <string>

namespace doom {

struct Lump {
    /// The namespace, which marker lumps set. Names are per namespace: STEP1 is both a flat and a
    /// wall patch.
    enum class Namespace : std::uint8_t { global, flats, sprites, textures, unused };

    std::string name;
    Namespace space = Namespace::global;
    std::size_t file = 0;
    std::size_t offset = 0;
    std::size_t size = 0;
};

} // namespace doom
