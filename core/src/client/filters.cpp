#include "client/filters.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace agd {

bool is_allowed_glyph(std::uint32_t glyph, std::uint32_t glyphs) {
    const bool is_ascii = glyph >= ' ' && glyph <= '~';
    const bool is_block = glyph >= U'─' && glyph <= U'▟';
    return is_ascii || (glyphs == AGD_GLYPHS_BLOCKS && is_block) ||
           (glyphs == AGD_GLYPHS_ALL && glyph_width(glyph) == 1);
}

Filters::Filters(const Setup& setup, const Hosts& hosts) {
    for (const Plugin* plugin : setup.mods().plugins_on(AGD_FILTER_INTERFACE)) {
        try {
            running_.push_back(
                {&plugin->functions<agd_filter>(), create_instance<agd_filter>(*plugin, hosts)});
        } catch (const Error& error) {
            setup.log().notify(
                fmt::format("the filter {} is left out: {}", plugin->id, error.what()));
        }
    }
}

void Filters::apply(const agd_planes& planes) const {
    for (const auto& [functions, instance] : running_) {
        if (functions->samples != nullptr) {
            instance.call(functions->samples, &planes);
        }
    }
}

void Filters::apply(const agd_planes& planes, const agd_grid& grid, std::uint32_t glyphs) {
    const std::span cells{grid.cells, Size{grid.columns, grid.rows}.area()};
    for (const auto& [functions, instance] : running_) {
        if (functions->cells == nullptr) {
            continue;
        }
        glyphs_before_.resize(cells.size());
        std::ranges::transform(cells, glyphs_before_.begin(), &agd_cell::glyph);
        instance.call(functions->cells, &planes, &grid, glyphs);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (cells[i].glyph != glyphs_before_[i] && !is_allowed_glyph(cells[i].glyph, glyphs)) {
                cells[i].glyph = glyphs_before_[i];
            }
            cells[i].foreground &= 0xFFFFFFU;
            cells[i].background &= 0xFFFFFFU;
        }
    }
}

void Filters::apply(const agd_planes& planes, std::span<agd_color> pixels) {
    if (std::ranges::none_of(
            running_, [](const Running& filter) { return filter.functions->cells != nullptr; })) {
        return;
    }
    pixel_cells_.resize(pixels.size());
    std::ranges::transform(pixels, pixel_cells_.begin(),
                           [](agd_color color) { return agd_cell{' ', color, color}; });
    apply(planes, {pixel_cells_.data(), planes.width, planes.height}, AGD_GLYPHS_ASCII);
    std::ranges::transform(pixel_cells_, pixels.begin(), &agd_cell::background);
}

} // namespace agd
