// The targets for what a WAD holds besides its maps: pictures, sounds, songs and DEHACKED.

#include "fuzz/stage.hpp"
#include "fuzz/targets.hpp"
#include "harness/audio_builder.hpp"
#include "harness/frames.hpp"
#include "harness/referee.hpp"
#include "wad/music.hpp"
#include "wad/sound.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <zlib.h>

namespace fuzz {
namespace {

using namespace harness;

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

std::span<const std::uint8_t> as_lump(std::string_view input) {
    return {reinterpret_cast<const std::uint8_t*>(input.data()), input.size()};
}

std::string big_endian(std::size_t value) {
    const auto byte = [&](unsigned shift) { return static_cast<int>(value >> shift & 0xFFU); };
    return bytes_of({byte(24), byte(16), byte(8), byte(0)});
}

/// The body is the chunk's tag and then its contents.
std::string checked_chunk(std::string_view body) {
    return big_endian(body.size() - 4) + std::string{body} +
           big_endian(crc32_z(0, as_lump(body).data(), body.size()));
}

/// A mutation would otherwise get no further than a PNG's checksums.
std::string with_checksums_mended(std::string picture) {
    for (std::size_t at = png_signature.size();
         picture.starts_with(png_signature) && at + 12 <= picture.size();) {
        std::size_t size = 0;
        for (const std::uint8_t byte : as_lump(picture).subspan(at, 4)) {
            size = size * 256 + byte;
        }
        if (size > picture.size() - at - 12) {
            break;
        }
        picture.replace(at, size + 12, checked_chunk(picture.substr(at + 4, size + 4)));
        at += size + 12;
    }
    return picture;
}

/// Two by two, with an origin.
std::string small_png(int color_type, const std::string& row, const std::string& more = "") {
    const std::string rows = '\0' + row + '\0' + row;
    std::string packed(compressBound(rows.size()), '\0');
    uLongf size = packed.size();
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, as_lump(rows).data(), rows.size(), 0);
    return std::string{png_signature} +
           checked_chunk("IHDR" + big_endian(2) + big_endian(2) +
                         bytes_of({8, color_type, 0, 0, 0})) +
           checked_chunk("grAb" + big_endian(1) + big_endian(2)) + more +
           checked_chunk("IDAT" + packed.substr(0, size)) + checked_chunk("IEND");
}

bool look_at(std::optional<doom::Image> image) {
    if (!image) {
        return false;
    }
    doom::Picture picture{std::move(*image)};
    const doom::Image& full = picture.full();
    require(full.width > 0 && full.height > 0, "a picture has a size");
    return picture.level(1, 2).width > 0;
}

bool use_picture(std::string_view input) {
    Lumps lumps = lumps_from(input, {"STONE", "PNAMES", "TEXTURE1", "ANIMATED", "SWITCHES"});
    const std::string picture = lumps.front().second = with_checksums_mended(lumps.front().second);
    lumps.insert(
        lumps.end(),
        {{"PLAYPAL", palette_lump()}, {"F_START", ""}, {"GROUND", picture}, {"F_END", ""}});
    const doom::Wad wad = wad_from({wad_of(lumps)});
    const doom::Graphics graphics{wad};
    const bool is_flat = look_at(graphics.flat("GROUND"));
    look_at(graphics.texture("WALL"));
    return look_at(graphics.patch(wad.lumps().front())) || is_flat;
}

Seeds picture_seeds() {
    const std::string animated =
        '\1' + lump_name("WALL") + '\0' + lump_name("WALL") + '\0' + words({8, 0}) + '\xFF';
    const std::string switches =
        lump_name("WALL") + '\0' + lump_name("STONE") + '\0' + words({1}) + std::string(20, '\0');
    const std::array lists{patch_names_lump({"STONE", "GROUND"}),
                           texture_lump("WALL", 8, 4, {{0, 0, 0}, {-1, 2, 1}}), animated, switches};
    Seeds seeds{
        patch_lump({"ab d", "e gh", " jkl"}, 2, 3), std::string(4096, 'g'),
        small_png(6, "rgbaRGBA"), small_png(0, "ab"),
        small_png(3, bytes_of({0, 1}), checked_chunk("PLTErgbRGB") + checked_chunk("tRNSa"))};
    for (std::string& seed : seeds) {
        seed += fmt::format("{}{}", lump_break, fmt::join(lists, lump_break));
    }
    return seeds;
}

bool use_sound(std::string_view input) {
    const doom::Fields lump{as_lump(input)};
    const doom::Sound sound = doom::decode_sound(lump);
    require(sound.samples.size() <= input.size(), "a sound is no longer than its lump");
    require(sound.samples.empty() || !doom::is_unsupported_sound(lump),
            "a foreign sound is silent");
    agd::Mixer mixer{1};
    mixer.play(mixer.add_clip(sound.samples, sound.rate), 0, 1, 1);
    std::array<std::int16_t, 64> mix{};
    mixer.mix(mix);
    return !sound.samples.empty();
}

Seeds sound_seeds() {
    const std::string data = wav_chunk("data", "a few samples, 24 bytes.");
    return {sound_lump(11025, "a few samples"), wav_file(wav_format(1, 1, 8) + data),
            wav_file(wav_format(1, 2, 24) + wav_chunk("LIST", "odd") + data),
            wav_file(wav_format(3, 1, 32) + data),
            wav_file(wav_chunk("fmt ",
                               wav_format(0xFFFE, 1, 64).substr(8) + words({22, 64, 3, 0, 3, 0})) +
                     data)};
}

/// Whether a track has only whole channel events, each with its status, and then its end.
bool is_sound_track(const doom::Fields& track) {
    for (std::size_t at = 0; at < track.size();) {
        for (int more = 3; track.u8(at++) >= 0x80; --more) {
            require(more > 0, "a delay has four bytes at most");
        }
        const int status = track.u8(at++);
        if (status < 0x80 || status >= 0xF0) {
            return status == 0xFF && track.u16(at) == 0x2F && at + 2 == track.size();
        }
        for (int left = status / 16 == 0xC ? 1 : 2; left > 0; --left) {
            require(track.u8(at++) < 0x80, "an event's data has seven bits");
        }
    }
    return false;
}

bool use_song(std::string_view input) {
    constexpr std::size_t midi_headers = 22;
    const doom::Bytes midi = doom::decode_song(as_lump(input));
    require(midi.empty() || !doom::is_unsupported_song(as_lump(input)), "a foreign song is silent");
    if (!midi.empty() && input.find("MThd") == std::string_view::npos) {
        require(is_sound_track(doom::Fields{midi}.from(midi_headers)), "MUS gives sound MIDI");
    }
    return !midi.empty();
}

Seeds song_seeds() {
    return {mus_lump(bytes_of({0x42, 0,  30,   0x42, 3,    99,   0x92, 0xBC, 100, 0x81, 12,
                               0x02, 60, 0x22, 0x81, 0x50, 0x32, 11,   0x1F, 36,  0x60})),
            "RIFF....RMIDdata...." + midi_file(bytes_of({0, 0x90, 60, 100}))};
}

bool use_dehacked(std::string_view input) {
    std::string things = words({0, 0, 0, 1, 7});
    for (int y = -160; const int type : {7000, 3001, 7004, 2035, 2001}) {
        things += words({128, y += 60, 180, type, 7});
    }
    std::string vertices;
    std::string lines;
    add_square(vertices, lines, 0, 0, 256, true);
    return play_patched(wad_from({one_room(things, vertices, lines, std::string{input})}));
}

Seeds dehacked_seeds() {
    return {
        "Patch File for DeHackEd v3.0\r\nDoom version = 19\r\n\r\nThing 2 (Trooper)\r\n"
        "Hit points = 5\r\n\r\nText 12 11\r\nE1M1: HangarE1M1: Porch\r\n\r\nFrame 7\r\n"
        "Duration = 2\r\n[PARS]\r\npar 1 1 30\r\n",
        "# A comment\n[STRINGS]\nHUSTR_1 = level 1: Porch\nE1TEXT = Once\\n\\\n  upon a time\n"
        "[CODEPTR]\nFRAME 3 = Look\n[PARS]\npar 1 45\n",
        test_patch("1; 1 Look; 1 MonsterProjectile(202,9.0); 0 Spawn[204,8]; 1 Mushroom; 1 "
                   "RandomJump[2002,99]; 1 Chase >2002",
                   "1 SeekTracer(0,9.0); 1 AddFlags(65536,1); 1 Die",
                   "1 WeaponProjectile(202); 1 FireShotgun2; 0 RefireTo(2200)") +
            "Thing 200\nFirst moving frame = 2002\nAmmo 0\nPer ammo = 3\n[SPRITES]\n300 = GOAT\n"};
}

} // namespace

std::vector<Target> lump_targets() {
    return {{"picture", use_picture, picture_seeds},
            {"sound", use_sound, sound_seeds},
            {"mus", use_song, song_seeds},
            {"dehacked", use_dehacked, dehacked_seeds}};
}

} // namespace fuzz
