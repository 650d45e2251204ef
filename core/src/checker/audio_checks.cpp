// Checks sound and music plugins, with blocks of awkward lengths and with truncated MIDI files.

#include "audio/worker.hpp"
#include "checker/guarded_memory.hpp"
#include "checker/plugin_check.hpp"

#include <fmt/format.h>

#include <cmath>

namespace agd {
namespace {

constexpr std::array<std::uint32_t, 5> awkward_lengths{1, 3, 441, 4097, 2};

/// One track, with middle C for half a second.
constexpr std::array<std::uint8_t, 34> one_note{
    'M', 'T', 'h', 'd', 0,  0, 0,    6,  0,   0,  0,    1,  0, 96, 'M',  'T',  'r',
    'k', 0,   0,   0,   12, 0, 0x90, 60, 100, 96, 0x80, 60, 0, 0,  0xFF, 0x2F, 0};

/// A WAV file with a tenth of a second of a square wave.
std::vector<std::uint8_t> recorded_note() {
    std::vector<std::uint8_t> file{'R', 'I', 'F',  'F',  0x44, 3,   0,    0,    'W', 'A', 'V',
                                   'E', 'f', 'm',  't',  ' ',  16,  0,    0,    0,   1,   0,
                                   1,   0,   0x40, 0x1F, 0,    0,   0x40, 0x1F, 0,   0,   1,
                                   0,   8,   0,    'd',  'a',  't', 'a',  0x20, 3,   0,   0};
    for (int i = 0; i < 800; ++i) {
        file.push_back(i % 20 < 10 ? 96 : 160);
    }
    return file;
}

/// Opens a plugin that has `open` and `close` as an Instance, which expects `create` and `destroy`.
template <class Table>
Instance open_once(PluginCheck& check, const Table& functions) {
    const struct {
        decltype(Table::open) create;
        decltype(Table::close) destroy;
    } life{functions.open, functions.close};
    leave_signals_to_main_thread(); // as a Worker does in play, so that SIGPIPE is harmless
    check.step("being opened");
    return check.create(life, Mixer::rate);
}

bool play_song(const Instance& instance, const agd_music& functions,
               std::span<const std::uint8_t> song) {
    const Guarded<std::uint8_t> file{song.size(), 0};
    std::ranges::copy(song, file.all.begin());
    file.make_read_only();
    return instance.call(functions.play, file.all.data(), static_cast<std::uint32_t>(song.size()),
                         true);
}

/// Renders a block of each length, and returns the peak amplitude.
float render_blocks(PluginCheck& check, const Instance& instance, std::string_view what) {
    float peak = 0;
    for (const std::uint32_t frames : awkward_lengths) {
        check.step(fmt::format("rendering {} frames of {}", frames, what));
        const Guarded<float> block{std::size_t{2} * frames, NAN};
        instance.call(check.plugin().functions<agd_music>().render, block.all.data(), frames);
        check.expect(!block.was_written_before_start(), "it writes before the first sample");
        for (const float sample : block.all) {
            peak = std::max(peak, std::isnan(sample) ? INFINITY : std::abs(sample));
        }
        check.expect(peak <= 1, "it leaves a sample unwritten, or outside -1 to 1");
    }
    return peak;
}

void write_silence(PluginCheck& check) {
    const auto& functions = check.plugin().functions<agd_sound>();
    {
        const Instance unused = open_once(check, functions);
        check.step("being closed before its first write");
    }
    const Instance instance = open_once(check, functions);
    for (const std::uint32_t frames : awkward_lengths) {
        check.step(fmt::format("writing {} frames of silence", frames));
        const Guarded<std::int16_t> block{std::size_t{2} * frames, 0};
        block.make_read_only();
        check.require(instance.call(functions.write, block.all.data(), frames));
    }
    check.step("being closed");
}

} // namespace

void check_sound(PluginCheck& check) {
    check.try_with_device([&] { write_silence(check); });
}

void check_music(PluginCheck& check) {
    constexpr float silence = 0.001F;
    const auto& functions = check.plugin().functions<agd_music>();
    Instance instance;
    check.try_with_device([&] { instance = open_once(check, functions); });
    if (!instance.exists()) {
        return;
    }
    check.expect(render_blocks(check, instance, "no song") < silence, "it is not silent");

    check.step("starting a song of one note");
    const auto note = functions.plays_recordings ? recorded_note()
                                                 : std::vector(one_note.begin(), one_note.end());
    check.require(play_song(instance, functions, note));
    check.expect(render_blocks(check, instance, "that song") > 0, "it plays nothing");

    for (const std::size_t size : {1, 13, 21, 25}) {
        check.step(fmt::format("starting a song that is cut off after {} bytes", size));
        play_song(instance, functions, std::span{note}.first(size));
        render_blocks(check, instance, "a broken song");
    }
    check.step("ending the song");
    instance.call(functions.play, nullptr, 0U, false);
    render_blocks(check, instance, "an ended song");
    check.step("being closed");
}

} // namespace agd
