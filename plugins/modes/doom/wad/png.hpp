// PNG pictures, through libpng if the build has it.
#pragma once

#include "wad/bytes.hpp"
#include "wad/image.hpp"

#include <optional>

namespace doom {

bool can_decode_png();

/// Alpha is rounded to opaque or transparent. The sprite offsets come from the grAb chunk, or else
/// are the bottom centre.
std::optional<Image> decode_png(const Fields& lump);

} // namespace doom
