// Builds ZIP files byte by byte, including ones that no archiver would make.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace harness {

struct ZipMember {
    std::string name;
    std::string contents;
    std::uint32_t mode = 0100644;
    std::uint16_t flags = 0;
    std::optional<std::uint32_t> claimed_size = {};
};

/// The members are stored, with no compression.
std::string zip_of(const std::vector<ZipMember>& members);

} // namespace harness
