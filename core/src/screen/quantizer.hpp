// Reduces a bitmap to a palette of its own, for PNG and sixel.
//
// A colour joins the palette when no entry is close to it. The palette is kept from frame to frame,
// so that still parts do not shimmer, and is begun afresh only when it is full.
#pragma once

#include "screen/bitmap.hpp"

namespace agd {

struct IndexedImage {
    static constexpr std::uint8_t hole = 0;

    int width = 0;
    int height = 0;
    std::vector<agd_color> palette; ///< its first entry stands for `hole`
    std::vector<std::uint8_t> pixels;
};

class Quantizer {
public:
    /// `most_colors` is from 2 to 256, with the hole. The result is valid until the next call.
    const IndexedImage& reduce(const Bitmap& bitmap, std::size_t most_colors);

private:
    std::uint8_t choose_entry(agd_color color, std::size_t most_colors);

    IndexedImage image_;
    std::vector<std::uint8_t> entries_; ///< by colour, at five bits a channel; 0 if not yet chosen
    int tolerance_ = 0;                 ///< the squared distance within which a colour is close
};

} // namespace agd
