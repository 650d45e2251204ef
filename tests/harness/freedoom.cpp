#include "harness/freedoom.hpp"

#include "base/paths.hpp"
#include "harness/scratch.hpp"
#include "wad/search.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>

namespace harness {

std::string freedoom(int phase) {
    const auto path = doom::locate_wad(fmt::format("freedoom{}.wad", phase), doom::wad_folders());
    return std::filesystem::exists(path) ? std::filesystem::absolute(path).string() : "";
}

std::string link_freedoom_into(const std::string& folder) {
    std::filesystem::create_directories(folder);
    for (const int phase : {1, 2}) {
        if (const std::filesystem::path wad = freedoom(phase); !wad.empty()) {
            std::filesystem::create_symlink(wad, folder / wad.filename());
        }
    }
    return folder;
}

bool is_known_freedoom(int phase) {
    const auto matches = [](int which, std::uint64_t expected) {
        std::uint64_t sum = 0xCBF29CE484222325U; // FNV-1a
        for (const char byte : read_file(freedoom(which))) {
            sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
        }
        return sum == expected;
    };
    static const std::array known{matches(1, 0x6F8433DDB024AD53U), matches(2, 0x376834071F041ACAU)};
    return known.at(phase - 1);
}

std::filesystem::path sample_add_ons() {
    const char* folder = std::getenv("AGDOOM_TEST_ADDONS");
    return folder != nullptr ? folder : "";
}

std::filesystem::path sample_wads() {
    const std::filesystem::path folder = agd::environment("AGDOOM_TEST_WADS");
    return folder.empty() ? folder : std::filesystem::absolute(folder);
}

} // namespace harness
