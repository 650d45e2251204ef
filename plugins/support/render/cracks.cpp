#include "support/render/cracks.hpp"

#include <string_view>

namespace support {
namespace {

/// At close range, this many cells in 256 get a crack glyph. The share grows with distance, so that
/// a far wall only a few cells in size has one in every cell.
constexpr float near_share = 50;
constexpr float all_cracked_depth = 1000; // map units

/// Closer than this, the wall's outline and its texture's cracks are large enough to be drawn.
constexpr float detailed_depth = 500;

/// Blended into the wall's colour, so that black cracks show even on a wall in the dark.
constexpr agd_color dust = 0xA89878;
constexpr int dust_share = 90; // in 256ths

/// The samples of one cell.
struct Area {
    std::size_t first;
    int across;
    int down;
};

/// Detects a dark line in the texture. Returns the cell's corner samples if one is less than half
/// as bright as another.
std::optional<SampleQuad> line_in(const agd_planes& planes, const Area& area) {
    const agd_color* top = planes.color + area.first;
    const agd_color* bottom = top + (area.down - 1) * planes.width;
    SampleQuad corners{};
    corners.colors = {top[0], top[area.across - 1], bottom[0], bottom[area.across - 1]};
    const auto [darkest, brightest] = std::ranges::minmax(corners.colors, {}, luma);
    return 2 * luma(darkest) + 8 < luma(brightest) ? std::optional{corners} : std::nullopt;
}

char32_t stroke_along(const SampleQuad& line) {
    const int falling = luma(line.colors[0]) + luma(line.colors[3]);
    const int rising = luma(line.colors[1]) + luma(line.colors[2]);
    if (8 * std::abs(falling - rising) < falling + rising) {
        return 'Y';
    }
    return falling < rising ? '\\' : '/';
}

std::optional<Crack> crack_in(const agd_planes& planes, const Area& area) {
    int count = 0;
    std::size_t sample = 0;
    agd_color color = 0;
    for (int y = 0; y < area.down; ++y) {
        for (int x = 0; x < area.across; ++x) {
            const std::size_t at = area.first + y * planes.width + x;
            if (is_sprite(planes.surface[at])) {
                return std::nullopt;
            }
            if (planes.surface[at] == AGD_SURFACE_CRACKED) {
                sample = count == 0 ? at : sample;
                color = mix(color, planes.color[at], 256 / ++count);
            }
        }
    }
    if (count == 0) {
        return std::nullopt;
    }
    const float depth = planes.depth[sample];
    if (depth < detailed_depth) {
        if (count < area.across * area.down) {
            return std::nullopt;
        }
        if (const std::optional<SampleQuad> line = line_in(planes, area)) {
            return Crack{stroke_along(*line), color, line};
        }
    }
    constexpr std::u32string_view strokes = U"/\\Y/\\X/";
    const std::uint8_t noise = planes.noise[sample];
    const bool cracked = noise < near_share + (256 - near_share) * depth / all_cracked_depth;
    return Crack{cracked ? strokes[noise % strokes.size()] : 0, color, std::nullopt};
}

/// The x range [left, right) that holds the breakable-wall samples of `rows` rows of samples.
std::pair<int, int> cracked_span(const agd_planes& planes, std::size_t first, int rows) {
    std::pair span{planes.width, 0};
    for (int y = 0; y < rows; ++y) {
        const std::string_view row{
            reinterpret_cast<const char*>(planes.surface + first + y * planes.width),
            static_cast<std::size_t>(planes.width)};
        if (const std::size_t left = row.find(AGD_SURFACE_CRACKED);
            left != std::string_view::npos) {
            span = {std::min(span.first, static_cast<int>(left)),
                    std::max(span.second, static_cast<int>(row.rfind(AGD_SURFACE_CRACKED)) + 1)};
        }
    }
    return span;
}

} // namespace

void find_cracks(const agd_planes& planes, const agd_grid& grid,
                 void (*draw)(agd_cell& cell, const Crack& crack)) {
    const int across = planes.width / grid.columns;
    const int down = planes.height / grid.rows;
    const auto samples_a_row = static_cast<std::size_t>(planes.width) * down;
    for (int row = 0; row < grid.rows; ++row) {
        const std::size_t first = row * samples_a_row;
        const auto [left, right] = cracked_span(planes, first, down);
        for (int column = left / across; column * across < right; ++column) {
            if (const auto crack = crack_in(planes, {first + column * across, across, down})) {
                draw(grid.cells[row * grid.columns + column], *crack);
            }
        }
    }
}

void draw_cracks(const agd_planes& planes, const agd_grid& grid) {
    find_cracks(planes, grid, [](agd_cell& cell, const Crack& crack) {
        if (crack.line) {
            cell = sharp_block(*crack.line);
            agd_color& face =
                luma(cell.foreground) > luma(cell.background) ? cell.foreground : cell.background;
            face = mix(face, dust, dust_share);
            return;
        }
        const agd_color paper = mix(crack.color, dust, dust_share);
        cell = {crack.glyph != 0 ? crack.glyph : U' ', dim(paper, 24), paper};
    });
}

} // namespace support
