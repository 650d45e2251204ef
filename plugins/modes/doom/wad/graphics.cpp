#include "wad/graphics.hpp"

#include <algorithm>
#include <utility>

namespace doom {
namespace {

constexpr int largest_side = 2048;
constexpr int flat_side = 64;
constexpr int end_of_column = 255;
constexpr int most_patches = 256; // in one texture

bool plausible(int width, int height) {
    return std::min(width, height) > 0 && std::max(width, height) <= largest_side;
}

/// A column is a list of posts: a top, a length, a pad, the pixels and another pad.
void decode_column(const Fields& posts, const Palette& palette, std::span<Texel> column) {
    int top = -1;
    for (std::size_t at = 0; posts.holds(at, 4) && posts.u8(at) != end_of_column;
         at += posts.u8(at + 1) + 4) {
        // Tall patches reach past row 254 with a top that counts from the last one.
        top = posts.u8(at) <= top ? top + std::max(posts.u8(at), 1) : posts.u8(at);
        if (top >= std::ssize(column)) {
            return;
        }
        const int length = std::min(posts.u8(at + 1), static_cast<int>(column.size()) - top);
        for (int i = 0; i < length; ++i) {
            column[top + i] = palette[posts.u8(at + 3 + i)];
        }
    }
}

/// The latest run of names from `first` to `last`.
std::vector<std::string> between(std::span<const std::string> names, std::string_view first,
                                 std::string_view last) {
    constexpr std::size_t most_frames = 64;
    std::vector<std::string> run;
    for (auto start = names.begin(); start != names.end(); ++start) {
        if (*start == first) {
            const auto end = std::find(start, names.end(), last);
            if (end != names.end() && std::cmp_less(end - start, most_frames)) {
                run.assign(start, end + 1);
            }
        }
    }
    return run;
}

void stamp(Image& texture, const Image& patch, int left, int top) {
    for (int x = std::max(left, 0); x < std::min(left + patch.width, texture.width); ++x) {
        for (int y = std::max(top, 0); y < std::min(top + patch.height, texture.height); ++y) {
            if (const Texel texel = patch.column(x - left)[y - top]; texel != 0) {
                texture.column(x)[y] = texel;
            }
        }
    }
}

} // namespace

std::optional<Image> decode_patch(const Fields& lump, const Palette& palette) {
    const int width = lump.i16(0);
    const int height = lump.i16(2);
    if (!plausible(width, height) || !lump.holds(8, std::size_t{4} * width)) {
        return std::nullopt;
    }
    Image image{width, height};
    image.origin_x = lump.i16(4);
    image.origin_y = lump.i16(6);
    for (int x = 0; x < width; ++x) {
        decode_column(lump.from(lump.u32(8 + std::size_t{4} * x)), palette,
                      {image.column(x), static_cast<std::size_t>(height)});
    }
    return image;
}

Graphics::Graphics(const Wad& wad) : wad_(wad) {
    const Bytes colors = wad.read("PLAYPAL");
    const Fields channels{colors};
    for (std::size_t i = 0; i < palette_.size(); ++i) {
        const int rgb =
            channels.u8(3 * i) * 65536 + channels.u8(3 * i + 1) * 256 + channels.u8(3 * i + 2);
        palette_[i] = opaque | static_cast<Texel>(rgb);
    }

    // Each file's list is read with the patch names of its day, so none hides an earlier texture.
    std::map<std::size_t, const Lump*> patch_names;
    for (const Lump& lump : wad.lumps()) {
        if (lump.name == "PNAMES") {
            patch_names[lump.file] = &lump;
        } else if (lump.space == Lump::Space::flats && lump.size > 0) {
            flat_order_.push_back(lump.name);
        }
    }
    for (const Lump& lump : wad.lumps()) {
        if (lump.space == Lump::Space::sprites && lump.size > 0) {
            add_sprite(lump, 4, false);
            add_sprite(lump, 6, true);
        } else if (const auto names = patch_names.upper_bound(lump.file);
                   names != patch_names.begin() &&
                   (lump.name == "TEXTURE1" || lump.name == "TEXTURE2")) {
            read_recipes(Fields{wad.read(lump)}, Fields{wad.read(*std::prev(names)->second)});
        }
    }
}

void Graphics::read_recipes(const Fields& list, const Fields& patch_names) {
    for (std::size_t i = 0; i < list.u32(0) && list.holds(4 + 4 * i, 4); ++i) {
        const Fields entry = list.from(list.u32(4 + 4 * i));
        Recipe recipe{entry.i16(12), entry.i16(14), {}};
        for (int j = 0; j < std::min(entry.i16(20), most_patches); ++j) {
            const Fields patch = entry.from(22 + std::size_t{10} * j);
            if (patch.holds(0, 6)) {
                recipe.patches.push_back({patch_names.name(4 + std::size_t{8} * patch.u16(4)),
                                          patch.i16(0), patch.i16(2)});
            }
        }
        if (plausible(recipe.width, recipe.height)) {
            recipes_[entry.name(0)] = std::move(recipe);
            texture_order_.push_back(entry.name(0));
        }
    }
}

/// A sprite's name ends in a frame and a side, and perhaps a second pair that it is the mirror of.
void Graphics::add_sprite(const Lump& lump, std::size_t at, bool mirrored) {
    if (lump.name.size() < at + 2 || lump.name[at + 1] < '0' || lump.name[at + 1] > '8') {
        return;
    }
    auto& views = sprite_frames_[lump.name.substr(0, 4) + lump.name[at]];
    const int side = lump.name[at + 1] - '0';
    for (int i = 0; i < 8; ++i) {
        if (side == 0 || side == i + 1 || views[i].lump == nullptr) {
            views[i] = {&lump, mirrored};
        }
    }
}

std::optional<Image> Graphics::patch(const Lump& lump) const {
    return decode_patch(Fields{wad_.read(lump)}, palette_);
}

std::optional<Image> Graphics::texture(std::string_view name) const {
    const auto recipe = recipes_.find(name);
    if (recipe == recipes_.end()) {
        return std::nullopt;
    }
    Image image{recipe->second.width, recipe->second.height};
    for (const Placement& placement : recipe->second.patches) {
        const Lump* lump = wad_.find(placement.patch);
        lump = lump != nullptr ? lump : wad_.find(placement.patch, Lump::Space::sprites);
        if (const auto piece = lump != nullptr ? patch(*lump) : std::nullopt) {
            stamp(image, *piece, placement.x, placement.y);
        }
    }
    return image;
}

std::optional<Image> Graphics::flat(std::string_view name) const {
    const Lump* lump = wad_.find(name, Lump::Space::flats);
    if (lump == nullptr || lump->size < std::size_t{flat_side} * flat_side) {
        return std::nullopt;
    }
    const Bytes pixels = wad_.read(*lump);
    Image image{flat_side, flat_side};
    for (int x = 0; x < flat_side; ++x) {
        for (int y = 0; y < flat_side; ++y) {
            image.column(x)[y] = palette_[pixels[y * flat_side + x]];
        }
    }
    return image;
}

int Graphics::texture_height(std::string_view name) const {
    const auto recipe = recipes_.find(name);
    return recipe != recipes_.end() ? recipe->second.height : 0;
}

std::vector<std::string> Graphics::textures_between(std::string_view first,
                                                    std::string_view last) const {
    return between(texture_order_, first, last);
}

std::vector<std::string> Graphics::flats_between(std::string_view first,
                                                 std::string_view last) const {
    return between(flat_order_, first, last);
}

const std::array<SpriteView, 8>* Graphics::sprite_frame(std::string_view name) const {
    const auto found = sprite_frames_.find(name);
    return found != sprite_frames_.end() ? &found->second : nullptr;
}

} // namespace doom
