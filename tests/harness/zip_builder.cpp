#include "harness/zip_builder.hpp"

#include <zlib.h>

namespace harness {
namespace {

std::string little_endian(std::size_t value, int bytes) {
    std::string text;
    for (; bytes > 0; --bytes, value >>= 8U) {
        text += static_cast<char>(value);
    }
    return text;
}

} // namespace

std::string zip_of(const std::vector<ZipMember>& members) {
    std::string body;
    std::string directory;
    for (const auto& [name, contents, mode, flags, claimed_size] : members) {
        const uLong crc =
            crc32_z(0, reinterpret_cast<const Bytef*>(contents.data()), contents.size());
        const std::string common = little_endian(20, 2) + little_endian(flags, 2) +
                                   little_endian(0, 6) + little_endian(crc, 4) +
                                   little_endian(contents.size(), 4) +
                                   little_endian(claimed_size.value_or(contents.size()), 4) +
                                   little_endian(name.size(), 2) + little_endian(0, 2);
        directory.append("PK\1\2\x14\3")
            .append(common)
            .append(little_endian(0, 8))
            .append(little_endian(mode, 2))
            .append(little_endian(body.size(), 4))
            .append(name);
        body.append("PK\3\4").append(common).append(name).append(contents);
    }
    return body + directory + "PK\5\6" + little_endian(0, 4) + little_endian(members.size(), 2) +
           little_endian(members.size(), 2) + little_endian(directory.size(), 4) +
           little_endian(body.size(), 4) + little_endian(0, 2);
}

} // namespace harness
