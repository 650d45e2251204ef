// Songs, which are MIDI files or are in MUS, Doom's shorthand for them.
#pragma once

#include "wad/wad.hpp"

#include <optional>

namespace doom {

/// A standard MIDI file. A stub, or a lump in any other format, gives an empty one.
Bytes decode_song(std::span<const std::uint8_t> lump);

/// Whether the lump is meant to be heard, but is in a format that we cannot play, such as Ogg.
bool is_foreign_song(std::span<const std::uint8_t> lump);

/// The newest lump of that name that is not foreign, if there is one.
std::optional<Bytes> find_song(const Wad& wad, std::string_view name);

} // namespace doom
