// Encodes an image as sixel graphics.
#pragma once

#include "screen/quantizer.hpp"

#include <string>

namespace agd {

/// Appends the image, stretched to `size` in pixels, since a terminal never scales a sixel. Holes
/// and whatever lies below `last_line` are left as they are on the screen.
void append_sixel(std::string& out, const IndexedImage& image, Size size, int last_line);

} // namespace agd
