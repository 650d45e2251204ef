#include "wad/sound.hpp"

#include <algorithm>

namespace doom {

Sound decode_sound(const Fields& lump) {
    constexpr int dmx_format = 3;
    constexpr std::size_t padding = 16; // samples at each end that are not meant to be played

    const Fields samples = lump.from(8);
    const std::size_t count = std::min(lump.u32(4), samples.size());
    if (lump.u16(0) != dmx_format || count <= 2 * padding) {
        return {};
    }
    Sound sound{std::vector<std::int16_t>(count - 2 * padding),
                static_cast<std::uint32_t>(lump.u16(2))};
    for (std::size_t i = 0; i < sound.samples.size(); ++i) {
        sound.samples[i] = static_cast<std::int16_t>((samples.u8(padding + i) - 128) * 256);
    }
    return sound;
}

} // namespace doom
