// The textures, flats and sprites of the loaded WADs, each decoded on demand. A damaged lump falls
// back to an earlier WAD's lump of the same name, and a missing one gives nullopt.
#pragma once

#include "wad/boom_lumps.hpp"
#include "wad/color_tables.hpp"
#include "wad/pictures.hpp"
#include "wad/texture_order.hpp"
#include "wad/wad.hpp"

#include <set>

namespace doom {

/// One of the eight rotations of a sprite frame.
struct SpriteRotation {
    const Lump* lump = nullptr;
    bool mirrored = false;
};

class Graphics {
public:
    /// The WADs must outlive this object, with no file added. Throws Failure past a limit.
    explicit Graphics(const Wad& wad);

    // As in later ports, a flat can be used as a wall texture, and a wall texture as a flat.
    [[nodiscard]] std::optional<Image> texture(std::string_view name) const;
    [[nodiscard]] std::optional<Image> flat(std::string_view name) const; ///< 64 by 64

    [[nodiscard]] std::optional<Image> patch(const Lump& lump) const;

    /// Whether there is a texture or a flat of that name.
    [[nodiscard]] bool has(std::string_view name) const;

    /// 0 if there is no such texture.
    [[nodiscard]] int texture_height(std::string_view name) const;

    [[nodiscard]] const TextureOrder& textures() const { return textures_; }
    [[nodiscard]] const TextureOrder& flats() const { return flats_; }
    [[nodiscard]] ColorTables color_tables() const { return {wad_, palette_}; }

    /// A picture of the whole screen, by the name of a patch or a flat.
    [[nodiscard]] std::optional<Image> backdrop(std::string_view name) const;

    /// The animations in the ANIMATED lump; empty if there is no such lump.
    [[nodiscard]] std::span<const AnimationRange> animations() const { return animations_; }

    /// The names of an animation's frames; empty if its first or last is missing.
    [[nodiscard]] std::span<const std::string> frames_of(const AnimationRange& range) const {
        return (range.flats ? flats_ : textures_).run(range.first, range.last);
    }

    /// The other texture of a switch's on/off pair; "" if this is not a switch texture.
    [[nodiscard]] std::string switch_partner(const std::string& texture) const;

    /// The rotations of a sprite frame such as "TROOA", from the front and on around its left. Null
    /// if there is no such frame.
    [[nodiscard]] const std::array<SpriteRotation, 8>* sprite_frame(std::string_view name) const;

    /// The bytes read plus the texels decoded so far, so that a caller can limit decoding. A few
    /// bytes of TEXTURE1 can ask for millions of texels.
    [[nodiscard]] std::size_t work_done() const { return work_; }

    /// The names of all the patches that textures use.
    [[nodiscard]] std::set<std::string_view> patch_names() const;

    /// The textures that this file defines and that have a missing patch, or no patches.
    [[nodiscard]] std::vector<std::string> incomplete_textures(std::size_t file) const;

private:
    struct Placement {
        std::string patch;
        int x;
        int y;
    };

    /// A composite texture, as TEXTURE1 or TEXTURE2 defines it.
    struct TextureDef {
        int width;
        int height;
        std::size_t file;
        std::vector<Placement> patches;
    };

    static void drop_upward_offset(TextureDef& definition);

    void read_palette();
    void read_texture_lists();
    void read_texture_defs(const Lump& list, const Fields& patch_names);
    void add_sprite(const Lump& lump, std::size_t at, bool mirrored);
    [[nodiscard]] Bytes read_picture(const Lump& lump) const;
    [[nodiscard]] const Lump* find_patch(std::string_view name) const;
    [[nodiscard]] std::vector<const Lump*> flat_versions(std::string_view name) const;
    [[nodiscard]] std::optional<Image> own_texture(std::string_view name) const;
    [[nodiscard]] std::optional<Image> own_flat(std::string_view name) const;

    const Wad& wad_;
    Palette palette_{};
    std::map<std::string, TextureDef, std::less<>> recipes_;
    std::size_t placements_ = 0;
    mutable std::size_t work_ = 0;
    TextureOrder textures_;
    TextureOrder flats_;
    std::vector<AnimationRange> animations_;
    std::map<std::string, std::string> switches_;
    std::map<std::string, std::array<SpriteRotation, 8>, std::less<>> sprite_frames_;
};

} // namespace doom
