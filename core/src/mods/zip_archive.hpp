// Reads a ZIP file's directory, and unpacks its members into memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace agd {

/// Every function throws Error, naming the file.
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

} // namespace agd
