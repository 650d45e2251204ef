// What the Doom mode's targets share: WADs that never touch the disk, and a place to play a level.
#pragma once

#include "harness/playground.hpp"
#include "harness/wad_builder.hpp"

namespace fuzz {

/// Parts one lump from the next in an input, so that a lump can grow with no directory to mend.
inline constexpr std::string_view lump_break = "<<>>";

/// Gives the input's parts those names in turn. A name with no part is left out.
harness::Lumps lumps_from(std::string_view input, std::initializer_list<const char*> names);

/// A stack of WADs with these contents. Throws Failure as Wad::add does.
doom::Wad wad_from(std::initializer_list<std::string_view> files);

/// The real tables and weapons, loaded once for all inputs.
harness::Playground& stage();

/// Walks, shoots, uses and flips for a moment, drawing on the way. Throws Failure if the level
/// cannot be loaded. With `own_pictures` it draws the WADs', which takes far longer to set up.
void play_level(const doom::Wad& wad, const doom::MapSource& source, bool own_pictures = false);

/// The same for the WAD's MAP01, under its DeHackEd patch. Returns whether that has any effect.
bool play_patched(const doom::Wad& wad);

} // namespace fuzz
