// The sounds and the music in a WAD.

#include "harness/audio_builder.hpp"
#include "harness/freedoom.hpp"
#include "harness/scratch.hpp"
#include "wad/music.hpp"
#include "wad/sound.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using namespace harness;
using testing::ElementsAre;
using testing::IsEmpty;

Sound sound_in(std::string_view lump) {
    return decode_sound(Fields{Bytes{lump.begin(), lump.end()}});
}

TEST(DmxSound, BecomesSignedSamplesWithoutItsPadding) {
    const Sound sound = sound_in(sound_lump(22050, std::string{'\x80', '\xFF', '\0'}));
    EXPECT_EQ(sound.rate, 22050U);
    EXPECT_THAT(sound.samples, ElementsAre(0, 32512, -32768));
}

TEST(DmxSound, EndsWithTheLumpWhateverItsHeaderSays) {
    EXPECT_EQ(sound_in(sound_lump(11025, "abc").replace(4, 4, words({-1, -1}))).samples.size(), 3U);
}

TEST(DmxSound, AStubOrAnotherFormatIsSilent) {
    EXPECT_THAT(sound_in(words({3, 11025})).samples, IsEmpty());
    EXPECT_THAT(sound_in("RIFF" + std::string(99, 'x')).samples, IsEmpty());
}

TEST(DmxSound, IsCutOffAtTheLimit) {
    EXPECT_EQ(sound_in(sound_lump(48000, std::string(2'100'000, 'x'))).samples.size(),
              Sound::most_samples);
}

TEST(WavSound, ComesInEveryWidth) {
    const auto samples = [](int encoding, int bits, const std::string& data) {
        return sound_in(wav_file(wav_format(encoding, 1, bits) + wav_chunk("data", data))).samples;
    };
    EXPECT_THAT(samples(1, 8, "\xC0\x40"), ElementsAre(16384, -16384));
    EXPECT_THAT(samples(1, 16, words({1234, -5})), ElementsAre(1234, -5));
    EXPECT_THAT(samples(1, 24, "x" + words({1234}) + "y" + words({-5})), ElementsAre(1234, -5));
    EXPECT_THAT(samples(1, 32, words({9, 1234, 9, -5})), ElementsAre(1234, -5));
    // A half, minus two, and not a number.
    EXPECT_THAT(samples(3, 32, words({0, 0x3F00, 0, 0xC000, 0, 0x7FC0})),
                ElementsAre(16383, -32767, 0));
    EXPECT_THAT(samples(3, 64, words({0, 0, 0, 0x3FE0})), ElementsAre(16383));
}

TEST(WavSound, StereoIsMixedDownAndAnExtensibleHeaderIsRead) {
    const std::string extensible =
        wav_chunk("fmt ", wav_format(0xFFFE, 2, 16).substr(8) + words({22, 16, 3, 0, 1, 0}));
    const Sound sound =
        sound_in(wav_file(extensible + wav_chunk("data", words({100, 300, 0, -8}))));
    EXPECT_EQ(sound.rate, 22050U);
    EXPECT_THAT(sound.samples, ElementsAre(200, -4));
}

TEST(WavSound, OddChunksAreSkippedPaddedOrNotAndAFalseLengthEndsWithTheLump) {
    const std::string data = "data" + words({-1, -1, 7, 8});
    const std::string start = wav_format(1, 1, 16) + wav_chunk("LIST", "odd");
    EXPECT_THAT(sound_in(wav_file(start + data)).samples, ElementsAre(7, 8));
    EXPECT_THAT(sound_in(wav_file(start + '\0' + data)).samples, ElementsAre(7, 8));
}

Wad two_files(const Scratch& scratch, const Lumps& first, const Lumps& second) {
    Wad wad;
    wad.add(scratch.write("first.wad", wad_of(first)));
    wad.add(scratch.write("second.wad", wad_of(second)));
    return wad;
}

TEST(SoundLumps, AForeignOneGivesWayToTheOneItHidesButAStubDoesNot) {
    const std::string plain = sound_lump(11025, "abc");
    const std::string ogg = "OggS" + std::string(99, 'x');
    const std::string adpcm = wav_file(wav_format(2, 1, 4) + wav_chunk("data", ogg));
    const Scratch scratch;
    const Wad wad =
        two_files(scratch, {{"DSOGG", plain}, {"DSADPCM", plain}, {"DSSTUB", plain}},
                  {{"DSOGG", ogg}, {"DSADPCM", adpcm}, {"DSSTUB", "none"}, {"DSALONE", ogg}});
    const Sound missing{{1}, 1};
    EXPECT_EQ(find_sound(wad, "DSOGG").value_or(missing).samples.size(), 3U);
    EXPECT_EQ(find_sound(wad, "DSADPCM").value_or(missing).samples.size(), 3U);
    EXPECT_THAT(find_sound(wad, "DSSTUB").value_or(missing).samples, IsEmpty());
    EXPECT_FALSE(find_sound(wad, "DSALONE"));
}

