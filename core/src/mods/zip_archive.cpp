#include "mods/zip_archive.hpp"

#include "base/error.hpp"

#include <fmt/format.h>

#include <array>

#include <minizip/unzip.h>
#include <sys/stat.h>

namespace agd {

ZipArchive::ZipArchive(std::filesystem::path file, std::size_t most_members)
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

std::string ZipArchive::unpack(const Member& member) const {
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

} // namespace agd
