// Builds WADs and their lumps, byte by byte, so that no test needs a binary fixture.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace harness {

/// Names and contents, in the order of the directory.
using Lumps = std::vector<std::pair<std::string, std::string>>;

std::string wad_of(const Lumps& lumps, std::string_view magic = "PWAD");

/// A mutable reference to the contents of the first lump of that name.
std::string& lump_in(Lumps& lumps, std::string_view name);

/// Encodes the values as 16-bit little-endian integers.
std::string words(std::initializer_list<int> values);

/// Pads a name to eight bytes.
std::string lump_name(std::string_view name);

/// A PLAYPAL in which entry N is `color_of(N)`.
std::string palette_lump();
std::uint32_t color_of(int index);

/// A picture in Doom's patch format. Each character is a palette index, and a space is transparent.
std::string patch_lump(const std::vector<std::string>& rows, int origin_x = 0, int origin_y = 0);

/// The same picture as a PNG, with its origin in a grAb chunk.
std::string png_lump(const std::vector<std::string>& rows, int origin_x = 0, int origin_y = 0);

std::string patch_names_lump(const std::vector<std::string>& names);

struct PatchPlace {
    int x;
    int y;
    int patch; ///< its index in PNAMES
};

/// A TEXTURE1 with one texture in it.
std::string texture_lump(std::string_view name, int width, int height,
                         const std::vector<PatchPlace>& patches);

/// A sound in DMX format, with the padding at both ends.
std::string sound_lump(int rate, std::string_view samples);

/// Two rooms, 256 square. The west one, from 0, 0, is 128 high and holds the start. The east one
/// has a floor at 16, a ceiling at 112, the tag 7, and a zombieman on the hardest skills.
Lumps two_rooms(const std::string& name);

/// A square of `side` by `side` sectors, with about twice as many lines: halls of uneven floors,
/// joined by arches. The start is in the middle, and monsters of every kind are around it.
Lumps city(const std::string& name, int side, int monsters);

/// An IWAD's lumps: `two_rooms` as E1M1, with a wall, a flat, a sprite and the pistol's sound.
Lumps tiny_game();

} // namespace harness
