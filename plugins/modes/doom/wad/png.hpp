// PNG pictures, through libpng if the build has it.
#pragma once

#include "wad/bytes.hpp"
#include "wad/image.hpp"

#include <optional>

namespace doom {

bool can_decode_png();

/// A texel is opaque or clear, by its alpha. The origin is the one that editors keep in a grAb
/// chunk, or else where a sprite would stand.
std::optional<Image> decode_png(const Fields& lump);

} // namespace doom
