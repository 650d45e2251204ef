#include "wad/graphics.hpp"

#include "support/abi/plugin.hpp"

#include <algorithm>
#include <ranges>

namespace doom {
namespace {

constexpr int flat_side = 64;
constexpr std::size_t most_textures = 100'000;
constexpr std::size_t most_placements = 1'000'000;

/// The most texels and bytes spent on one texture's patches. Patches past the limit are skipped.
constexpr std::size_t most_work = 40'000'000;

void stamp(Image& texture, const Image& patch, int left, int top) {
    for (int x = std::max(left, 0); x < std::min(left + patch.width, texture.width); ++x) {
        for (int y = std::max(top, 0); y < std::min(top + patch.height, texture.height); ++y) {
            if (const Texel texel = patch.column(x - left)[y - top]; texel != 0) {
                texture.column(x)[y] = texel;
            }
        }
    }
}

Image as_flat(const Image& image) {
    Image flat{flat_side, flat_side};
    for (int x = 0; x < flat_side; ++x) {
        for (int y = 0; y < flat_side; ++y) {
            flat.column(x)[y] =
                opaque | image.column(x * image.width / flat_side)[y * image.height / flat_side];
        }
    }
    return flat;
}

/// The newest non-empty lump of that name, in `file` or an earlier file; or null.
const Lump* as_of(const Wad& wad, std::string_view name, std::size_t file) {
    for (const Lump* lump : wad.versions(name)) {
        if (lump->file <= file && lump->size > 0) {
            return lump;
        }
    }
    return nullptr;
}

} // namespace

Graphics::Graphics(const Wad& wad) : wad_(wad) {
    read_palette();
    read_texture_lists();
    for (const Lump& lump : wad.lumps()) {
        if (lump.space == Lump::Namespace::flats && lump.size > 0) {
            flats_.add(lump.name, lump.file);
        } else if (lump.space == Lump::Namespace::textures && lump.size > 0) {
            textures_.add(lump.name, lump.file);
        } else if (lump.space == Lump::Namespace::sprites && lump.size > 0) {
            add_sprite(lump, 4, false);
            add_sprite(lump, 6, true);
        }
    }
    animations_ = read_animated(Fields{wad.read("ANIMATED")});
    for (const auto& [off, on] : read_switches(Fields{wad.read("SWITCHES")})) {
        if (has(off) && has(on)) {
            switches_.insert({{off, on}, {on, off}});
        }
    }
}

void Graphics::read_palette() {
    const std::size_t size = 3 * palette_.size();
    const auto versions = wad_.versions("PLAYPAL");
    const auto whole =
        std::ranges::find_if(versions, [&](const Lump* lump) { return lump->size >= size; });
    const Bytes colors = whole != versions.end() ? wad_.read(**whole, size) : Bytes{};
    const Fields channels{colors};
    for (std::size_t i = 0; i < palette_.size(); ++i) {
        const int rgb =
            channels.u8(3 * i) * 65536 + channels.u8(3 * i + 1) * 256 + channels.u8(3 * i + 2);
        palette_[i] = opaque | static_cast<Texel>(rgb);
    }
}

/// Reads each file's TEXTURE1 and TEXTURE2 with the PNAMES that is current at that file. The lists
/// are merged, so a PWAD's list does not remove an earlier file's textures.
void Graphics::read_texture_lists() {
    for (std::size_t file = 0; file < wad_.file_count(); ++file) {
        const Lump* names = as_of(wad_, "PNAMES", file);
        for (const char* name : {"TEXTURE1", "TEXTURE2"}) {
            const Lump* list = as_of(wad_, name, file);
            if (names != nullptr && list != nullptr && list->file == file) {
                read_texture_defs(*list, Fields{wad_.read(*names)});
            }
        }
    }
}

/// Doom draws a patch that starts above its texture from the texture's top. id's SKY1 (y = -8) and
/// BIGDOOR7 (y = -4) rely on that, and would have a gap at the bottom. Patches at different heights
/// are left alone, since later ports honour their offsets and add-ons compose pictures with them.
void Graphics::drop_upward_offset(TextureDef& definition) {
    const int y = definition.patches.empty() ? 0 : definition.patches.front().y;
    if (y < 0 && std::ranges::count(definition.patches, y, &Placement::y) ==
                     std::ssize(definition.patches)) {
        for (Placement& placement : definition.patches) {
            placement.y = 0;
        }
    }
}

void Graphics::read_texture_defs(const Lump& list, const Fields& patch_names) {
    const Bytes bytes = wad_.read(list);
    const Fields entries{bytes};
    for (std::size_t i = 0; i < entries.u32(0) && entries.holds(4 + 4 * i, 4); ++i) {
        const Fields entry = entries.from(entries.u32(4 + 4 * i));
        TextureDef definition{entry.i16(12), entry.i16(14), list.file, {}};
        if (!is_picture_size(definition.width, definition.height) ||
            !textures_.add(entry.name(0), list.file)) {
            continue;
        }
        for (int j = 0; j < entry.i16(20) && entry.holds(22 + std::size_t{10} * j, 6); ++j) {
            const Fields patch = entry.from(22 + std::size_t{10} * j);
            definition.patches.push_back(
                {patch_names.name(4 + std::size_t{8} * patch.u16(4)), patch.i16(0), patch.i16(2)});
        }
        drop_upward_offset(definition);
        placements_ += definition.patches.size();
        if (textures_.size() > most_textures || placements_ > most_placements) {
            throw support::Failure{
                fmt::format("{}: its textures are over the limit of {}, with {} patches in all",
                            wad_.file_of(list), most_textures, most_placements)};
        }
        recipes_[entry.name(0)] = std::move(definition);
    }
}

/// A sprite lump's name is four letters, a frame and a rotation. A second frame and rotation may
/// follow, for which the lump is drawn mirrored. `at` is the offset of the pair to add.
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

Bytes Graphics::read_picture(const Lump& lump) const {
    Bytes bytes = wad_.read(lump);
    work_ += bytes.size() + claimed_area(Fields{bytes});
    return bytes;
}

std::optional<Image> Graphics::patch(const Lump& lump) const {
    for (const Lump* version : wad_.versions(lump.name, lump.space)) {
        if (auto image = decode_picture(Fields{read_picture(*version)}, palette_)) {
            return image;
        }
    }
    return std::nullopt;
}

const Lump* Graphics::find_patch(std::string_view name) const {
    for (const auto space :
         {Lump::Namespace::global, Lump::Namespace::sprites, Lump::Namespace::textures}) {
        if (const Lump* lump = wad_.find(name, space)) {
            return lump;
        }
    }
    return nullptr;
}

std::optional<Image> Graphics::own_texture(std::string_view name) const {
    const auto definition = recipes_.find(name);
    const Lump* whole = wad_.find(name, Lump::Namespace::textures);
    if (whole != nullptr &&
        (definition == recipes_.end() || whole->file >= definition->second.file)) {
        return patch(*whole);
    }
    if (definition == recipes_.end()) {
        return std::nullopt;
    }
    Image image{definition->second.width, definition->second.height};
    work_ += image.texels.size();
    const std::size_t enough = work_ + most_work;
    bool has_a_patch = false;
    for (const Placement& placement : definition->second.patches) {
        const Lump* lump = work_ < enough ? find_patch(placement.patch) : nullptr;
        if (const auto piece = lump != nullptr ? patch(*lump) : std::nullopt) {
            stamp(image, *piece, placement.x, placement.y);
            has_a_patch = true;
        }
    }
    return has_a_patch ? std::optional{std::move(image)} : std::nullopt;
}

/// The lumps to try for a flat, best first. A PWAD may omit the markers around its own flats.
std::vector<const Lump*> Graphics::flat_versions(std::string_view name) const {
    const Lump* unmarked = wad_.find(name);
    std::vector<const Lump*> lumps = wad_.versions(name, Lump::Namespace::flats);
    if (unmarked != nullptr && flat_width(unmarked->size) > 0) {
        lumps.push_back(unmarked);
    }
    return lumps;
}

std::optional<Image> Graphics::own_flat(std::string_view name) const {
    for (const Lump* lump : flat_versions(name)) {
        if (auto image = decode_flat(Fields{read_picture(*lump)}, palette_)) {
            return image;
        }
    }
    return std::nullopt;
}

std::optional<Image> Graphics::texture(std::string_view name) const {
    auto image = own_texture(name);
    return image ? std::move(image) : own_flat(name);
}

std::optional<Image> Graphics::flat(std::string_view name) const {
    auto image = own_flat(name);
    image = image ? std::move(image) : own_texture(name);
    return image ? std::optional{as_flat(*image)} : std::nullopt;
}

std::optional<Image> Graphics::backdrop(std::string_view name) const {
    const Lump* lump =
        wad_.find(name, Lump::Namespace::flats) == nullptr ? find_patch(name) : nullptr;
    return lump != nullptr ? patch(*lump) : own_flat(name);
}

bool Graphics::has(std::string_view name) const {
    return recipes_.contains(name) || wad_.find(name, Lump::Namespace::textures) != nullptr ||
           !flat_versions(name).empty();
}

int Graphics::texture_height(std::string_view name) const {
    const auto definition = recipes_.find(name);
    return definition != recipes_.end() ? definition->second.height : 0;
}

std::string Graphics::switch_partner(const std::string& texture) const {
    if (const auto listed = switches_.find(texture); listed != switches_.end()) {
        return listed->second;
    }
    if (!texture.starts_with("SW1") && !texture.starts_with("SW2")) {
        return "";
    }
    std::string other = texture;
    other[2] = texture[2] == '1' ? '2' : '1';
    return has(other) == has(texture) ? other : ""; // Both may be built-in art, in no WAD.
}

const std::array<SpriteRotation, 8>* Graphics::sprite_frame(std::string_view name) const {
    const auto found = sprite_frames_.find(name);
    return found != sprite_frames_.end() ? &found->second : nullptr;
}

std::set<std::string_view> Graphics::patch_names() const {
    std::set<std::string_view> names;
    for (const auto& entry : recipes_) {
        for (const Placement& placement : entry.second.patches) {
            names.insert(placement.patch);
        }
    }
    return names;
}

std::vector<std::string> Graphics::incomplete_textures(std::size_t file) const {
    const auto is_missing = [&](const Placement& each) {
        return find_patch(each.patch) == nullptr;
    };
    std::vector<std::string> names;
    for (const auto& [name, definition] : recipes_) {
        if (definition.file == file &&
            (definition.patches.empty() || std::ranges::any_of(definition.patches, is_missing))) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace doom
