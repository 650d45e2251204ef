#include "client/view/texture_cache.hpp"

#include "support/math/color.hpp"
#include "support/text/text.hpp"

#include <agdoom/planes.h>

#include <utility>

namespace doom {
namespace {

/// Gamma correction. Doom's palette was made for a bright CRT in a dark room, and in a terminal its
/// dark colours look black.
constexpr double palette_gamma = 0.58;

constexpr double palette_white = 215; // few textures are brighter, so this is shown as white

/// In 256ths. The gamma curve washes colours out, and a cell has no fine detail to make up for it.
constexpr int saturation = 400;

/// The budget for one level. With mipmaps, these texels take 400 MB at worst.
constexpr std::size_t most_texels = 24'000'000;
constexpr std::size_t most_decoding = 5 * most_texels;

} // namespace

Texel color_corrected(Texel texel) {
    static const auto curve = [] {
        std::array<int, 256> result{};
        for (int i = 0; i < 256; ++i) {
            result[i] = static_cast<int>(
                std::lround(255 * std::min(std::pow(i / palette_white, palette_gamma), 1.0)));
        }
        return result;
    }();
    const agd_color color = support::rgb(curve[support::red(texel)], curve[support::green(texel)],
                                         curve[support::blue(texel)]);
    const int grey = support::luma(color);
    // Limit the gain, since a colour that is already saturated would clip and lose its detail.
    const int dullest =
        std::min({support::red(color), support::green(color), support::blue(color)});
    const int gain = std::min(saturation, 256 * grey / std::max(grey - dullest, 1));
    const auto vivid = [&](int channel) {
        return std::max(grey + (channel - grey) * gain / 256, 0);
    };
    return (texel & opaque) | support::rgb(vivid(support::red(color)), vivid(support::green(color)),
                                           vivid(support::blue(color)));
}

namespace {

/// Corrects an image. It has thousands of texels but a few dozen colours, so results are cached.
Picture corrected_picture(Image image) {
    struct Answer {
        Texel from = 0;
        Texel to = 0;
    };
    std::array<Answer, 1024> answers;
    for (Texel& texel : image.texels) {
        Answer& answer = answers[support::scatter(texel, 0) >> 22U];
        if (answer.from != texel) {
            answer = {texel, color_corrected(texel)};
        }
        texel = answer.to;
    }
    return Picture{std::move(image)};
}

} // namespace

TextureCache::TextureCache(const agd_host* host, const Graphics& graphics,
                           const std::map<std::string, Image>& weapons)
    : graphics_(graphics),
      builtin_art_(host),
      cracks_{Picture{builtin_art_.wall("CRACKS")}, AGD_SURFACE_CRACKED} {
    for (const auto& [id, image] : weapons) {
        weapons_.emplace(id, image);
    }
    const support::Record materials{host, "doom/materials.toml"};
    materials.allow_only("switch door machine liquid glowing animated_walls animated_flats");
    const auto read = [&](TextureTable& table, const char* key, std::uint8_t surface) {
        const std::string prefixes = support::upper_case(materials.text(key, ""));
        for (const std::string_view prefix : support::words_of(prefixes)) {
            table.materials.push_back({std::string{prefix}, surface});
        }
    };
    read(walls_, "switch", AGD_SURFACE_SWITCH);
    read(walls_, "door", AGD_SURFACE_DOOR);
    read(walls_, "machine", AGD_SURFACE_MACHINE);
    read(flats_, "liquid", AGD_SURFACE_LIQUID);
    std::ranges::transform(materials.words("glowing"), std::back_inserter(flats_.glowing),
                           [](const std::string& prefix) { return support::upper_case(prefix); });

    for (const char* key : {"animated_walls", "animated_flats"}) {
        const std::string runs = support::upper_case(materials.text(key, ""));
        for (const std::string_view run : support::words_of(runs)) {
            const auto ends = support::words_of(run, "-");
            if (ends.size() != 2) {
                materials.fail(key, "must be pairs such as LAVA1-LAVA4");
            }
            if (graphics.animations().empty()) {
                add_animation({std::string_view{key}.ends_with("flats"), std::string{ends[0]},
                               std::string{ends[1]}});
            }
        }
    }
    for (const AnimationRange& range : graphics.animations()) {
        add_animation(range);
    }
}

void TextureCache::add_animation(const AnimationRange& range) {
    if (const auto frames = graphics_.frames_of(range); !frames.empty()) {
        (range.flats ? flats_ : walls_).animations.push_back({frames, range.ticks_a_frame});
    }
}

void TextureCache::clear() {
    for (TextureTable* table : {&walls_, &flats_}) {
        table->by_id.clear();
        table->by_name.clear();
        table->animated.clear();
    }
    sky_.reset();
    sprites_.clear();
    backdrops_.clear();
    texels_ = 0;
    work_before_ = graphics_.work_done();
}

void TextureCache::animate(int tick) {
    tick_ = tick;
    for (TextureTable* table : {&walls_, &flats_}) {
        for (const auto& [id, animated] : table->animated) {
            table->by_id[id] =
                animated.frame_at(tick) == animated.shown ? table->by_id[id] : nullptr;
        }
    }
}

template <class Decode>
std::optional<Picture> TextureCache::decode_within_budget(Decode decode) {
    const bool has_room =
        texels_ < most_texels && graphics_.work_done() - work_before_ < most_decoding;
    std::optional<Image> image = has_room ? decode() : std::nullopt;
    if (!image) {
        return std::nullopt;
    }
    texels_ += image->texels.size();
    return corrected_picture(std::move(*image));
}

template <class Draw>
Texture& TextureCache::add_texture(TextureTable& table, TextureId id, std::string name,
                                   std::uint8_t surface, Draw draw) {
    for (std::size_t i = 0; i < table.animations.size() && !table.animated.contains(id); ++i) {
        const std::span<const std::string> frames = table.animations[i].frames;
        if (const auto first = std::ranges::find(frames, name); first != frames.end()) {
            table.animated[id] = {&table.animations[i],
                                  static_cast<std::size_t>(first - frames.begin()), 0};
        }
    }
    if (const auto found = table.animated.find(id); found != table.animated.end()) {
        Animated& animated = found->second;
        animated.shown = animated.frame_at(tick_);
        name = animated.animation->frames[animated.shown];
    }
    if (!table.by_name.contains(name)) {
        const auto material = std::ranges::find_if(
            table.materials, [&](const Material& each) { return name.starts_with(each.prefix); });
        const bool glows = std::ranges::any_of(
            table.glowing, [&](const std::string& prefix) { return name.starts_with(prefix); });
        table.by_name.emplace(
            name, Texture{draw(name),
                          material != table.materials.end() ? material->surface : surface, glows});
    }
    table.by_id.resize(std::max<std::size_t>(table.by_id.size(), id + 1));
    return *(table.by_id[id] = &table.by_name.at(name));
}

Picture TextureCache::wall_picture(const std::string& name) {
    auto picture = decode_within_budget([&] { return graphics_.texture(name); });
    return picture ? std::move(*picture) : Picture{builtin_art_.wall(name)};
}

Texture& TextureCache::load_wall(const Map& map, TextureId id) {
    return add_texture(walls_, id, map.walls[id],
                       map.switch_partners.contains(id) ? AGD_SURFACE_SWITCH : AGD_SURFACE_BRICK,
                       [&](const std::string& name) { return wall_picture(name); });
}

Texture& TextureCache::load_flat(const Map& map, TextureId id) {
    return add_texture(flats_, id, map.flats[id], AGD_SURFACE_FLOOR, [&](const std::string& name) {
        const bool is_missing = !graphics_.has(name) && !map.is_text;
        auto picture = decode_within_budget(
            [&] { return graphics_.flat(is_missing ? graphics_.flats().most_like(name) : name); });
        return picture ? std::move(*picture) : Picture{builtin_art_.flat(name)};
    });
}

Picture& TextureCache::sky(const Map& map) {
    if (!sky_) {
        sky_ = std::make_unique<Picture>(wall_picture(map.sky));
    }
    return *sky_;
}

Picture* TextureCache::backdrop(const std::string& name) {
    const auto [entry, is_new] = backdrops_.try_emplace(name);
    if (is_new) {
        entry->second = decode_within_budget([&] { return graphics_.backdrop(name); });
    }
    return entry->second ? &*entry->second : nullptr;
}

Picture* TextureCache::weapon(const std::string& id) {
    const auto found = weapons_.find(id);
    return found != weapons_.end() ? &found->second : nullptr;
}

SpritePicture TextureCache::sprite(const std::string& frame, int side) {
    const auto* views = graphics_.sprite_frame(frame);
    const SpriteRotation view = views != nullptr ? (*views)[side] : SpriteRotation{};
    std::unique_ptr<Picture>& picture = sprites_[view.lump != nullptr ? view.lump->name : frame];
    if (!picture) {
        auto decoded = decode_within_budget(
            [&] { return view.lump != nullptr ? graphics_.patch(*view.lump) : std::nullopt; });
        picture = std::make_unique<Picture>(decoded ? std::move(*decoded)
                                                    : Picture{builtin_art_.sprite(frame)});
    }
    return {picture.get(), view.mirrored};
}

} // namespace doom
