// The pictures in a stack of WADs. Each is decoded when asked for; a missing or damaged one gives
// nothing.
#pragma once

#include "wad/image.hpp"
#include "wad/wad.hpp"

#include <array>
#include <optional>

namespace doom {

using Palette = std::array<Texel, 256>;

/// Decodes Doom's column format.
std::optional<Image> decode_patch(const Fields& lump, const Palette& palette);

/// One frame of a sprite, seen from one of eight sides.
struct SpriteView {
    const Lump* lump = nullptr;
    bool mirrored = false;
};

class Graphics {
public:
    /// The WADs must outlive this object, with no file added.
    explicit Graphics(const Wad& wad);

    /// A wall texture, put together from its patches.
    [[nodiscard]] std::optional<Image> texture(std::string_view name) const;
    [[nodiscard]] std::optional<Image> flat(std::string_view name) const;
    [[nodiscard]] std::optional<Image> patch(const Lump& lump) const;

    /// 0 if there is no such texture.
    [[nodiscard]] int texture_height(std::string_view name) const;

    // The names from the first to the last, in the WADs' order; none if they are not both there.
    [[nodiscard]] std::vector<std::string> textures_between(std::string_view first,
                                                            std::string_view last) const;
    [[nodiscard]] std::vector<std::string> flats_between(std::string_view first,
                                                         std::string_view last) const;

    /// The views of "TROOA", from the front and on around its left. Null if there are none.
    [[nodiscard]] const std::array<SpriteView, 8>* sprite_frame(std::string_view name) const;

private:
    struct Placement {
        std::string patch;
        int x;
        int y;
    };

    struct Recipe {
        int width;
        int height;
        std::vector<Placement> patches;
    };

    void read_recipes(const Fields& list, const Fields& patch_names);
    void add_sprite(const Lump& lump, std::size_t at, bool mirrored);

    const Wad& wad_;
    Palette palette_{};
    std::map<std::string, Recipe, std::less<>> recipes_;
    std::vector<std::string> texture_order_;
    std::vector<std::string> flat_order_;
    std::map<std::string, std::array<SpriteView, 8>, std::less<>> sprite_frames_;
};

} // namespace doom
