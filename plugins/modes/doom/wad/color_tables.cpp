#include "wad/color_tables.hpp"

#include "support/math/color.hpp"

#include <algorithm>

namespace doom {
namespace {

constexpr std::size_t row_size = 256;
constexpr std::size_t light_rows = 32;
constexpr std::size_t translucency_size = row_size * row_size;

/// Boom has this colour map built in, so add-ons name it without bringing it.
constexpr std::string_view water_map = "WATERMAP";

Texel under_water(Texel texel) {
    const int tone = support::luma(texel);
    return opaque | support::rgb(tone / 4, tone / 2, std::min(tone + 16, 255));
}

} // namespace

const Lump* ColorTables::find(std::string_view name) const {
    for (const auto space : {Lump::Namespace::unused, Lump::Namespace::global}) {
        const Lump* lump = wad_.find(name, space);
        if (lump != nullptr && lump->size % row_size == 0 && lump->size >= light_rows * row_size) {
            return lump;
        }
    }
    return nullptr;
}

bool ColorTables::has(std::string_view name) const {
    return name == water_map || find(name) != nullptr;
}

std::optional<std::uint8_t> ColorTables::opacity(std::string_view name) const {
    const Lump* lump = find(name);
    if (lump == nullptr || lump->size != translucency_size) {
        return std::nullopt;
    }
    const auto tone = [](Texel texel) { return support::luma(texel); };
    const auto [black, white] = std::ranges::minmax_element(palette_, {}, tone);
    const Bytes table = wad_.read(*lump);
    const auto blend = [&](auto front, auto behind) {
        return tone(
            palette_[table[(behind - palette_.begin()) * row_size + (front - palette_.begin())]]);
    };
    const int contrast = std::max(tone(*white) - tone(*black), 1);
    const int share = (blend(white, black) - blend(black, white) + contrast) * 255 / (2 * contrast);
    return static_cast<std::uint8_t>(std::clamp(share, 0, 255));
}

std::vector<std::pair<Texel, Texel>> ColorTables::samples(std::string_view name) const {
    std::vector<std::pair<Texel, Texel>> pairs;
    const Lump* lump = find(name);
    if (lump == nullptr) {
        for (const Texel texel : name == water_map ? palette_ : std::span<const Texel>{}) {
            pairs.emplace_back(texel, under_water(texel));
        }
        return pairs;
    }
    const Bytes own = wad_.read(*lump, light_rows * row_size);
    const Bytes usual = wad_.read("COLORMAP");
    // Fog shows only in the darker rows, so those are sampled too.
    for (const std::size_t row : {0U, 6U, 12U}) {
        for (std::size_t at = row * row_size; at < (row + 1) * row_size; ++at) {
            pairs.emplace_back(palette_[at < usual.size() ? usual[at] : at % row_size],
                               palette_[own[at]]);
        }
    }
    return pairs;
}

} // namespace doom
