// The pictures in a stack of WADs. Each is decoded when asked for. A damaged one gives way to the
// one that it hides, and a missing one gives nothing.
#pragma once

#include "wad/boom_lumps.hpp"
#include "wad/pictures.hpp"
#include "wad/texture_order.hpp"
#include "wad/wad.hpp"

#include <set>

namespace doom {

/// One frame of a sprite, seen from one of eight sides.
struct SpriteView {
    const Lump* lump = nullptr;
    bool mirrored = false;
};

class Graphics {
public:
    /// The WADs must outlive this object, with no file added. Throws Failure past a limit.
    explicit Graphics(const Wad& wad);

    // Later ports let a flat serve as a wall's texture and the reverse, and so do these two.
    [[nodiscard]] std::optional<Image> texture(std::string_view name) const;
    [[nodiscard]] std::optional<Image> flat(std::string_view name) const; ///< 64 by 64

    [[nodiscard]] std::optional<Image> patch(const Lump& lump) const;

    /// Whether there is a texture or a flat of that name.
    [[nodiscard]] bool has(std::string_view name) const;

    /// 0 if there is no such texture.
    [[nodiscard]] int texture_height(std::string_view name) const;

    [[nodiscard]] const TextureOrder& textures() const { return textures_; }
    [[nodiscard]] const TextureOrder& flats() const { return flats_; }

    /// The WADs' own list of animations, or none.
    [[nodiscard]] std::span<const AnimationRange> reels() const { return reels_; }

    /// Empty if the WADs lack either end.
    [[nodiscard]] std::span<const std::string> frames_of(const AnimationRange& range) const {
        return (range.flats ? flats_ : textures_).run(range.first, range.last);
    }

    /// What a switch shows once it is pressed, or again released; "" for any other texture.
    [[nodiscard]] std::string other_face(const std::string& texture) const;

    /// The views of "TROOA", from the front and on around its left. Null if there are none.
    [[nodiscard]] const std::array<SpriteView, 8>* sprite_frame(std::string_view name) const;

    /// The bytes read and the texels decoded so far. A few bytes of a list can ask for millions.
    [[nodiscard]] std::size_t work_done() const { return work_; }

    /// Those of the lumps that any texture is made of.
    [[nodiscard]] std::set<std::string_view> patch_names() const;

    /// Of the textures that this file lists, those that lack a patch.
    [[nodiscard]] std::vector<std::string> incomplete_textures(std::size_t file) const;

private:
    struct Placement {
        std::string patch;
        int x;
        int y;
    };

    struct Recipe {
        int width;
        int height;
        std::size_t file;
        std::vector<Placement> patches;
    };

    static void drop_upward_offset(Recipe& recipe);

    void read_palette();
    void read_texture_lists();
    void read_recipes(const Lump& list, const Fields& patch_names);
    void add_sprite(const Lump& lump, std::size_t at, bool mirrored);
    [[nodiscard]] Bytes read_picture(const Lump& lump) const;
    [[nodiscard]] const Lump* find_patch(std::string_view name) const;
    [[nodiscard]] std::vector<const Lump*> flat_versions(std::string_view name) const;
    [[nodiscard]] std::optional<Image> own_texture(std::string_view name) const;
    [[nodiscard]] std::optional<Image> own_flat(std::string_view name) const;

    const Wad& wad_;
    Palette palette_{};
    std::map<std::string, Recipe, std::less<>> recipes_;
    std::size_t placements_ = 0;
    mutable std::size_t work_ = 0;
    TextureOrder textures_;
    TextureOrder flats_;
    std::vector<AnimationRange> reels_;
    std::map<std::string, std::string> switches_;
    std::map<std::string, std::array<SpriteView, 8>, std::less<>> sprite_frames_;
};

} // namespace doom
