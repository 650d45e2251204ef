// Markers such as S_START and S_END, which say what the lumps between them are.
#pragma once

#include "wad/flaws.hpp"
#include "wad/lump.hpp"

namespace doom {

/// One file's lumps without its markers, each in its space. Where a marker lacks its partner, the
/// lumps beside it go by their own look.
std::vector<Lump> apply_markers(std::vector<Lump> directory, Flaws& flaws);

/// Whether it has the name of a sprite, or the size of a flat.
bool looks_like(const Lump& lump, Lump::Space space);

} // namespace doom
