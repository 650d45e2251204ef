// Recorded songs and sounds: Ogg, FLAC, MP3 and WAV files as lumps.
#pragma once

#include "wad/sound.hpp"

namespace doom {

/// False in a build without libsndfile, where no lump counts as a recording.
bool can_decode_recordings();

/// Judges by the first bytes alone.
bool is_recording(std::span<const std::uint8_t> lump);

/// Whether it opens, and has at least one sample.
bool can_play_recording(std::span<const std::uint8_t> lump);

/// Mixed down to mono. Nothing if it is damaged from the start.
std::optional<Sound> decode_recording(std::span<const std::uint8_t> lump,
                                      std::size_t most_samples = Sound::most_samples);

} // namespace doom
