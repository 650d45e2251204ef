// Looks through the WADs for what is damaged, and for what this game does not apply.
#pragma once

#include "wad/dehacked.hpp"
#include "wad/graphics.hpp"

namespace doom {

/// Each sentence starts with its file's name. The maps' flaws are not among them, and only add-ons
/// have their lumps looked into.
Flaws check_wads(const Wad& wad, const Graphics& graphics, const Dehacked& dehacked);

} // namespace doom
