// The filter plugins that are switched on, run as one.
#pragma once

#include "engine/hosts.hpp"

#include <agdoom/filter.h>

namespace agd {

/// Whether a glyph is one column wide and among the AGD_GLYPHS_*.
bool is_allowed_glyph(std::uint32_t glyph, std::uint32_t glyphs);

class Filters {
public:
    /// A filter that cannot start is left out, with a notice.
    Filters(const Setup& setup, const Hosts& hosts);

    void apply(const agd_planes& planes) const;
    void apply(const agd_planes& planes, const agd_grid& grid, std::uint32_t glyphs);
    void apply(const agd_planes& planes, std::span<agd_color> pixels);

private:
    struct Running {
        const agd_filter* functions;
        Instance instance;
    };

    std::vector<Running> running_;
    std::vector<std::uint32_t> glyphs_before_;
    std::vector<agd_cell> pixel_cells_;
};

} // namespace agd
