#include "wad/recordings.hpp"

#ifdef AGDOOM_HAS_SNDFILE
#include "support/sound/recording.hpp"
#endif

namespace doom {

bool is_recording(std::span<const std::uint8_t> lump) {
    const Fields fields{lump};
    const bool starts_mp3_frame = fields.u8(0) == 0xFF && fields.u8(1) >= 0xE0;
    const bool is_wav = fields.starts_with("RIFF") && fields.from(8).starts_with("WAVE");
    return can_decode_recordings() && (fields.starts_with("OggS") || fields.starts_with("fLaC") ||
                                       fields.starts_with("ID3") || starts_mp3_frame || is_wav);
}

bool can_play_recording(std::span<const std::uint8_t> lump) {
    return decode_recording(lump, 1).has_value();
}

#ifdef AGDOOM_HAS_SNDFILE

bool can_decode_recordings() {
    return true;
}

std::optional<Sound> decode_recording(std::span<const std::uint8_t> lump,
                                      std::size_t most_samples) {
    constexpr std::size_t frames_at_once = 4096;
    try {
        support::Recording recording{lump};
        Sound sound{{}, static_cast<std::uint32_t>(recording.rate())};
        for (std::vector<float> pairs; !(pairs = recording.read(std::min(
                                             frames_at_once, most_samples - sound.samples.size())))
                                            .empty();) {
            for (std::size_t i = 0; i < pairs.size(); i += 2) {
                sound.samples.push_back(
                    static_cast<std::int16_t>((pairs[i] + pairs[i + 1]) / 2 * INT16_MAX));
            }
        }
        return sound.samples.empty() || sound.rate > Sound::highest_rate
                   ? std::nullopt
                   : std::optional{std::move(sound)};
    } catch (const support::Failure&) {
        return std::nullopt;
    }
}

#else

bool can_decode_recordings() {
    return false;
}

std::optional<Sound> decode_recording(std::span<const std::uint8_t> /*lump*/,
                                      std::size_t /*most_samples*/) {
    return std::nullopt;
}

#endif

} // namespace doom
