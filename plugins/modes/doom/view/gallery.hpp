// The pictures of the level on show. Each is decoded when it first comes into view.
#pragma once

#include "map/map.hpp"
#include "view/picture.hpp"
#include "view/sketches.hpp"
#include "wad/graphics.hpp"

#include <unordered_map>

namespace doom {

/// A wall's texture or a flat, with the AGD_SURFACE_* that its name suggests.
struct Texture {
    Picture picture;
    std::uint8_t surface;
};

struct SpritePicture {
    Picture* picture;
    bool mirrored;
};

class Gallery {
public:
    /// Reads its tables from the assets. Throws Failure.
    Gallery(const agd_host* host, const Wad& wad);

    /// Call when the level changes: ids are the map's own.
    void clear();

    Texture& wall(const Map& map, TextureId id) {
        return id < std::ssize(walls_) && walls_[id] ? *walls_[id] : load_wall(map, id);
    }

    Texture& flat(const Map& map, TextureId id) {
        return id < std::ssize(flats_) && flats_[id] ? *flats_[id] : load_flat(map, id);
    }

    Picture& sky(const Map& map);

    /// `side` is 0 from the front, and goes on around to 7.
    SpritePicture sprite(const std::string& frame, int side);

private:
    struct Material {
        std::string prefix;
        std::uint8_t surface;
    };

    Texture& load_wall(const Map& map, TextureId id);
    Texture& load_flat(const Map& map, TextureId id);
    [[nodiscard]] Picture wall_picture(const std::string& name) const;
    static std::uint8_t surface_of(std::span<const Material> materials, std::string_view name,
                                   std::uint8_t otherwise);

    Graphics graphics_;
    Sketches sketches_;
    std::vector<Material> wall_materials_;
    std::vector<Material> flat_materials_;

    std::vector<std::unique_ptr<Texture>> walls_;
    std::vector<std::unique_ptr<Texture>> flats_;
    std::unique_ptr<Picture> sky_;
    std::unordered_map<std::string, std::unique_ptr<Picture>> sprites_;
};

} // namespace doom
