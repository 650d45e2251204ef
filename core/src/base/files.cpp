#include "base/files.hpp"

#include "base/error.hpp"
#include "common/encodings.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace agd {
namespace {

Error file_error(const std::filesystem::path& path, std::string_view verb) {
    const std::string cause = system_error_text();
    return Error{fmt::format("{}: cannot {} it: {}", path.string(), verb, cause)};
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

std::string read_text_file(const std::filesystem::path& path, std::size_t limit_in_megabytes) {
    return common::decode_text(read_bytes(path, limit_in_megabytes));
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
