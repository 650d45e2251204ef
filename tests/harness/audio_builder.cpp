#include "harness/audio_builder.hpp"

namespace harness {

std::string bytes_of(std::initializer_list<int> values) {
    return {values.begin(), values.end()};
}

std::string wav_chunk(const std::string& tag, const std::string& contents) {
    const auto size = static_cast<int>(contents.size());
    return tag + words({size % 65536, size / 65536}) + contents;
}

std::string wav_format(int encoding, int channels, int bits) {
    constexpr int rate = 22050;
    const int stride = channels * bits / 8;
    return wav_chunk("fmt ", words({encoding, channels, rate, 0, rate * stride % 65536,
                                    rate * stride / 65536, stride, bits}));
}

std::string wav_file(const std::string& chunks) {
    return wav_chunk("RIFF", "WAVE" + chunks);
}

std::string mus_lump(const std::string& score) {
    return "MUS\x1A" + words({static_cast<int>(score.size()), 18, 3, 0, 1, 0, 30}) + score;
}

std::string midi_file(const std::string& events, int last_rest) {
    const std::string track = events + bytes_of({last_rest, 0xFF, 0x2F, 0});
    return "MThd" + bytes_of({0, 0, 0, 6, 0, 0, 0, 1, 0, 70}) + "MTrk" +
           bytes_of({0, 0, 0, static_cast<int>(track.size())}) + track;
}

} // namespace harness
