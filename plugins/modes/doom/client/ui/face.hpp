// The face in the status bar, which shows how the fight is going.
#pragma once

#include "client/viewer.hpp"

namespace doom {

/// The names of the face's art frames to draw: one for the player's health, then any overlays.
std::vector<std::string_view> face_of(const Viewer& viewer);

} // namespace doom
