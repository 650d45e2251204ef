// The encodings that a player's editor may save text in: UTF-8, with or without a byte-order mark,
// and UTF-16 in either byte order, which Windows calls "Unicode".
#pragma once

#include <agdoom/cells.h>

#include <cerrno>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

#include <iconv.h>

namespace common {

inline constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
inline constexpr std::string_view little_endian_mark = "\xFF\xFE";
inline constexpr std::string_view big_endian_mark = "\xFE\xFF";

inline std::string to_utf8(std::uint32_t glyph) {
    if (glyph < 0x80) {
        return {static_cast<char>(glyph)};
    }
    const unsigned tail = 1 + (glyph >= 0x800 ? 1 : 0) + (glyph >= 0x10000 ? 1 : 0);
    std::string bytes{static_cast<char>((0xFF80U >> tail) | (glyph >> (6 * tail)))};
    for (unsigned i = tail; i-- > 0;) {
        bytes += static_cast<char>(0x80U | ((glyph >> (6 * i)) & 0x3FU));
    }
    return bytes;
}

/// A malformed sequence gives AGD_GLYPH_REPLACEMENT.
inline std::u32string to_glyphs(std::string_view utf8) {
    std::u32string glyphs;
    for (std::size_t at = 0; at < utf8.size();) {
        glyphs.push_back(agd_next_glyph(utf8.data(), utf8.size(), &at));
    }
    return glyphs;
}

inline std::string_view without_byte_order_mark(std::string_view utf8) {
    return utf8.substr(utf8.starts_with(utf8_mark) ? utf8_mark.size() : 0);
}

inline bool is_utf16(std::string_view bytes) {
    return bytes.starts_with(little_endian_mark) || bytes.starts_with(big_endian_mark);
}

/// The encodings are iconv's names. What cannot be converted is left out.
inline std::string convert(std::string bytes, const char* from, const std::string& to) {
    std::string result(2 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = result.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = result.size();
    iconv_t converter = iconv_open((to + "//IGNORE").c_str(), from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error{errno, std::generic_category(), "this system cannot read UTF-16"};
    }
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    result.resize(result.size() - out_left);
    return result;
}

/// A file's bytes as UTF-8 with no byte-order mark.
inline std::string decode_text(std::string bytes) {
    if (is_utf16(bytes)) {
        return convert(std::move(bytes), "UTF-16", "UTF-8");
    }
    bytes.erase(0, bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
    return bytes;
}

/// The reverse of decode_text. Gives `text` the encoding and byte-order mark of the bytes `model`.
inline std::string encode_like(std::string_view text, std::string_view model) {
    const std::string marked = std::string{utf8_mark}.append(text);
    if (is_utf16(model)) {
        return convert(marked, "UTF-8",
                       model.starts_with(big_endian_mark) ? "UTF-16BE" : "UTF-16LE");
    }
    return model.starts_with(utf8_mark) ? marked : std::string{text};
}

/// Whether the bytes have a UTF-16 byte-order mark, but an odd length or an unpaired surrogate.
inline bool is_broken_utf16(const std::string& bytes) {
    return is_utf16(bytes) && encode_like(decode_text(bytes), bytes) != bytes;
}

} // namespace common
