#include "support/files.hpp"

#include "support/abi.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>

namespace support {
namespace {

constexpr std::uintmax_t largest_file = 4U << 20U;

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
