// The current level's wall textures, flats and sprites. Each is decoded when first seen.
#pragma once

#include "client/view/builtin_art.hpp"
#include "client/view/picture.hpp"
#include "map/map.hpp"
#include "wad/graphics.hpp"

#include <unordered_map>

namespace doom {

/// A wall's texture or a flat, with the AGD_SURFACE_* that its name suggests.
struct Texture {
    Picture picture;
    std::uint8_t surface;
    bool glows = false; ///< a flat that is not shaded as a floor or a ceiling is
};

struct SpritePicture {
    Picture* picture;
    bool mirrored;
};

/// A WAD's colour as it is shown: brighter and more vivid.
Texel color_corrected(Texel texel);

class TextureCache {
public:
    /// Reads its tables from the assets. Throws Failure.
    TextureCache(const agd_host* host, const Graphics& graphics,
                 const std::map<std::string, Image>& weapons);

    /// Call when the level changes, since a TextureId is valid for one map only.
    void clear();

    /// Moves animated walls and flats on to their frames for this tick.
    void animate(int tick);

    Texture& wall(const Map& map, TextureId id) {
        Texture* known = walls_.find(id);
        return known != nullptr ? *known : load_wall(map, id);
    }

    Texture& flat(const Map& map, TextureId id) {
        Texture* known = flats_.find(id);
        return known != nullptr ? *known : load_flat(map, id);
    }

    Picture& sky(const Map& map);

    /// A picture of the whole screen, or a flat to fill it with; null if there is none.
    Picture* backdrop(const std::string& name);

    [[nodiscard]] const Graphics& graphics() const { return graphics_; }

    /// The overlay for a weak (breakable) wall.
    Texture& cracks() { return cracks_; }

    /// `side` is the sprite's rotation: 0 from the front, and on around to 7.
    SpritePicture sprite(const std::string& frame, int side);

    /// The pickup sprite of a weapon plugin; null if that plugin is not loaded.
    Picture* weapon(const std::string& id);

private:
    struct Material {
        std::string prefix;
        std::uint8_t surface;
    };

    struct Animation {
        std::span<const std::string> frames;
        int ticks_a_frame;
    };

    /// A texture of this level that is one of an animation's frames.
    struct Animated {
        const Animation* animation;
        std::size_t first;
        std::size_t shown;

        [[nodiscard]] std::size_t frame_at(int tick) const {
            return (first + tick / animation->ticks_a_frame) % animation->frames.size();
        }
    };

    /// The cache for the wall textures, or for the flats.
    struct TextureTable {
        std::vector<Material> materials;
        std::vector<std::string> glowing; ///< prefixes
        std::vector<Animation> animations;
        std::map<std::string, Texture> by_name;
        std::vector<Texture*> by_id; ///< for an animated id, its current frame; null if not loaded
        std::map<TextureId, Animated> animated;

        [[nodiscard]] Texture* find(TextureId id) const {
            return id < std::ssize(by_id) ? by_id[id] : nullptr;
        }
    };

    Texture& load_wall(const Map& map, TextureId id);
    Texture& load_flat(const Map& map, TextureId id);
    Picture wall_picture(const std::string& name);
    void add_animation(const AnimationRange& range);

    /// Calls `decode`, or returns nullopt if the level's memory or decoding budget is used up.
    template <class Decode>
    std::optional<Picture> decode_within_budget(Decode decode);

    /// Caches the texture for `id`. Calls `draw(name)` for its picture if the table lacks it.
    template <class Draw>
    Texture& add_texture(TextureTable& table, TextureId id, std::string name, std::uint8_t surface,
                         Draw draw);

    const Graphics& graphics_;
    BuiltinArt builtin_art_;
    Texture cracks_;
    std::map<std::string, Picture> weapons_;
    TextureTable walls_;
    TextureTable flats_;
    int tick_ = 0;
    std::size_t texels_ = 0;      ///< how many are cached for this level
    std::size_t work_before_ = 0; ///< Graphics::work_done() when this level began
    std::unique_ptr<Picture> sky_;
    std::map<std::string, std::optional<Picture>> backdrops_;
    std::unordered_map<std::string, std::unique_ptr<Picture>> sprites_;
};

} // namespace doom
