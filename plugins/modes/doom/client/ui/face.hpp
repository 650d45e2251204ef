// The face in the status bar, which shows how the fight is going.
#pragma once

#include "client/viewer.hpp"

namespace doom {

/// The names of the face's art frames, in the order to draw them: one for the player's health, then
/// overlays for the mouth and the eyes. An overlay's name is empty if there is none.
using FaceFrames = std::array<std::string_view, 3>;

FaceFrames face_of(const Viewer& viewer);

} // namespace doom
