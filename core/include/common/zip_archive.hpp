// Reads a ZIP file's directory, and unpacks its members into memory.
#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <minizip/unzip.h>
#include <sys/stat.h>

namespace common {

/// Every function throws Error, made from a message that names the file.
template <class Error>
class ZipArchive {
public:
    struct Member {
        std::string name; ///< as the archive has it
        std::uint64_t size;
        std::uint32_t crc;
        bool is_link;
        bool is_encrypted;
        std::uint64_t position; ///< in the archive's directory
    };

    /// An archive with more than `most_members` is refused.
    ZipArchive(std::filesystem::path file, std::size_t most_members);

    [[nodiscard]] const std::vector<Member>& members() const { return members_; }

    /// Takes no more memory than the member's stated size, and checks its CRC.
    [[nodiscard]] std::string unpack(const Member& member) const;

private:
    std::filesystem::path file_;
    std::unique_ptr<void, int (*)(void*)> handle_;
    std::vector<Member> members_;
};

template <class Error>
ZipArchive<Error>::ZipArchive(std::filesystem::path file, std::size_t most_members)
    : file_(std::move(file)), handle_(unzOpen64(file_.c_str()), unzClose) {
    const auto damaged = [&] {
        return Error{fmt::format("{}: it is not a ZIP file, or is cut short; download it again",
                                 file_.string())};
    };
    unz_global_info64 whole{};
    if (!handle_ || unzGetGlobalInfo64(handle_.get(), &whole) != UNZ_OK) {
        throw damaged();
    }
    if (whole.number_entry > most_members) {
        throw Error{fmt::format("{}: it has more files than the limit of {}", file_.string(),
                                most_members)};
    }
    for (std::size_t i = 0; i < whole.number_entry; ++i) {
        unz_file_info64 info{};
        std::array<char, 1024> name{};
        if ((i > 0 && unzGoToNextFile(handle_.get()) != UNZ_OK) ||
            unzGetCurrentFileInfo64(handle_.get(), &info, name.data(), name.size() - 1, nullptr, 0,
                                    nullptr, 0) != UNZ_OK) {
            throw damaged();
        }
        members_.push_back({
            .name = name.data(),
            .size = info.uncompressed_size,
            .crc = static_cast<std::uint32_t>(info.crc),
            .is_link = S_ISLNK(info.external_fa >> 16U), // Unix keeps its mode in the upper half.
            .is_encrypted = (info.flag & 1U) != 0,
            .position = static_cast<std::uint64_t>(unzGetOffset64(handle_.get())),
        });
    }
}

template <class Error>
std::string ZipArchive<Error>::unpack(const Member& member) const {
    if (unzSetOffset64(handle_.get(), member.position) != UNZ_OK ||
        unzOpenCurrentFile(handle_.get()) != UNZ_OK) {
        throw Error{
            fmt::format("{}: cannot unpack {}; zip it again, with the usual compression (deflate)",
                        file_.string(), member.name)};
    }
    std::string bytes(member.size, '\0');
    const int count =
        unzReadCurrentFile(handle_.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
    if (unzCloseCurrentFile(handle_.get()) != UNZ_OK || count != std::ssize(bytes)) {
        throw Error{
            fmt::format("{}: {} is damaged; download the file again", file_.string(), member.name)};
    }
    return bytes;
}

} // namespace common
