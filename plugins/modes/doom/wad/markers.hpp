// Assigns lumps to namespaces by the marker lumps around them, such as S_START and S_END.
#pragma once

#include "wad/flaws.hpp"
#include "wad/lump.hpp"

namespace doom {

/// Returns one file's lumps with their namespaces set and the markers removed. Next to an unpaired
/// marker, `looks_like` decides which lumps belong to its namespace.
std::vector<Lump> apply_markers(std::vector<Lump> directory, Flaws& flaws);

/// Whether a lump seems to belong in a namespace: a sprite by its name, a flat by its size.
bool looks_like(const Lump& lump, Lump::Namespace space);

} // namespace doom
