// Plays through a PulseAudio server, which PipeWire and WSL provide as well.

#include "support/abi/library.hpp"

#include <agdoom/sound.h>

#include <array>

#include <pulse/error.h>
#include <pulse/simple.h>

namespace {

constexpr std::uint32_t bytes_a_frame = 2 * sizeof(std::int16_t);
constexpr std::uint32_t buffer_milliseconds = 30;
constexpr std::uint32_t servers_choice = UINT32_MAX;

struct PulseLibrary : support::Library {
    PulseLibrary() : Library("libpulse-simple.so.0", "PulseAudio's client library (libpulse0)") {}

    LIBRARY_FUNCTION(pa_simple_new);
    LIBRARY_FUNCTION(pa_simple_write);
    LIBRARY_FUNCTION(pa_simple_free);
    LIBRARY_FUNCTION(pa_strerror);
};

class Pulse {
public:
    Pulse(const agd_host* host, std::uint32_t rate) : host_(host) {
        const pa_sample_spec format{PA_SAMPLE_S16NE, rate, 2};
        const pa_buffer_attr buffer{
            .maxlength = servers_choice,
            .tlength = rate * buffer_milliseconds / 1000 * bytes_a_frame,
            .prebuf = servers_choice,
            .minreq = servers_choice,
            .fragsize = servers_choice,
        };
        const std::string device = host->option_text(host, "device");
        int error = 0;
        stream_ = pulse_.pa_simple_new(nullptr, "agdoom", PA_STREAM_PLAYBACK,
                                       device.empty() ? nullptr : device.c_str(), "Game", &format,
                                       nullptr, &buffer, &error);
        if (stream_ == nullptr) {
            throw failure("cannot play through the sound server", error);
        }
    }

    ~Pulse() { pulse_.pa_simple_free(stream_); }

    Pulse(const Pulse&) = delete;
    Pulse& operator=(const Pulse&) = delete;

    bool write(const std::int16_t* samples, std::size_t frames) noexcept {
        return support::guarded(host_, false, [&] {
            int error = 0;
            if (pulse_.pa_simple_write(stream_, samples, frames * bytes_a_frame, &error) < 0) {
                throw failure("the sound server is lost", error);
            }
            return true;
        });
    }

private:
    [[nodiscard]] support::Failure failure(const std::string& what, int error) const {
        const char* cause = pulse_.pa_strerror(error);
        return support::Failure{cause != nullptr ? what + ": " + cause : what};
    }

    const agd_host* host_;
    PulseLibrary pulse_;
    pa_simple* stream_ = nullptr;
};

constexpr std::array options{
    support::option(AGD_OPTION_TEXT, "device", "", 0, 0,
                    "The sink, if not the usual one; pactl list short sinks names them."),
};

constexpr agd_sound sound{
    .size = sizeof(agd_sound),
    .priority = 20,
    .open = support::create<Pulse>,
    .write = [](void* self, const std::int16_t* samples,
                std::uint32_t frames) { return static_cast<Pulse*>(self)->write(samples, frames); },
    .close = support::destroy<Pulse>,
};

constexpr agd_descriptor descriptor =
    support::describe({"pulse", "PulseAudio or PipeWire", AGD_SOUND_INTERFACE, &sound, options});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
