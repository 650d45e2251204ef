// Reading assets and other text files. Everything here throws Failure, naming the file.
#pragma once

#include <agdoom/host.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace support {

struct TextFile {
    std::string name; ///< for messages
    std::string text; ///< UTF-8, with no byte-order mark, and a line feed at the end of each line
};

/// Detects UTF-16 by its byte-order mark, and converts it. Files over 4 MB are refused.
TextFile read_text(const std::filesystem::path& path);

std::filesystem::path asset_path(const agd_host* host, const std::string& name);

inline TextFile read_asset(const agd_host* host, const std::string& name) {
    return read_text(asset_path(host, name));
}

} // namespace support
