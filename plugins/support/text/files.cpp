#include "support/text/files.hpp"

#include "common/encodings.hpp"
#include "support/abi/plugin.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace support {
namespace {

constexpr std::uintmax_t largest_file_in_megabytes = 4;

} // namespace

TextFile read_text(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error && size > largest_file_in_megabytes << 20U) {
        throw Failure{fmt::format("{}: larger than the limit of {} MB", path.string(),
                                  largest_file_in_megabytes)};
    }
    std::string text(error ? 0 : size, '\0');
    if (!error && !std::ifstream{path}.read(text.data(), std::ssize(text))) {
        error = {errno, std::generic_category()};
    }
    if (error) {
        throw Failure{fmt::format("{}: cannot read it: {}", path.string(), error.message())};
    }
    if (common::is_broken_utf16(text)) {
        throw Failure{fmt::format("{}: cannot read it as UTF-16; save it as UTF-8", path.string())};
    }
    text = common::decode_text(std::move(text));
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n'); // CR line endings, as Mac spreadsheets may save
    }
    std::erase(text, '\r');
    return {path.string(), std::move(text)};
}

std::filesystem::path asset_path(const agd_host* host, const std::string& name) {
    const char* path = host->find_asset(host, name.c_str());
    if (path == nullptr) {
        throw Failure{fmt::format("the game's file {} is missing; install agdoom again", name)};
    }
    return path;
}

} // namespace support
