// The formats of a WAD's pictures. One that is damaged, or over the limit, gives nothing.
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

/// Whether a lump of this size, which starts with these bytes, should be one that we can decode.
bool starts_a_picture(const Fields& header, std::size_t size);

/// The texels that decoding it would take, whether or not that then succeeds.
std::size_t claimed_area(const Fields& lump);

/// Doom's column format, or PNG.
std::optional<Image> decode_picture(const Fields& lump, const Palette& palette);

/// Of a flat that has this many bytes; 0 if none has.
int flat_width(std::size_t size);

/// Rows of colours from the palette, or PNG.
std::optional<Image> decode_flat(const Fields& lump, const Palette& palette);

} // namespace doom
