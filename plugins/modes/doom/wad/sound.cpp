#include "wad/sound.hpp"

#include "wad/recordings.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace doom {
namespace {

constexpr int dmx_format = 3;
constexpr int pc_speaker_format = 0;
constexpr std::size_t largest_sound_stub = 64; // bytes

bool has_tag(const Fields& fields, std::size_t at, std::string_view tag) {
    return std::ranges::all_of(tag, [&](char letter) { return fields.u8(at++) == letter; });
}

Sound decode_dmx(const Fields& lump) {
    constexpr std::size_t padding = 16; // samples at each end that are not meant to be played

    const Fields samples = lump.from(8);
    const std::size_t count = std::min(lump.u32(4), samples.size());
    const auto rate = static_cast<std::uint32_t>(lump.u16(2));
    if (count <= 2 * padding || rate == 0) {
        return {};
    }
    Sound sound{std::vector<std::int16_t>(std::min(count - 2 * padding, Sound::most_samples)),
                rate};
    for (std::size_t i = 0; i < sound.samples.size(); ++i) {
        sound.samples[i] = static_cast<std::int16_t>((samples.u8(padding + i) - 128) * 256);
    }
    return sound;
}

struct WavChunk {
    Fields fields{std::span<const std::uint8_t>{}};
    std::size_t size = 0;
};

/// Empty if there is no such chunk. Chunk sizes are often wrong, so they are clamped to the lump.
WavChunk find_chunk(const Fields& lump, std::string_view tag) {
    for (std::size_t at = 12; lump.holds(at, 8);) {
        const Fields contents = lump.from(at + 8);
        const std::size_t size = std::min(lump.u32(at + 4), contents.size());
        if (has_tag(lump, at, tag)) {
            return {contents, size};
        }
        at += 8 + size;
        // A chunk of odd size is padded with a zero, which some programs leave out.
        at += size % 2 == 1 && lump.u8(at) == 0 ? 1 : 0;
    }
    return {};
}

struct WavFormat {
    bool is_float;
    std::size_t channels;
    std::size_t width; ///< of a sample, in bytes
    std::uint32_t rate;

    /// The sample at byte `at`, scaled to signed 16 bits.
    [[nodiscard]] int sample(const Fields& data, std::size_t at) const {
        if (!is_float) {
            return width == 1 ? (data.u8(at) - 128) * 256 : data.i16(at + width - 2);
        }
        const std::uint64_t low = data.u32(at);
        const double value =
            width == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(low))
                       : std::bit_cast<double>(std::uint64_t{data.u32(at + 4)} << 32U | low);
        return std::isnan(value) ? 0 : static_cast<int>(std::clamp(value, -1.0, 1.0) * 32767);
    }
};

/// nullopt unless the lump is an uncompressed WAV file.
std::optional<WavFormat> wav_format(const Fields& lump) {
    constexpr int integers = 1;
    constexpr int floats = 3;
    constexpr int extensible = 0xFFFE; // the real encoding comes later in the chunk

    if (!has_tag(lump, 0, "RIFF") || !has_tag(lump, 8, "WAVE")) {
        return {};
    }
    const Fields format = find_chunk(lump, "fmt ").fields;
    const int encoding = format.u16(format.u16(0) == extensible ? 24 : 0);
    const std::size_t channels = format.u16(2);
    const std::size_t rate = format.u32(4);
    const std::size_t width = (format.u16(14) + 7) / 8;
    const bool known = encoding == floats ? width == 4 || width == 8
                                          : encoding == integers && width >= 1 && width <= 4;
    if (!known || channels == 0 || rate == 0 || rate > Sound::highest_rate) {
        return {};
    }
    return WavFormat{encoding == floats, channels, width, static_cast<std::uint32_t>(rate)};
}

Sound decode_wav(const Fields& lump, const WavFormat& format) {
    const auto [data, size] = find_chunk(lump, "data");
    const std::size_t stride = format.channels * format.width;
    const std::size_t to_right = format.channels > 1 ? format.width : 0;
    Sound sound{std::vector<std::int16_t>(std::min(size / stride, Sound::most_samples)),
                format.rate};
    for (std::size_t i = 0; i < sound.samples.size(); ++i) {
        sound.samples[i] = static_cast<std::int16_t>(
            (format.sample(data, i * stride) + format.sample(data, i * stride + to_right)) / 2);
    }
    return sound;
}

} // namespace

Sound decode_sound(const Fields& lump) {
    if (const std::optional<WavFormat> format = wav_format(lump)) {
        return decode_wav(lump, *format);
    }
    return lump.u16(0) == dmx_format ? decode_dmx(lump) : Sound{};
}

bool is_unsupported_sound(const Fields& lump) {
    return lump.size() > largest_sound_stub && lump.u16(0) != dmx_format &&
           lump.u16(0) != pc_speaker_format && !wav_format(lump);
}

std::optional<Sound> find_sound(const Wad& wad, std::string_view name) {
    for (const Lump* lump : wad.versions(name, Lump::Namespace::global)) {
        const Bytes bytes = wad.read(*lump, Wad::largest_lump);
        if (!is_unsupported_sound(Fields{bytes})) {
            return decode_sound(Fields{bytes});
        }
        if (auto sound = is_recording(bytes) ? decode_recording(bytes) : std::nullopt) {
            return sound;
        }
    }
    return {};
}

} // namespace doom
