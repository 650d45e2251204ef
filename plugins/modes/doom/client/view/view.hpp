// Renders the 3D view: the map, then sprites, particles and dust, then any tints.
#pragma once

#include "client/view/camera.hpp"
#include "client/view/color_maps.hpp"
#include "client/view/lighting.hpp"
#include "client/view/texture_cache.hpp"
#include "client/viewer.hpp"

#include <agdoom/planes.h>

namespace doom {

class View {
public:
    explicit View(TextureCache texture_cache)
        : texture_cache_(std::move(texture_cache)), color_maps_(texture_cache_.graphics()) {}

    TextureCache& textures() { return texture_cache_; }

    /// Call when the level changes.
    void forget_level() { texture_cache_.clear(); }

    struct Options {
        bool flashes;
        bool dimmed; ///< for a background behind text
        double fov;  ///< degrees across
    };

    /// Fills in every sample of the planes, and their camera fields. Returns the camera.
    Camera draw(const Viewer& viewer, agd_planes& planes, Options options);

private:
    TextureCache texture_cache_;
    ColorMaps color_maps_;
    Lighting lighting_;
};

} // namespace doom
