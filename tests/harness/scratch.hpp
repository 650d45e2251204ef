// A temporary folder that is deleted when the test ends.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace harness {

class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] std::string path(std::string_view name = "") const { return folder_ / name; }

    /// Returns the file's path.
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is called for its effect
    std::string write(std::string_view name, std::string_view contents) const;

    /// Empty if there is no such file.
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    std::filesystem::path folder_;
};

std::string read_file(const std::filesystem::path& path);

/// The message of what the call throws, or "" if it throws nothing.
template <class Call>
std::string error_from(Call call) {
    try {
        call();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "";
}

} // namespace harness
