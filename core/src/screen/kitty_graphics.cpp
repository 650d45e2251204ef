#include "screen/kitty_graphics.hpp"

#include "common/vectors.hpp"

#include <fmt/format.h>

#include <bit>

#include <zlib.h>

namespace agd {
namespace {

/// The bytes that make one chunk of base64, which may have 4096 characters at most.
constexpr std::size_t chunk_bytes = 3072;

void append_base64(std::string& out, std::string_view bytes) {
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::size_t to = out.size();
    out.resize(to + (bytes.size() + 2) / 3 * 4, '=');
    for (std::size_t at = 0; at < bytes.size(); at += 3, to += 4) {
        const std::size_t count = std::min<std::size_t>(bytes.size() - at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < count; ++i) {
            bits |= std::uint32_t{static_cast<std::uint8_t>(bytes[at + i])} << (16 - 8 * i);
        }
        for (std::size_t i = 0; i <= count; ++i) {
            out[to + i] = letters[bits >> (18 - 6 * i) & 63U];
        }
    }
}

std::string big_endian(std::size_t number, unsigned bytes = 4) {
    std::string text;
    while (bytes-- > 0) {
        text += static_cast<char>(number >> 8 * bytes);
    }
    return text;
}

std::string png_chunk(std::string_view type, std::string_view data) {
    const std::string body = std::string{type}.append(data);
    return big_endian(data.size()) + body +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

/// With a palette, no filter and zlib's quickest level. More effort would save few bytes.
std::string png_of(const IndexedImage& image) {
    using namespace std::string_view_literals;
    std::vector<Bytef> lines;
    for (auto line = image.pixels.begin(); line != image.pixels.end(); line += image.width) {
        lines.push_back(0);
        lines.insert(lines.end(), line, line + image.width);
    }
    uLongf length = compressBound(lines.size());
    std::string packed(length, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &length, lines.data(), lines.size(), 1);
    packed.resize(length);
    std::string palette;
    for (const agd_color color : image.palette) {
        palette += big_endian(color, 3);
    }
    const std::string header =
        (big_endian(image.width) + big_endian(image.height)).append("\x08\x03\0\0\0"sv);
    return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", header) + png_chunk("PLTE", palette) +
           png_chunk("tRNS", "\0"sv) + png_chunk("IDAT", packed) + png_chunk("IEND", "");
}

/// It lies over the text, leaves the cursor where it is, and asks for no reply.
std::string placement(Size cells) {
    return fmt::format("\x1b_Ga=T,i=666,p=1,z=1,C=1,q=2,c={},r={}", cells.columns, cells.rows);
}

} // namespace

std::string kitty_shared_memory_query(std::string_view name_of_one_pixel) {
    std::string query = "\x1b_Gi=32,s=1,v=1,a=q,t=s,f=32;";
    append_base64(query, name_of_one_pixel);
    return query + "\x1b\\";
}

void append_kitty_png(std::string& out, const IndexedImage& image, Size cells) {
    const std::string png = png_of(image);
    for (std::size_t at = 0; at < png.size(); at += chunk_bytes) {
        out += at == 0 ? placement(cells) + ",f=100" : "\x1b_Gq=2";
        out += at + chunk_bytes < png.size() ? ",m=1;" : ",m=0;";
        append_base64(out, std::string_view{png}.substr(at, chunk_bytes));
        out += "\x1b\\";
    }
}

void append_kitty_shared(std::string& out, const Bitmap& bitmap, std::string_view memory_name) {
    out += fmt::format("{},t=s,f=32,s={},v={};", placement(bitmap.cells), bitmap.width(),
                       bitmap.height());
    append_base64(out, memory_name);
    out += "\x1b\\";
}

VECTORIZED void to_rgba(const Bitmap& bitmap, std::vector<std::uint32_t>& rgba) {
    rgba.resize(bitmap.pixels.size());
    std::ranges::transform(bitmap.pixels, rgba.begin(), [](agd_color color) {
        const std::uint32_t red_first = std::rotl(color ^ Bitmap::hole, 8);
        return std::endian::native == std::endian::big ? red_first : __builtin_bswap32(red_first);
    });
}

} // namespace agd
