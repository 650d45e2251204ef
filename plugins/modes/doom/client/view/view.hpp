// What the player sees: the map, then the sprites, then any flash over both.
#pragma once

#include "client/view/lighting.hpp"
#include "client/view/texture_cache.hpp"
#include "client/viewer.hpp"

#include <agdoom/planes.h>

namespace doom {

class View {
public:
    explicit View(TextureCache texture_cache) : texture_cache_(std::move(texture_cache)) {}

    /// Call when the level changes.
    void forget_level() { texture_cache_.clear(); }

    struct Manner {
        bool flashes;
        bool dimmed; ///< to sit behind text
    };

    /// Fills in every sample, and the camera.
    void draw(const Viewer& viewer, agd_planes& planes, Manner manner);

private:
    TextureCache texture_cache_;
    Lighting lighting_;
};

} // namespace doom
