// The encodings that a player's editor may save text in: UTF-8, with or without a byte-order mark,
// and UTF-16 either way round, which Windows calls "Unicode".
#pragma once

#include <agdoom/cells.h>

#include <cstdint>
#include <string>
#include <string_view>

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

/// A file's bytes as UTF-8 with no byte-order mark. What is broken in UTF-16 is lost or garbled.
inline std::string decode_text(std::string bytes) {
    if (!is_utf16(bytes)) {
        bytes.erase(0, bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
        return bytes;
    }
    const bool big_endian = bytes.starts_with(big_endian_mark);
    std::string text;
    std::uint32_t high_half = 0;
    for (std::size_t at = big_endian_mark.size(); at + 1 < bytes.size(); at += 2) {
        const std::uint32_t unit =
            static_cast<unsigned char>(bytes[big_endian ? at : at + 1]) * 256U +
            static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
        if (unit >= 0xD800 && unit < 0xDC00) {
            high_half = 0x10000 + ((unit - 0xD800) << 10U);
        } else {
            text += to_utf8(unit >= 0xDC00 && unit < 0xE000 ? high_half + unit - 0xDC00 : unit);
        }
    }
    return text;
}

/// The reverse: the text in the encoding of a file that holds `model`.
inline std::string encode_like(std::string_view text, std::string_view model) {
    if (!is_utf16(model)) {
        return std::string{model.starts_with(utf8_mark) ? utf8_mark : ""}.append(text);
    }
    const bool big_endian = model.starts_with(big_endian_mark);
    std::string bytes{big_endian ? big_endian_mark : little_endian_mark};
    const auto add = [&](std::uint32_t unit) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    };
    for (const char32_t glyph : to_glyphs(text)) {
        if (glyph < 0x10000) {
            add(glyph);
        } else {
            add(0xD800 + ((glyph - 0x10000) >> 10U));
            add(0xDC00 + (glyph & 0x3FFU));
        }
    }
    return bytes;
}

/// Whether the bytes are marked as UTF-16, but end in half a character or have one inside.
inline bool is_broken_utf16(const std::string& bytes) {
    return is_utf16(bytes) && encode_like(decode_text(bytes), bytes) != bytes;
}

} // namespace common
