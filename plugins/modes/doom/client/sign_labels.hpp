// Writes EXIT and NEEDS KEY on the signs in view, for those who do not know or see their colours.
#pragma once

#include "client/view/camera.hpp"
#include "client/viewer.hpp"
#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

class SignLabels {
public:
    /// Call when the level changes.
    void forget_level() { lines_.reset(); }

    /// `view` is the cells that the camera's picture, in `planes`, fills.
    void draw(support::Canvas& view, const Viewer& viewer, const agd_planes& planes,
              const Camera& camera, const support::Strings& strings);

private:
    std::optional<std::vector<std::size_t>> lines_; ///< the level's exits and locks
};

} // namespace doom
