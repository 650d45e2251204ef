// The player's config file as it is on disk now, to be changed and written back.
#pragma once

#include "config/assignments.hpp"

#include <filesystem>

namespace agd {

inline constexpr std::size_t config_limit_in_megabytes = 1;

/// Every function throws Error, naming the file.
class ConfigFile {
public:
    /// A file that is missing counts as empty. An empty path means that there is no home folder.
    explicit ConfigFile(std::filesystem::path path);

    [[nodiscard]] std::vector<Assignment> assignments() const;
    void set(const std::string& key, const Value& value);

    /// Writes every change at once, in the file's own encoding. With no change, writes nothing.
    void save() const;

private:
    std::filesystem::path path_;
    std::string bytes_;
    std::string text_;
};

} // namespace agd
