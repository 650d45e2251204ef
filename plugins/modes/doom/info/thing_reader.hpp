// Reads one entry of the tables of things.
#pragma once

#include "info/state_compiler.hpp"
#include "info/thing_catalog.hpp"

namespace doom {

// These throw Failure with the file and the line.

/// Everything but its name, its numbers and its animations. The catalog must have named all things.
void read_thing(const support::Record& entry, const ThingCatalog& catalog, ThingInfo& info);

Animations read_animations(const support::Record& entry, const StateTable& states);

/// Checks that the thing has the animations that its role and its attacks need.
void require_animations(const support::Record& entry, const ThingInfo& info,
                        const Animations& animations);

void mention_art(const support::Record& entry, const ThingInfo& info, const Animations& animations,
                 Mentions& mentions);

} // namespace doom
