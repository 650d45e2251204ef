// A test spy for audio: a plugin host that records what it is asked to play instead of mixing it.
#pragma once

#include <agdoom/ext/audio.h>
#include <agdoom/host.h>

#include <cstdint>
#include <string>
#include <vector>

namespace harness {

class AudioSpy {
public:
    struct Voice {
        std::vector<std::int16_t> samples;
        float left; ///< the latest gain set for the left channel; `right` likewise
        float right;
    };

    struct Song {
        std::string midi;
        bool loop;
        bool is_recording = false;

        bool operator==(const Song&) const = default;
    };

    /// Everything but the audio extension is forwarded to the real host.
    explicit AudioSpy(const agd_host* real) : host_{*real, this}, real_(real) {
        host_.get_extension = [](const agd_host* host, const char* id) -> const void* {
            const agd_host* behind = of(host).real_;
            return std::string_view{id} == AGD_HOST_AUDIO ? audio()
                                                          : behind->get_extension(behind, id);
        };
    }
    AudioSpy(const AudioSpy&) = delete;
    AudioSpy& operator=(const AudioSpy&) = delete;

    [[nodiscard]] const agd_host* host() const { return &host_; }

    std::vector<Voice> voices;
    std::vector<Song> songs;

private:
    struct Host : agd_host {
        AudioSpy* spy;
    };

    Host host_;
    const agd_host* real_;
    std::vector<std::vector<std::int16_t>> clips_;

    static AudioSpy& of(const agd_host* host) { return *static_cast<const Host*>(host)->spy; }

    static const agd_host_audio* audio() {
        static constexpr agd_host_audio table{
            sizeof(agd_host_audio),
            [](const agd_host* host, const std::int16_t* samples, std::uint32_t count,
               std::uint32_t) {
                of(host).clips_.emplace_back(samples, samples + count);
                return static_cast<std::uint32_t>(of(host).clips_.size());
            },
            [](const agd_host* host, std::uint32_t clip, std::uint64_t, float left, float right) {
                of(host).voices.push_back({of(host).clips_.at(clip - 1), left, right});
                return static_cast<std::uint32_t>(of(host).voices.size());
            },
            [](const agd_host* host, std::uint32_t voice, float left, float right) {
                of(host).voices.at(voice - 1).left = left;
                of(host).voices.at(voice - 1).right = right;
            },
            [](const agd_host* host, const std::uint8_t* midi, std::uint32_t size, bool loop) {
                of(host).songs.push_back({{midi, midi + size}, loop});
            },
            [](const agd_host* host, const std::uint8_t* file, std::uint32_t size, bool loop) {
                of(host).songs.push_back({{file, file + size}, loop, true});
            },
        };
        return &table;
    }
};

} // namespace harness
