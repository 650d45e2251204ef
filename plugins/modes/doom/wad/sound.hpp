// Sound effects, which are in Doom's DMX format or are WAV files.
#pragma once

#include "wad/wad.hpp"

#include <optional>

namespace doom {

struct Sound {
    /// Three minutes at Doom's own rate. What lies beyond is cut off.
    static constexpr std::size_t most_samples = 2'000'000;

    std::vector<std::int16_t> samples;
    std::uint32_t rate = 0;
};

/// A stub, or a lump in any other format, gives silence. Stereo is mixed down.
Sound decode_sound(const Fields& lump);

/// Whether the lump is meant to be heard, but is in a format that we cannot play, such as Ogg.
bool is_foreign_sound(const Fields& lump);

/// The newest lump of that name that is not foreign, if there is one.
std::optional<Sound> find_sound(const Wad& wad, std::string_view name);

} // namespace doom
