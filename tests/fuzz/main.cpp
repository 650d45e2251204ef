// libFuzzer's way in. AGDOOM_FUZZ_TARGET names the target, whose seeds are written to the folder
// that is the first argument. Without that variable, the targets are listed.

#include "fuzz/targets.hpp"

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

const fuzz::Target& chosen_target() {
    static const fuzz::Target target = [] {
        if (const char* name = std::getenv("AGDOOM_FUZZ_TARGET")) {
            return fuzz::target_named(name);
        }
        for (const fuzz::Target& each : fuzz::all_targets()) {
            std::cout << each.name << '\n';
        }
        std::exit(0);
    }();
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const fuzz::Seeds seeds = chosen_target().seeds();
    // With assets that it cannot read, a target would refuse everything and seem to do well.
    fuzz::require(chosen_target().use(seeds.front()), "a seed is accepted");
    if (*count > 1 && std::filesystem::is_directory((*arguments)[1])) {
        const std::filesystem::path corpus = (*arguments)[1];
        for (std::size_t i = 0; i < seeds.size(); ++i) {
            std::ofstream{corpus / ("seed" + std::to_string(i))} << seeds[i];
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::ignore = chosen_target().accepts({reinterpret_cast<const char*>(data), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
