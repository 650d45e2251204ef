// The fuzz targets: one for each parser of ours, with the well-formed inputs that it starts from.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    const char* name;

    /// Reads the input and makes use of the result. Returns whether there was anything to use.
    bool (*use)(std::string_view input);
    Seeds (*seeds)();

    /// As `use`, but a refusal that the player would be told of gives false. Whatever else is
    /// thrown is a defect.
    [[nodiscard]] bool accepts(std::string_view input) const;
};

std::vector<Target> all_targets();

/// Throws if there is none.
Target target_named(std::string_view name);

/// Throws, as a defect, unless the promise holds.
void require(bool holds, const char* promise);

// Each is in the file of its name.
std::vector<Target> add_on_targets();
std::vector<Target> colosseum_targets();
std::vector<Target> level_targets();
std::vector<Target> lump_targets();
std::vector<Target> text_targets();

} // namespace fuzz
