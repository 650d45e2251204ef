#include "view/gallery.hpp"

#include "support/color.hpp"
#include "support/text.hpp"

#include <agdoom/planes.h>

namespace doom {
namespace {

/// Doom's palette was made for a bright tube in a dark room. In a terminal its darks are black.
constexpr double palette_gamma = 0.58;

constexpr double palette_white = 215; // few textures are brighter, so this is shown as white

/// That curve washes colours out, and a cell has no fine detail to make up for it. In 256ths.
constexpr int saturation = 400;

Picture lifted(Image image) {
    static const auto curve = [] {
        std::array<int, 256> result{};
        for (int i = 0; i < 256; ++i) {
            result[i] = static_cast<int>(
                std::lround(255 * std::min(std::pow(i / palette_white, palette_gamma), 1.0)));
        }
        return result;
    }();
    for (Texel& texel : image.texels) {
        const agd_color color = support::rgb(
            curve[support::red(texel)], curve[support::green(texel)], curve[support::blue(texel)]);
        const int grey = support::luma(color);
        const auto vivid = [&](int channel) {
            return std::max(grey + (channel - grey) * saturation / 256, 0);
        };
        texel = (texel & opaque) |
                support::rgb(vivid(support::red(color)), vivid(support::green(color)),
                             vivid(support::blue(color)));
    }
    return Picture{std::move(image)};
}

Texture& keep(std::vector<std::unique_ptr<Texture>>& textures, TextureId id, Texture texture) {
    textures.resize(std::max<std::size_t>(textures.size(), id + 1));
    textures[id] = std::make_unique<Texture>(std::move(texture));
    return *textures[id];
}

} // namespace

Gallery::Gallery(const agd_host* host, const Wad& wad) : graphics_(wad), sketches_(host) {
    const support::Record materials{support::read_asset(host, "doom/materials.toml")};
    materials.allow_only("switch door machine liquid");
    const auto read = [&](std::vector<Material>& list, const char* key, std::uint8_t surface) {
        const std::string prefixes = materials.text(key, "");
        for (const std::string_view prefix : support::words_of(prefixes)) {
            list.push_back({support::upper_case(prefix), surface});
        }
    };
    read(wall_materials_, "switch", AGD_SURFACE_SWITCH);
    read(wall_materials_, "door", AGD_SURFACE_DOOR);
    read(wall_materials_, "machine", AGD_SURFACE_MACHINE);
    read(flat_materials_, "liquid", AGD_SURFACE_LIQUID);
}

void Gallery::clear() {
    walls_.clear();
    flats_.clear();
    sky_.reset();
    sprites_.clear();
}

std::uint8_t Gallery::surface_of(std::span<const Material> materials, std::string_view name,
                                 std::uint8_t otherwise) {
    const auto found = std::ranges::find_if(
        materials, [&](const Material& material) { return name.starts_with(material.prefix); });
    return found != materials.end() ? found->surface : otherwise;
}

Picture Gallery::wall_picture(const std::string& name) const {
    auto image = graphics_.texture(name);
    return image ? lifted(std::move(*image)) : Picture{sketches_.wall(name)};
}

Texture& Gallery::load_wall(const Map& map, TextureId id) {
    const std::string& name = map.walls[id];
    return keep(walls_, id,
                {wall_picture(name), surface_of(wall_materials_, name, AGD_SURFACE_BRICK)});
}

Texture& Gallery::load_flat(const Map& map, TextureId id) {
    const std::string& name = map.flats[id];
    auto image = graphics_.flat(name);
    return keep(flats_, id,
                {image ? lifted(std::move(*image)) : Picture{sketches_.flat(name)},
                 surface_of(flat_materials_, name, AGD_SURFACE_FLOOR)});
}

Picture& Gallery::sky(const Map& map) {
    if (!sky_) {
        sky_ = std::make_unique<Picture>(wall_picture(map.sky));
    }
    return *sky_;
}

SpritePicture Gallery::sprite(const std::string& frame, int side) {
    const auto* views = graphics_.sprite_frame(frame);
    const SpriteView view = views != nullptr ? (*views)[side] : SpriteView{};
    std::unique_ptr<Picture>& picture = sprites_[view.lump != nullptr ? view.lump->name : frame];
    if (!picture) {
        auto image = view.lump != nullptr ? graphics_.patch(*view.lump) : std::nullopt;
        picture = std::make_unique<Picture>(image ? lifted(std::move(*image))
                                                  : Picture{sketches_.sprite(frame)});
    }
    return {picture.get(), view.mirrored};
}

} // namespace doom
