// Sound effects, which are in Doom's DMX format or are WAV files.
#pragma once

#include "wad/wad.hpp"

#include <optional>

namespace doom {

struct Sound {
    /// Three minutes at Doom's own rate. What lies beyond is cut off.
    static constexpr std::size_t most_samples = 2'000'000;

    static constexpr std::size_t highest_rate = 768'000;

    std::vector<std::int16_t> samples;
    std::uint32_t rate = 0;
};

/// A placeholder lump or an unsupported format gives silence. Stereo is mixed down to mono.
Sound decode_sound(const Fields& lump);

/// Whether the lump is a real sound, not a placeholder, in neither of those formats. It may be a
/// recording.
bool is_unsupported_sound(const Fields& lump);

/// Decodes the newest lump of that name, be it a recording, skipping those that are damaged or in
/// an unknown format.
std::optional<Sound> find_sound(const Wad& wad, std::string_view name);

} // namespace doom
