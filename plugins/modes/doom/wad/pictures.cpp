#include "wad/pictures.hpp"

#include "wad/png.hpp"

#include <algorithm>

namespace doom {
namespace {

constexpr int end_of_column = 255;

/// A column is a list of posts. A post is a top row, a length, a pad byte, pixels and a pad byte.
void decode_column(const Fields& posts, const Palette& palette, std::span<Texel> column) {
    int top = -1;
    int drawn = 0; // the next row to fill, so that overlapping posts write each row only once
    for (std::size_t at = 0; posts.holds(at, 4) && posts.u8(at) != end_of_column;
         at += posts.u8(at + 1) + 4) {
        // Tall patches pass row 254 by giving a top that is relative to the previous post's.
        top = posts.u8(at) <= top ? top + posts.u8(at) : posts.u8(at);
        if (top >= std::ssize(column) || at > 8 * column.size() + 1024) {
            return;
        }
        const int end = std::min(top + posts.u8(at + 1), static_cast<int>(column.size()));
        for (drawn = std::max(drawn, top); drawn < end; ++drawn) {
            column[drawn] = palette[posts.u8(at + 3 + drawn - top)];
        }
    }
}

} // namespace

bool is_picture_size(long width, long height) {
    return std::min(width, height) > 0 && std::max(width, height) <= longest_picture_side;
}

bool is_png(const Fields& lump) {
    return lump.starts_with("\x89PNG\r\n\x1A\n");
}

bool starts_a_picture(const Fields& header, std::size_t size) {
    if (is_png(header)) {
        return can_decode_png() && is_picture_size(header.big_i32(16), header.big_i32(20));
    }
    const std::size_t columns_end = 8 + std::size_t{4} * header.u16(0);
    return is_picture_size(header.i16(0), header.i16(2)) && columns_end <= size &&
           header.u32(8) >= columns_end && header.u32(8) < size;
}

std::size_t claimed_area(const Fields& lump) {
    if (!starts_a_picture(lump, lump.size())) {
        return 0;
    }
    return is_png(lump) ? lump.big_i32(16) * lump.big_i32(20) : lump.i16(0) * lump.i16(2);
}

std::optional<Image> decode_picture(const Fields& lump, const Palette& palette) {
    if (!starts_a_picture(lump, lump.size())) {
        return std::nullopt;
    }
    if (is_png(lump)) {
        return decode_png(lump);
    }
    Image image{lump.i16(0), lump.i16(2)};
    image.origin_x = lump.i16(4);
    image.origin_y = lump.i16(6);
    for (int x = 0; x < image.width; ++x) {
        decode_column(lump.from(lump.u32(8 + std::size_t{4} * x)), palette,
                      {image.column(x), static_cast<std::size_t>(image.height)});
    }
    return image;
}

int flat_width(std::size_t size) {
    switch (size) {
    case 64 * 64:
    case 64 * 65: // Some of Heretic's and Hexen's flats have extra rows.
    case 64 * 128:
        return 64;
    case 128 * 128:
        return 128;
    case 256 * 256:
        return 256;
    default:
        return 0;
    }
}

std::optional<Image> decode_flat(const Fields& lump, const Palette& palette) {
    if (is_png(lump)) {
        return decode_picture(lump, palette);
    }
    const int side = std::max(flat_width(lump.size()), 64);
    if (!lump.holds(0, static_cast<std::size_t>(side) * side)) {
        return std::nullopt;
    }
    Image image{side, side};
    for (int x = 0; x < side; ++x) {
        for (int y = 0; y < side; ++y) {
            image.column(x)[y] = palette[lump.u8(y * side + x)];
        }
    }
    return image;
}

} // namespace doom
