// The music backend: plays MIDI with FluidSynth and an installed soundfont.

#include "support/abi/library.hpp"

#include <agdoom/music.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include <fluidsynth.h>

namespace {

/// At this gain, Freedoom's loudest songs peak a little under full scale.
constexpr double synth_gain = 0.7;
constexpr int most_voices = 48;
constexpr int most_log_lines = 20;

/// The minimum time between restarts of a looping song, in case it has almost no length.
constexpr double shortest_loop_seconds = 0.5;
constexpr std::uint32_t frames_between_checks = 256;

constexpr int midi_channels = 16;
constexpr int reset_controllers = 121;

/// In order of preference. The system's defaults come first, with SF2 before the slower-loading
/// SF3.
constexpr std::array usual_soundfonts{
    "/usr/share/sounds/sf2/default-GM.sf2", "/usr/share/soundfonts/default.sf2",
    "/usr/share/sounds/sf3/default-GM.sf3", "/usr/share/sounds/sf2/TimGM6mb.sf2",
    "/usr/share/sounds/sf2/FluidR3_GM.sf2", "/usr/share/soundfonts/FluidR3_GM.sf2",
};

struct FluidLibrary : support::Library {
    FluidLibrary() : Library("libfluidsynth.so.3", "FluidSynth (libfluidsynth3)") {}

    LIBRARY_FUNCTION(fluid_set_log_function);
    LIBRARY_FUNCTION(fluid_audio_driver_register);
    LIBRARY_FUNCTION(fluid_is_soundfont);
    LIBRARY_FUNCTION(new_fluid_settings);
    LIBRARY_FUNCTION(delete_fluid_settings);
    LIBRARY_FUNCTION(fluid_settings_setnum);
    LIBRARY_FUNCTION(fluid_settings_setint);
    LIBRARY_FUNCTION(new_fluid_synth);
    LIBRARY_FUNCTION(delete_fluid_synth);
    LIBRARY_FUNCTION(fluid_synth_sfload);
    LIBRARY_FUNCTION(fluid_synth_system_reset);
    LIBRARY_FUNCTION(fluid_synth_all_notes_off);
    LIBRARY_FUNCTION(fluid_synth_cc);
    LIBRARY_FUNCTION(fluid_synth_write_float);
    LIBRARY_FUNCTION(new_fluid_player);
    LIBRARY_FUNCTION(delete_fluid_player);
    LIBRARY_FUNCTION(fluid_player_add_mem);
    LIBRARY_FUNCTION(fluid_player_play);
    LIBRARY_FUNCTION(fluid_player_get_current_tick);
    LIBRARY_FUNCTION(fluid_player_get_total_ticks);
};

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

std::string find_soundfont(const agd_host* host) {
    if (std::string chosen = host->option_text(host, "soundfont"); !chosen.empty()) {
        return chosen;
    }
    std::error_code error;
    for (const char* file : usual_soundfonts) {
        if (std::filesystem::is_regular_file(file, error)) {
            return file;
        }
    }
    std::string first;
    for (const auto& entry : std::filesystem::directory_iterator{"/usr/share/soundfonts", error}) {
        const auto& file = entry.path();
        if ((file.extension() == ".sf2" || file.extension() == ".sf3") &&
            (first.empty() || file < first)) {
            first = file;
        }
    }
    if (first.empty()) {
        throw support::Failure{"there is no soundfont; install one, such as timgm6mb-soundfont, "
                               "or set plugin.music.soundfont"};
    }
    return first;
}

/// Forwards FluidSynth's messages to the host's log, up to a limit, since a broken song may raise
/// one at every note.
class FluidLog {
public:
    FluidLog(const FluidLibrary& fluid, const agd_host* host) : fluid_(fluid), host_(host) {
        direct([](int /*level*/, const char* message, void* self) {
            if (auto& log = *static_cast<FluidLog*>(self); log.lines_left_ > 0) {
                --log.lines_left_;
                log.host_->log(log.host_, AGD_LOG_INFO, message);
            }
        });
    }

    ~FluidLog() { direct(nullptr); }

    FluidLog(const FluidLog&) = delete;
    FluidLog& operator=(const FluidLog&) = delete;

private:
    void direct(fluid_log_function_t function) {
        for (const int level : {FLUID_PANIC, FLUID_ERR, FLUID_WARN, FLUID_INFO}) {
            fluid_.fluid_set_log_function(level, function, this);
        }
    }

    const FluidLibrary& fluid_;
    const agd_host* host_;
    int lines_left_ = most_log_lines;
};

class Music {
public:
    Music(const agd_host* host, std::uint32_t rate)
        : host_(host), rate_(rate), soundfont_(find_soundfont(host)), log_(fluid_, host) {
        if (std::error_code error; !std::filesystem::is_regular_file(soundfont_, error)) {
            throw support::Failure{soundfont_ + ": there is no such soundfont"};
        }
        start_synth();
        if (fluid_.fluid_is_soundfont(soundfont_.c_str()) == 0 ||
            fluid_.fluid_synth_sfload(synth_.get(), soundfont_.c_str(), 1) == FLUID_FAILED) {
            throw support::Failure{soundfont_ +
                                   ": it is not an SF2 or SF3 soundfont, or is broken"};
        }
    }

