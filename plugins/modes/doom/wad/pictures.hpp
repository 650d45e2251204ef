// Decodes patches (Doom's picture format) and flats. A damaged or oversized lump gives nullopt.
#pragma once

#include "wad/bytes.hpp"
#include "wad/image.hpp"

#include <array>
#include <optional>

namespace doom {

using Palette = std::array<Texel, 256>;

inline constexpr int longest_picture_side = 4096;

/// This much of a lump is enough for `is_png` and `starts_a_picture`.
inline constexpr std::size_t picture_header_size = 24;

bool is_picture_size(long width, long height);
bool is_png(const Fields& lump);

/// Whether the header is valid for a patch of `size` bytes, or for a PNG that we can decode.
bool starts_a_picture(const Fields& header, std::size_t size);

/// Width times height by the header: the cost of decoding, even if that then fails.
std::size_t claimed_area(const Fields& lump);

/// Decodes a patch, in Doom's format of columns and posts, or a PNG.
std::optional<Image> decode_picture(const Fields& lump, const Palette& palette);

/// The width of a raw flat of this many bytes; 0 if that is not the size of a flat.
int flat_width(std::size_t size);

/// Decodes a raw flat, which is rows of palette indices, or a PNG.
std::optional<Image> decode_flat(const Fields& lump, const Palette& palette);

} // namespace doom
