#include "map/map.hpp"

#include "support/abi.hpp"

#include <fmt/core.h>

namespace doom {
namespace {

/// The texture of a sector's longest plain wall, or else of its longest step.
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

/// Mappers leave out textures that Doom never shows, but raised ceilings and flight reveal them.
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
            side.lower_was_blank = side.lower == no_texture;
            fill(side.upper, line.special == 0 ? side.lower : no_texture);
            fill(side.upper, usual[side.sector]);
            fill(side.lower, usual[side.sector]);
        }
    }
}

void link_lines(Map& map) {
    std::vector<LineGrid::Segment> segments;
    for (int index = 0; index < std::ssize(map.lines); ++index) {
        Line& line = map.lines[index];
        line.length = length(line.b - line.a);
        if (line.length > 0) {
            segments.push_back({line.a, line.b, index});
        }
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
    map.grid = LineGrid{segments};
}

} // namespace

TextureId TextureNames::add(const std::string& name) {
    const auto [entry, is_new] = ids_.emplace(name, size());
    if (is_new) {
        names_.push_back(name);
    }
    return entry->second;
}

std::string other_face(std::string texture) {
    if (texture.starts_with("SW1") || texture.starts_with("SW2")) {
        texture[2] = texture[2] == '1' ? '2' : '1';
    }
    return texture;
}

bool Thing::appears_at(int skill) const {
    constexpr std::array by_skill{easy, easy, medium, hard, hard};
    return (flags & multiplayer) == 0 && (flags & by_skill.at(skill - 1)) != 0;
}

void Map::finish(std::string_view source) {
    link_lines(*this);
    fill_blank_walls(*this);
    for (Sector& sector : sectors) {
        sector.sky = flats[sector.ceiling_flat] == "F_SKY1";
        sector.light = std::clamp(sector.light, 0, 255);
    }
    const auto last_start =
        std::ranges::find(things.rbegin(), things.rend(), Thing::player_start, &Thing::type);
    if (last_start == things.rend() || sector_at(last_start->position) == no_sector) {
        throw support::Failure{
            fmt::format("{}: map {} has no player start inside it", source, name)};
    }
    start = *last_start;
}

int Map::sector_at(Vec2 point) const {
    int sector = no_sector;
    grid.cast(nudged(point), {1, 0}, infinity, [&](const Crossing& crossing) {
        sector = lines[crossing.line].sides[crossing.side].sector;
        return false;
    });
    return sector;
}

int Map::sector_near(Vec2 point) const {
    int sector = sector_at(point);
    double least = sector == no_sector ? infinity : 0;
    for (std::size_t i = 0; least > 0 && i < lines.size(); ++i) {
        const Line& line = lines[i];
        if (const double distance = length(point - nearest_on(line.a, line.b, point));
            line.length > 0 && distance < least) {
            least = distance;
            sector = line.sides[0].sector;
        }
    }
    return sector;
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
