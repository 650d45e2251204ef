#include "wad/png.hpp"

#ifdef AGDOOM_HAS_PNG

#include "wad/pictures.hpp"

#include <algorithm>
#include <memory>

#include <png.h>

namespace doom {
namespace {

void find_origin(const Fields& lump, Image& image) {
    constexpr int farthest = 32767;
    image.origin_x = image.width / 2;
    image.origin_y = image.height;
    // A chunk is its length, its type, its data and a checksum.
    for (std::size_t at = 8; lump.holds(at, 16) && lump.big_i32(at) >= 0;
         at += std::size_t{12} + lump.big_i32(at)) {
        if (lump.from(at + 4).starts_with("grAb")) {
            image.origin_x = std::clamp(lump.big_i32(at + 8), -farthest, farthest);
            image.origin_y = std::clamp(lump.big_i32(at + 12), -farthest, farthest);
        }
    }
}

} // namespace

bool can_decode_png() {
    return true;
}

std::optional<Image> decode_png(const Fields& lump) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, void (*)(png_image*)> release{&png, png_image_free};
    if (png_image_begin_read_from_memory(&png, lump.bytes().data(), lump.size()) == 0 ||
        !is_picture_size(png.width, png.height)) {
        return std::nullopt;
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Bytes rows(std::size_t{4} * png.width * png.height);
    if (png_image_finish_read(&png, nullptr, rows.data(), 0, nullptr) == 0) {
        return std::nullopt;
    }
    Image image{static_cast<int>(png.width), static_cast<int>(png.height)};
    for (std::size_t at = 0; at < image.texels.size(); ++at) {
        const std::uint8_t* pixel = &rows[4 * at];
        const auto rgb = static_cast<Texel>(pixel[0] * 65536 + pixel[1] * 256 + pixel[2]);
        image.column(static_cast<int>(at % png.width))[at / png.width] =
            pixel[3] >= 128 ? opaque | rgb : 0;
    }
    find_origin(lump, image);
    return image;
}

} // namespace doom

#else

bool doom::can_decode_png() {
    return false;
}

std::optional<doom::Image> doom::decode_png(const Fields& /*lump*/) {
    return std::nullopt;
}

#endif
