#include "base/files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace agd {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view little_endian_mark = "\xFF\xFE";
constexpr std::string_view big_endian_mark = "\xFE\xFF";

Error file_error(const std::filesystem::path& path, std::string_view verb) {
    const std::string cause = system_error_text();
    return Error{fmt::format("{}: cannot {} it: {}", path.string(), verb, cause)};
}

/// What Windows calls "Unicode". `bytes` follows the byte-order mark.
std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::string text;
    std::uint32_t high_half = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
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

std::string to_utf16(std::string_view text, bool big_endian) {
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

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with(little_endian_mark) || bytes.starts_with(big_endian_mark);
}

} // namespace

std::string system_error_text() {
    return std::generic_category().message(errno);
}

void require_within_limit(const std::filesystem::path& path, std::size_t size,
                          std::size_t limit_in_megabytes) {
    if (size > limit_in_megabytes << 20U) {
        throw Error{
            fmt::format("{}: larger than the limit of {} MB", path.string(), limit_in_megabytes)};
    }
}

std::string read_bytes(const std::filesystem::path& path, std::size_t limit_in_megabytes) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::fopen(path.c_str(), "rbe"),
                                                               std::fclose};
    if (!file) {
        throw file_error(path, "open");
    }
    std::string text;
    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        text.append(block.data(), count);
        require_within_limit(path, text.size(), limit_in_megabytes);
    }
    if (std::ferror(file.get()) != 0) {
        throw file_error(path, "read");
    }
    return text;
}

std::string decode_text(std::string bytes) {
    if (is_utf16(bytes)) {
        return from_utf16(std::string_view{bytes}.substr(2), bytes.starts_with(big_endian_mark));
    }
    bytes.erase(0, bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
    return bytes;
}

std::string encode_like(std::string_view text, std::string_view model) {
    if (is_utf16(model)) {
        return to_utf16(text, model.starts_with(big_endian_mark));
    }
    return std::string{model.starts_with(utf8_mark) ? utf8_mark : ""}.append(text);
}

std::string read_text_file(const std::filesystem::path& path, std::size_t limit_in_megabytes) {
    return decode_text(read_bytes(path, limit_in_megabytes));
}

OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wbe"), std::fclose) {
    if (!file_) {
        throw file_error(path_, "create");
    }
}

void OutputFile::write(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() ||
        std::fflush(file_.get()) != 0) {
        throw file_error(path_, "write");
    }
}

} // namespace agd
