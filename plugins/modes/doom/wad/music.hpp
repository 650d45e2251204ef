// Reads music lumps: MIDI files, and Doom's MUS format, which is converted to MIDI.
#pragma once

#include "wad/wad.hpp"

#include <optional>

namespace doom {

/// Returns a standard MIDI file; empty for a placeholder lump or an unsupported format.
Bytes decode_song(std::span<const std::uint8_t> lump);

/// Whether the lump is real music, not a placeholder, in neither of those formats. It may be a
/// recording.
bool is_unsupported_song(std::span<const std::uint8_t> lump);

/// The newest lump of that name, as a MIDI file or a recording. Those that are damaged or in an
/// unknown format are skipped.
std::optional<Bytes> find_song(const Wad& wad, std::string_view name);

} // namespace doom
