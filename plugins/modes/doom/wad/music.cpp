#include "wad/music.hpp"

#include "wad/recordings.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace doom {
namespace {

constexpr std::string_view midi_signature{"MThd\0\0\0\6", 8};
constexpr std::string_view mus_signature = "MUS\x1A";

// In bytes.
constexpr std::size_t largest_song = std::size_t{8} << 20U;
constexpr std::size_t largest_song_stub = 64;
constexpr std::size_t most_junk = 1024;

/// The lump from its signature on; empty if there is none. A RIFF wrapper or junk from an editor
/// may come before the signature.
std::span<const std::uint8_t> from_signature(std::span<const std::uint8_t> lump,
                                             std::string_view signature) {
    const auto start = lump.first(std::min(lump.size(), most_junk + signature.size()));
    const auto found = std::ranges::search(start, signature);
    if (found.empty() || lump.size() > largest_song) {
        return {};
    }
    return lump.subspan(found.begin() - start.begin());
}

/// Writes a MIDI file of one track.
class MidiWriter {
public:
    void wait(std::uint32_t ticks) { delay_ = std::min(delay_ + ticks, longest_delay); }

    void add(std::initializer_list<int> event) {
        for (const unsigned shift : {21U, 14U, 7U}) {
            if (delay_ >> shift != 0) {
                track_.push_back(static_cast<std::uint8_t>(delay_ >> shift | 0x80U));
            }
        }
        track_.push_back(std::exchange(delay_, 0) & 0x7FU);
        for (const int byte : event) {
            track_.push_back(static_cast<std::uint8_t>(byte));
        }
    }

    Bytes finish() {
        constexpr std::uint8_t ticks_a_beat = 70; // MUS: 140 ticks a second; MIDI: 2 beats a second
        add({0xFF, 0x2F, 0});
        Bytes file{'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1, 0, ticks_a_beat, 'M', 'T', 'r', 'k'};
        for (const unsigned shift : {24U, 16U, 8U, 0U}) {
            file.push_back(static_cast<std::uint8_t>(track_.size() >> shift));
        }
        file.insert(file.end(), track_.begin(), track_.end());
        return file;
    }

    static constexpr std::uint32_t longest_delay = 0x0FFF'FFFF;

private:
    Bytes track_;
    std::uint32_t delay_ = 0;
};

class MusReader {
public:
    /// Ignores the score length in the header, since a long song overflows that field.
    explicit MusReader(const Fields& lump) : score_(lump.from(lump.u16(6))) {
        velocities_.fill(loudest);
    }

    Bytes to_midi() {
        while (at_ < score_.size()) {
            const int head = next();
            const auto type = static_cast<Type>(head >> 4 & 7);
            if (type == Type::end) {
                break;
            }
            translate(type, head & 15);
            if ((head & more) != 0) {
                midi_.wait(next_delay());
            }
        }
        return midi_.finish();
    }

private:
    enum class Type : std::uint8_t { release, play, bend, signal, control, measure, end, spare };

    /// A byte's top bit means that more follows: a delay, a note's velocity, or more of a delay.
    static constexpr int more = 0x80;
    static constexpr int loudest = 127;

    int next() { return score_.u8(at_++); }

    std::uint32_t next_delay() {
        std::uint64_t ticks = 0;
        for (int byte = more; (byte & more) != 0;) {
            byte = next();
            ticks = std::min<std::uint64_t>(ticks * 128 + byte % 128, MidiWriter::longest_delay);
        }
        return static_cast<std::uint32_t>(ticks);
    }

    void translate(Type type, int mus_channel) {
        // The drums are on 15 in MUS, and on 9 in MIDI.
        const int channel = mus_channel == 15 ? 9 : (mus_channel == 9 ? 15 : mus_channel);
        const int first = type == Type::measure ? 0 : next();
        const bool has_second = type == Type::control || (type == Type::play && first >= more);
        const int second = has_second ? std::min(next(), loudest) : 0;
        if (at_ > score_.size()) {
            return; // The lump ends within the event.
        }
        if (type == Type::release) {
            midi_.add({0x80 + channel, first % 128, 0});
        } else if (type == Type::play) {
            int& velocity = velocities_.at(channel);
            velocity = has_second ? second : velocity;
            midi_.add({0x90 + channel, first % 128, velocity});
        } else if (type == Type::bend) {
            midi_.add({0xE0 + channel, first % 2 * 64, first / 2});
        } else if (type == Type::control && first == 0) {
            midi_.add({0xC0 + channel, second});
        } else if (type == Type::control || type == Type::signal) {
            control(channel, first, second);
        }
    }

    void control(int channel, std::size_t number, int value) {
        // The MIDI controller for each MUS one: instrument, bank, vibrato, volume, pan, expression,
        // reverb, chorus, the two pedals, sound off, notes off, mono, poly, reset. Mono and poly
        // are dropped, since in MIDI they would affect other channels.
        constexpr int none = -1;
        constexpr std::array in_midi{none, 0,  1,   7,   10,   11,   91, 93,
                                     64,   67, 120, 123, none, none, 121};
        if (number < in_midi.size() && in_midi.at(number) != none) {
            midi_.add({0xB0 + channel, in_midi.at(number), value});
        }
    }

    Fields score_;
    std::size_t at_ = 0;
    std::array<int, 16> velocities_{}; ///< each channel's last, for notes that give none
    MidiWriter midi_;
};

} // namespace

Bytes decode_song(std::span<const std::uint8_t> lump) {
    constexpr std::size_t mus_header_size = 16;

    const auto midi = from_signature(lump, midi_signature);
    const auto mus = from_signature(lump, mus_signature);
    if (midi.size() >= mus.size()) { // Whichever signature comes first is the real one.
        return {midi.begin(), midi.end()};
    }
    return mus.size() > mus_header_size ? MusReader{Fields{mus}}.to_midi() : Bytes{};
}

bool is_unsupported_song(std::span<const std::uint8_t> lump) {
    return lump.size() > largest_song_stub && from_signature(lump, midi_signature).empty() &&
           from_signature(lump, mus_signature).empty();
}

std::optional<Bytes> find_song(const Wad& wad, std::string_view name) {
    for (const Lump* lump : wad.versions(name, Lump::Namespace::global)) {
        Bytes bytes = lump->size <= Wad::largest_lump ? wad.read(*lump) : Bytes{};
        if (is_recording(bytes)) {
            if (can_play_recording(bytes)) {
                return bytes;
            }
        } else if (lump->size <= largest_song && !is_unsupported_song(bytes)) {
            return decode_song(bytes);
        }
    }
    return {};
}

} // namespace doom
