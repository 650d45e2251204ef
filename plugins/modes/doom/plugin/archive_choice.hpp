// Decides which of the files in an add-on's ZIP to play. Besides the add-on itself, a ZIP often has
// other editions of it, such as one for deathmatch or for another port.
#pragma once

#include "wad/archive.hpp"

namespace doom {

struct ArchiveChoice {
    std::vector<WadFile> taken; ///< in the order to load them
    std::vector<std::string> left_out;
};

/// `name` is that of the ZIP, without its ending. Throws Failure if no file can be read.
ArchiveChoice choose_from(const Archive& archive, const std::string& name);

} // namespace doom
