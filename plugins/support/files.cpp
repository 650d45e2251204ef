#include "support/files.hpp"

#include "support/abi.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <iconv.h>

namespace support {
namespace {

constexpr std::uintmax_t largest_file = 4U << 20U;

std::string from_utf16(std::string bytes, const std::filesystem::path& path) {
    std::string text(bytes.size() * 3 / 2, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(converter) != -1) {
        iconv(converter, &in, &unread, &out, &room);
        iconv_close(converter);
    }
    if (unread != 0) {
        throw Failure{fmt::format("{}: cannot read it as UTF-16; save it as UTF-8", path.string())};
    }
    text.resize(text.size() - room);
    return text;
}

} // namespace

TextFile read_text(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error && size > largest_file) {
        throw Failure{fmt::format("{}: larger than the limit of 4 MB", path.string())};
    }
    std::string text(error ? 0 : size, '\0');
    if (!error && !std::ifstream{path}.read(text.data(), std::ssize(text))) {
        error = {errno, std::generic_category()};
    }
    if (error) {
        throw Failure{fmt::format("{}: cannot read it: {}", path.string(), error.message())};
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        text = from_utf16(std::move(text), path);
    }
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n'); // as spreadsheets on a Mac may save it
    }
    std::erase(text, '\r');
    return {path.string(), std::string{without_byte_order_mark(text)}};
}

std::filesystem::path asset_path(const agd_host* host, const std::string& name) {
    const char* path = host->find_asset(host, name.c_str());
    if (path == nullptr) {
        throw Failure{fmt::format("the game's file {} is missing; install agdoom again", name)};
    }
    return path;
}

} // namespace support
