// The face in the status bar, which shows how the fight is going.
#pragma once

#include "client/viewer.hpp"

namespace doom {

/// Frames of the face's art: one that suits the player's state, and any to draw over it.
std::vector<std::string_view> face_of(const Viewer& viewer);

} // namespace doom
