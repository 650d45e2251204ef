// Builds WAV, MUS and MIDI files for tests, byte by byte.
#pragma once

#include "harness/wad_builder.hpp"

namespace harness {

std::string bytes_of(std::initializer_list<int> values);

/// A RIFF chunk, with no padding even if its size is odd.
std::string wav_chunk(const std::string& tag, const std::string& contents);

/// The "fmt " chunk, at 22,050 Hz. Encoding 1 is integer PCM, and 3 is float.
std::string wav_format(int encoding, int channels, int bits);

std::string wav_file(const std::string& chunks);

/// A MUS lump, with one instrument listed before the score.
std::string mus_lump(const std::string& score);

/// One short track of 70 ticks a beat, which ends `last_rest` ticks after the events.
std::string midi_file(const std::string& events, int last_rest = 0);

} // namespace harness