    bool play(std::span<const std::uint8_t> midi, bool loop) noexcept {
        return support::guarded(host_, false, [&] {
            player_.reset();
            fluid_.fluid_synth_system_reset(synth_.get());
            midi_.assign(midi.begin(), midi.end());
            loop_ = loop;
            if (!midi.empty() && !start_song()) {
                throw support::Failure{"a song is empty, or is not a MIDI file that can be played"};
            }
            return true;
        });
    }

    void render(float* samples, std::uint32_t frames) noexcept {
        for (std::uint32_t done = 0; done < frames; done += frames_between_checks) {
            synthesize(samples + std::size_t{2} * done,
                       std::min(frames - done, frames_between_checks));
            if (player_ && frames_played_ >= shortest_loop_seconds * rate_ &&
                fluid_.fluid_player_get_current_tick(player_.get()) >= last_tick_) {
                end_song();
            }
        }
    }

private:
    void start_synth() {
        // Register no audio drivers, or FluidSynth would probe every one that it was built with.
        std::array<const char*, 1> no_drivers{};
        fluid_.fluid_audio_driver_register(no_drivers.data());
        settings_.reset(fluid_.new_fluid_settings());
        fluid_.fluid_settings_setnum(settings_.get(), "synth.sample-rate", rate_);
        fluid_.fluid_settings_setnum(settings_.get(), "synth.gain", synth_gain);
        fluid_.fluid_settings_setint(settings_.get(), "synth.polyphony", most_voices);
        for (const char* unwanted :
             {"synth.chorus.active", "synth.lock-memory", "player.reset-synth"}) {
            fluid_.fluid_settings_setint(settings_.get(), unwanted, 0);
        }
        synth_.reset(settings_ ? fluid_.new_fluid_synth(settings_.get()) : nullptr);
        if (!synth_) {
            throw support::Failure{"FluidSynth cannot start"};
        }
    }

    void synthesize(float* samples, std::uint32_t frames) {
        fluid_.fluid_synth_write_float(synth_.get(), static_cast<int>(frames), samples, 0, 2,
                                       samples, 1, 2);
        frames_played_ += frames;
    }

    bool start_song() {
        player_.reset(fluid_.new_fluid_player(synth_.get()));
        if (!player_) {
            return false;
        }
        fluid_.fluid_player_add_mem(player_.get(), midi_.data(), midi_.size());
        fluid_.fluid_player_play(player_.get());
        // FluidSynth's player parses the file only when the synthesizer starts its next block.
        constexpr std::uint32_t block_frames = 64;
        std::array<float, std::size_t{2} * block_frames> unheard{};
        synthesize(unheard.data(), block_frames);
        frames_played_ = 0;
        last_tick_ = fluid_.fluid_player_get_total_ticks(player_.get());
        if (last_tick_ <= 0) {
            player_.reset();
            fluid_.fluid_synth_system_reset(synth_.get());
        }
        return player_ != nullptr;
    }

    /// Ends the song, and restarts it if it loops. FluidSynth's own looping waits for the last
    /// notes to die away, which breaks the beat.
    void end_song() {
        player_.reset();
        for (int channel = 0; channel < midi_channels; ++channel) {
            fluid_.fluid_synth_cc(synth_.get(), channel, reset_controllers, 0);
            fluid_.fluid_synth_all_notes_off(synth_.get(), channel);
        }
        if (loop_) {
            start_song();
        }
    }

    const agd_host* host_;
    std::uint32_t rate_;
    std::string soundfont_;
    FluidLibrary fluid_;
    FluidLog log_;
    Owned<fluid_settings_t> settings_{nullptr, fluid_.delete_fluid_settings};
    Owned<fluid_synth_t> synth_{nullptr, fluid_.delete_fluid_synth};
    Owned<fluid_player_t> player_{nullptr, fluid_.delete_fluid_player};

    std::vector<std::uint8_t> midi_;
    bool loop_ = false;
    int last_tick_ = 0;
    double frames_played_ = 0;
};

constexpr std::array options{
    support::option(AGD_OPTION_PATH, "soundfont", "", 0, 0,
                    "An SF2 or SF3 file, if not the system's General MIDI soundfont."),
};

constexpr agd_music music{
    .size = sizeof(agd_music),
    .open = support::create<Music>,
    .play = [](void* self, const std::uint8_t* midi, std::uint32_t size,
               bool loop) { return static_cast<Music*>(self)->play({midi, size}, loop); },
    .render = [](void* self, float* samples,
                 std::uint32_t frames) { static_cast<Music*>(self)->render(samples, frames); },
    .close = support::destroy<Music>,
    .plays_recordings = false,
};

constexpr agd_descriptor descriptor =
    support::describe({"music", "MIDI, through FluidSynth", AGD_MUSIC_INTERFACE, &music, options});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
