// Decides which of the files in an add-on's ZIP to play. Besides the add-on itself, a ZIP often has
// other editions of it, such as one for deathmatch or for another port.
#pragma once

#include "wad/archive.hpp"

namespace doom {

struct ArchiveChoice {
    std::vector<WadFile> taken;        ///< in the order to load them
    std::vector<std::string> left_out; ///< by their paths in the ZIP
};

/// A file that the player has named is always taken: in place of its rivals, and with the files
/// that all editions share.
ArchiveChoice choose_from(const Archive& archive);

} // namespace doom
