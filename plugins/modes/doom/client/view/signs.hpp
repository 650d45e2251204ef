// Makes the walls that matter stand out: locked doors, switches and exits glow in a colour.
#pragma once

#include "client/view/painter.hpp"
#include "info/specials.hpp"

namespace doom {

/// The colour that a line glows in, if any, where its texture is of that AGD_SURFACE_*.
std::optional<agd_color> glow_of(const Line& line, const LineSpecial& special, int surface);

/// Lights a slice of a line's front, if the line is one to point out. `along` is from 0 at one end
/// of the line to 1 at the other.
void add_sign(WallSlice& slice, const Line& line, const LineSpecial& special, double along);

/// Gives a door that has no sign the bands alone, so that it is not taken for panelling.
void add_door_lamps(WallSlice& slice, const Line& line, double along);

} // namespace doom