std::string song_in(std::string_view lump) {
    const Bytes midi = decode_song(Bytes{lump.begin(), lump.end()});
    return {midi.begin(), midi.end()};
}

TEST(MusSong, BecomesAMidiFileAt140TicksASecond) {
    const std::string score = bytes_of({
        0x42, 0,    30,               // the instrument of channel 2
        0x42, 3,    200,              // its volume, out of range
        0x92, 0xBC, 100,  0x81, 0x0C, // a note with a velocity, then a second's rest
        0x02, 0x3C,                   // its release
        0x12, 0x3E,                   // a note that keeps the velocity
        0x22, 0x81,                   // a bend just above the middle
        0x50,                         // the end of a measure
        0x32, 11,                     // all notes off
        0x32, 12,                     // mono, which is dropped
        0x1F, 0x24,                   // a drum
        0x99, 0x30, 5,                // a note on the channel that MIDI keeps for drums
        0x60, 0x12, 0x3E,             // the end, and something after it
    });
    const std::string track = bytes_of({
        0,    0xC2, 30,            //
        0,    0xB2, 7,    127,     //
        0,    0x92, 0x3C, 100,     //
        0x81, 0x0C, 0x82, 0x3C, 0, //
        0,    0x92, 0x3E, 100,     //
        0,    0xE2, 64,   64,      //
        0,    0xB2, 123,  0,       //
        0,    0x99, 0x24, 127,     //
        0,    0x9F, 0x30, 127,     //
    });
    EXPECT_EQ(song_in(mus_lump(score)), midi_file(track, 5));
}

TEST(MusSong, ThatIsCutShortEndsAtItsLastWholeEvent) {
    EXPECT_EQ(song_in(mus_lump(bytes_of({0x10, 60, 0x40, 3}))),
              midi_file(bytes_of({0, 0x90, 60, 127})));
}

TEST(MusSong, AnEndlessRestIsHeldToWhatMidiCanSay) {
    EXPECT_THAT(song_in(mus_lump(bytes_of({0xD0}) + std::string(50, '\xFF'))),
                testing::EndsWith(bytes_of({0xFF, 0xFF, 0xFF, 0x7F, 0xFF, 0x2F, 0})));
}

TEST(MusSong, RealOnesKeepTheirNotes) {
    if (sample_wads().empty()) {
        GTEST_SKIP() << "AGDOOM_TEST_WADS is not set";
    }
    Wad wad;
    wad.add(sample_wads() / "mus-e2m1.wad");
    wad.add(sample_wads() / "sounds-mus-only.wad");
    int songs = 0;
    for (const Lump& lump : wad.lumps()) {
        if (lump.name.starts_with("D_")) {
            // MIDI spells out each delay and velocity, so a whole song grows, but not threefold.
            const std::size_t size = decode_song(wad.read(lump)).size();
            EXPECT_THAT(size, testing::AllOf(testing::Gt(lump.size), testing::Lt(3 * lump.size)))
                << lump.name;
            ++songs;
        }
    }
    EXPECT_EQ(songs, 21);
}

TEST(MidiSong, PassesThroughEvenFromInsideAWrapper) {
    const std::string midi = midi_file(bytes_of({0, 0xFF, 1, 4}) + "MUS\x1A" + std::string(9, 'x'));
    EXPECT_EQ(song_in(midi), midi);
    EXPECT_EQ(song_in("RIFF....RMIDdata...." + midi), midi);
    EXPECT_EQ(song_in(std::string(128, '\0') + midi), midi);
}

TEST(SongLumps, AForeignOneGivesWayToTheOneItHidesButAStubDoesNot) {
    const std::string midi = midi_file("");
    const Scratch scratch;
    const Wad wad = two_files(scratch, {{"D_MP3", midi}, {"D_STUB", midi}},
                              {{"D_MP3", "ID3" + std::string(999, 'x')}, {"D_STUB", ""}});
    EXPECT_EQ(find_song(wad, "D_MP3"), Bytes(midi.begin(), midi.end()));
    EXPECT_EQ(find_song(wad, "D_STUB"), Bytes{});
    EXPECT_FALSE(find_song(wad, "D_NONE"));
}

} // namespace
} // namespace doom
