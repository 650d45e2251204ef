#include "map/map.hpp"

#include "map/self_reference.hpp"

namespace doom {
namespace {

constexpr int not_yet_found = -2;

/// The texture of a sector's longest one-sided wall, or else of its longest upper or lower wall.
/// Lines with a special are skipped.
TextureId usual_wall(const Map& map, int sector) {
    TextureId best = no_texture;
    double best_score = 0;
    for (const int index : map.sectors[sector].lines) {
        const Line& line = map.lines[index];
        const Side& side = line.sides[line.sides[0].sector == sector ? 0 : 1];
        const TextureId texture = line.two_sided() ? std::max(side.upper, side.lower) : side.middle;
        const double score = line.length * (line.two_sided() ? 1 : 1000);
        if (texture != no_texture && line.special == 0 && score > best_score) {
            best = texture;
            best_score = score;
        }
    }
    return best;
}

/// Fills in blank sidedef textures. Mappers omit those that Doom never shows, but raised ceilings
/// and flight reveal them.
void fill_blank_walls(Map& map) {
    std::vector<TextureId> usual(map.sectors.size());
    for (int i = 0; i < std::ssize(usual); ++i) {
        usual[i] = usual_wall(map, i);
    }
    const auto fill = [](TextureId& blank, TextureId with) {
        blank = blank == no_texture ? with : blank;
    };
    for (int spread = 0; spread < 4; ++spread) {
        for (const Line& line : map.lines) {
            if (line.two_sided()) {
                fill(usual[line.sides[0].sector], usual[line.sides[1].sector]);
                fill(usual[line.sides[1].sector], usual[line.sides[0].sector]);
            }
        }
    }
    for (Line& line : map.lines) {
        if (!line.two_sided()) {
            fill(line.sides[0].middle, usual[line.sides[0].sector]);
            continue;
        }
        for (Side& side : line.sides) {
            side.upper_was_blank = side.upper == no_texture;
            side.lower_was_blank = side.lower == no_texture;
            fill(side.upper, line.special == 0 ? side.lower : no_texture);
            fill(side.upper, usual[side.sector]);
            fill(side.lower, usual[side.sector]);
        }
    }
}

void link_lines(Map& map) {
    for (int index = 0; index < std::ssize(map.lines); ++index) {
        Line& line = map.lines[index];
        line.length = length(line.b - line.a);
        for (const Side& side : line.sides) {
            if (side.sector == no_sector) {
                continue;
            }
            Sector& sector = map.sectors[side.sector];
            if (sector.lines.empty() || sector.lines.back() != index) {
                sector.lines.push_back(index);
                sector.bounds.include(line.a);
                sector.bounds.include(line.b);
            }
        }
    }
}

template <class Part>
std::map<int, std::vector<int>> by_tag(const std::vector<Part>& parts) {
    std::map<int, std::vector<int>> groups;
    for (int index = 0; index < std::ssize(parts); ++index) {
        if (parts[index].tag != 0) {
            groups[parts[index].tag].push_back(index);
        }
    }
    return groups;
}

std::span<const int> group_of(const std::map<int, std::vector<int>>& groups, int tag) {
    const auto found = groups.find(tag);
    return found != groups.end() ? found->second : std::span<const int>{};
}

} // namespace

TextureId TextureNames::add(const std::string& name) {
    const auto [entry, is_new] = ids_.emplace(name, size());
    if (is_new) {
        names_.push_back(name);
    }
    return entry->second;
}

LineGrid grid_of(std::span<const Line> lines) {
    std::vector<LineGrid::Segment> segments;
    segments.reserve(lines.size());
    for (int index = 0; index < std::ssize(lines); ++index) {
        if (lines[index].a != lines[index].b) {
            segments.push_back({lines[index].a, lines[index].b, index});
        }
    }
    return LineGrid{segments};
}

bool Thing::appears_at(int skill) const {
    return (flags & multiplayer) == 0 && (skills >> (skill - 1) & 1U) != 0;
}

void Map::link() {
    link_lines(*this);
    grid = grid_of(lines);
    cell_sectors_.clear();
    resolve_self_references(*this);
    cell_sectors_.assign(grid.cell_count(), not_yet_found);
    sectors_by_tag_ = by_tag(sectors);
    lines_by_tag_ = by_tag(lines);
    fill_blank_walls(*this);
    sky_flat = flats.add(sky_flat_name);
    for (Sector& sector : sectors) {
        sector.sky = sector.ceiling_flat == sky_flat;
        sector.light = std::clamp(sector.light, 0, 255);
        has_zones = has_zones || sector.zone != Zone{};
    }
}

/// `cell` is the empty cell that the point is in, or -1.
int Map::find_sector(Vec2 point, int cell) const {
    if (cell >= 0 && cell_sectors_[cell] == not_yet_found) {
        // Where a sector is not closed, rays from one cell may disagree, and each point casts its
        // own.
        const Box bounds = grid.bounds_of(cell).grown(-0.25);
        const int middle = sector_by_ray((bounds.low + bounds.high) * 0.5);
        cell_sectors_[cell] =
            sector_by_ray(bounds.low) == middle && sector_by_ray(bounds.high) == middle ? middle
                                                                                        : no_sector;
    }
    return cell >= 0 && cell_sectors_[cell] != no_sector ? cell_sectors_[cell]
                                                         : sector_by_ray(point);
}

int Map::sector_by_ray(Vec2 point) const {
    int sector = no_sector;
    grid.cast(nudged(point), {1, 0}, infinity, [&](const Crossing& crossing) {
        sector = lines[crossing.line].sides[crossing.side].faces;
        return false;
    });
    return sector;
}

int Map::sector_near(Vec2 point) const {
    constexpr double nearby = 128;
    if (const int inside = sector_at(point); inside != no_sector) {
        return inside;
    }
    int sector = 0;
    double least = infinity;
    grid.near(Box::around(point, nearby), [&](const LineGrid::Segment& line) {
        if (const double distance = length(point - nearest_on(line.a, line.b, point));
            distance < least) {
            least = distance;
            sector = lines[line.line].sides[0].sector;
        }
    });
    return sector;
}

std::span<const int> Map::sectors_tagged(int tag) const {
    return group_of(sectors_by_tag_, tag);
}

std::span<const int> Map::lines_tagged(int tag) const {
    return group_of(lines_by_tag_, tag);
}

std::vector<int> Map::neighbors(int sector) const {
    std::vector<int> result;
    for (const int index : sectors[sector].lines) {
        if (const int other = lines[index].across_from(sector);
            other != no_sector && other != sector) {
            result.push_back(other);
        }
    }
    std::ranges::sort(result);
    result.erase(std::ranges::unique(result).begin(), result.end());
    return result;
}

} // namespace doom
