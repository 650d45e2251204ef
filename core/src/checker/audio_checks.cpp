// Gives a sound backend or a music plugin blocks of awkward lengths, and music some broken files.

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

/// Lets an instance with `open` and `close` be kept as any other.
template <class Table>
Instance open_once(Trial& trial, const Table& functions) {
    const struct {
        decltype(Table::open) create;
        decltype(Table::close) destroy;
    } life{functions.open, functions.close};
    leave_signals_to_main_thread(); // as its own thread does in play, so that SIGPIPE is harmless
    trial.step("being opened");
    return trial.create(life, Mixer::rate);
}

bool play_song(const Instance& instance, const agd_music& functions,
               std::span<const std::uint8_t> song) {
    const Fenced<std::uint8_t> file{song.size(), 0};
    std::ranges::copy(song, file.all.begin());
    file.make_read_only();
    return instance.call(functions.play, file.all.data(), static_cast<std::uint32_t>(song.size()),
                         true);
}

/// Gives the loudest sample.
float render_blocks(Trial& trial, const Instance& instance, std::string_view what) {
    float peak = 0;
    for (const std::uint32_t frames : awkward_lengths) {
        trial.step(fmt::format("rendering {} frames of {}", frames, what));
        const Fenced<float> block{std::size_t{2} * frames, NAN};
        instance.call(trial.plugin().functions<agd_music>().render, block.all.data(), frames);
        trial.expect(!block.was_written_before_start(), "it writes before the first sample");
        for (const float sample : block.all) {
            peak = std::max(peak, std::isnan(sample) ? INFINITY : std::abs(sample));
        }
        trial.expect(peak <= 1, "it leaves a sample unwritten, or outside -1 to 1");
    }
    return peak;
}

} // namespace

void try_sound(Trial& trial) {
    const auto& functions = trial.plugin().functions<agd_sound>();
    {
        const Instance unused = open_once(trial, functions);
        trial.step("being closed before its first write");
    }
    const Instance instance = open_once(trial, functions);
    for (const std::uint32_t frames : awkward_lengths) {
        trial.step(fmt::format("writing {} frames of silence", frames));
        const Fenced<std::int16_t> block{std::size_t{2} * frames, 0};
        block.make_read_only();
        trial.require(instance.call(functions.write, block.all.data(), frames));
    }
    trial.step("being closed");
}

void try_music(Trial& trial) {
    constexpr float silence = 0.001F;
    const auto& functions = trial.plugin().functions<agd_music>();
    const Instance instance = open_once(trial, functions);
    trial.expect(render_blocks(trial, instance, "no song") < silence, "it is not silent");

    trial.step("starting a song of one note");
    trial.require(play_song(instance, functions, one_note));
    trial.expect(render_blocks(trial, instance, "that song") > 0, "it plays nothing");

    for (const std::size_t size : {1, 13, 21, 25}) {
        trial.step(fmt::format("starting a song that is cut off after {} bytes", size));
        play_song(instance, functions, std::span{one_note}.first(size));
        render_blocks(trial, instance, "a broken song");
    }
    trial.step("ending the song");
    instance.call(functions.play, nullptr, 0U, false);
    render_blocks(trial, instance, "an ended song");
    trial.step("being closed");
}

} // namespace agd
