#include "map/raw_map.hpp"

#include "map/explore_only.hpp"
#include "map/starts.hpp"
#include "support/abi/plugin.hpp"

#include <optional>
#include <set>

namespace doom {
namespace {

using support::Failure;

constexpr double most_length = 2e8; // of all the lines together; the grid's memory grows with it
constexpr std::size_t most_lines_in_a_cell = 8192;
constexpr std::size_t most_lines_in_a_row = 32768; // sector_at casts along a row for each thing
constexpr std::size_t most_orphan_rays = 2000; // orphans that get a ray cast; the rest are guessed

/// Marks a sidedef with an invalid sector index, until `assign_orphan_sectors` finds its sector.
constexpr int unknown_sector = -2;

template <class List>
bool is_in(const List& list, int index) {
    return index >= 0 && index < std::ssize(list);
}

/// The sector of the linedef's front (0) or back (1) sidedef; no_sector if it lacks that sidedef.
int sector_of(const RawMap& raw, const RawMap::Edge& edge, int side) {
    return is_in(raw.sides, edge.sides[side]) ? raw.sides[edge.sides[side]].sector : no_sector;
}

/// Repairs linedefs that have one invalid vertex, and returns how many. A sector's linedefs form
/// closed loops, so the missing vertex is the one at which the loop is open.
int close_loops(RawMap& raw) {
    const auto has_end = [&](const RawMap::Edge& edge, int end) {
        return is_in(raw.vertices, edge.ends[end]);
    };
    std::map<int, std::map<int, int>> surplus; // by sector and vertex: lines out, less lines in
    for (const RawMap::Edge& edge : raw.edges) {
        if (has_end(edge, 0) != has_end(edge, 1)) {
            surplus[sector_of(raw, edge, 0)];
        }
    }
    for (const RawMap::Edge& edge : raw.edges) {
        for (int side = 0; side < 2; ++side) {
            const auto loop = surplus.find(sector_of(raw, edge, side));
            for (int end = 0; end < 2 && loop != surplus.end() && loop->first != no_sector; ++end) {
                loop->second[edge.ends[end]] += end == side ? 1 : -1;
            }
        }
    }
    std::map<int, std::array<std::vector<int>, 2>> gaps; // by sector, and the end that is wanted
    for (const auto& [sector, vertices] : surplus) {
        for (const auto& [vertex, count] : vertices) {
            if (count != 0 && is_in(raw.vertices, vertex)) {
                gaps[sector][count > 0 ? 1 : 0].push_back(vertex);
            }
        }
    }
    int mended = 0;
    for (RawMap::Edge& edge : raw.edges) {
        const int end = has_end(edge, 0) ? 1 : 0;
        const auto gap = gaps.find(sector_of(raw, edge, 0));
        if (has_end(edge, 0) != has_end(edge, 1) && gap != gaps.end() &&
            !gap->second[end].empty() && gap->second[end].back() != edge.ends[1 - end]) {
            edge.ends[end] = gap->second[end].back();
            gap->second[end].pop_back();
            ++mended;
        }
    }
    return mended;
}

/// A side of a linedef whose sidedef is missing, or names a sector that does not exist.
struct Orphan {
    int line;
    int side;
    std::optional<int> number; ///< the invalid sector index, if there is a sidedef
};

std::vector<Orphan> build_lines(RawMap& raw) {
    Map& map = raw.map;
    std::vector<Orphan> orphans;
    double total_length = 0;
    map.lines.reserve(raw.edges.size());
    for (const RawMap::Edge& edge : raw.edges) {
        if (!is_in(raw.vertices, edge.ends[0]) || !is_in(raw.vertices, edge.ends[1])) {
            continue;
        }
        Line line{raw.vertices[edge.ends[0]],
                  raw.vertices[edge.ends[1]],
                  {},
                  edge.flags,
                  edge.special,
                  edge.tag,
                  static_cast<int>(&edge - raw.edges.data())};
        for (int i = 0; i < 2; ++i) {
            const bool has_side = is_in(raw.sides, edge.sides[i]);
            line.sides[i] = has_side ? raw.sides[edge.sides[i]] : Side{};
            if (!is_in(map.sectors, line.sides[i].sector) &&
                (i == 0 || edge.sides[i] != RawMap::no_side)) {
                orphans.push_back({static_cast<int>(map.lines.size()), i,
                                   has_side ? std::optional{line.sides[i].sector} : std::nullopt});
                line.sides[i].sector = unknown_sector;
            }
        }
        total_length += length(line.b - line.a);
        map.lines.push_back(line);
    }
    if (total_length > most_length) {
        throw Failure{
            fmt::format("has lines that come to over the limit of {:.0f} units", most_length)};
    }
    return orphans;
}

void require_sparse(const LineGrid& grid) {
    if (grid.most_in_a_cell() > most_lines_in_a_cell ||
        grid.most_in_a_row() > most_lines_in_a_row) {
        throw Failure{
            fmt::format("has over the limit of {} lines in a square of 128 units, or of {} "
                        "in a row of such squares",
                        most_lines_in_a_cell, most_lines_in_a_row)};
    }
}

/// Casts rays from an orphan side to find the sector that it faces: no_sector for the void, or
/// unknown_sector if the rays hit only other orphans.
int look_out_from(const Map& map, const LineGrid& grid, const Orphan& orphan) {
    const Line& line = map.lines[orphan.line];
    const double outward = angle_of((line.b - line.a).right()) + 180 * orphan.side;
    const Vec2 from = (line.a + line.b) * 0.5 + direction(outward) * 0.125;
    int seen = unknown_sector;
    for (const double turn : {0.3, 40.3, -40.3, 75.3, -75.3}) {
        if (seen == unknown_sector) {
            seen = no_sector;
            grid.cast(from, direction(outward + turn), infinity, [&](const Crossing& crossing) {
                seen = map.lines[crossing.line].sides[crossing.side].sector;
                return false;
            });
        }
    }
    return seen;
}

/// Gives each orphan side the sector that it faces. If a whole sector is missing, its sides join
/// the sector next to it. A line that ends up with no sector is dropped.
void assign_orphan_sectors(Map& map, std::span<const Orphan> orphans) {
    const LineGrid grid = grid_of(map.lines);
    require_sparse(grid);
    std::vector<int> seen;
    std::map<int, int> stand_ins;
    for (const Orphan& orphan : orphans) {
        seen.push_back(seen.size() < most_orphan_rays ? look_out_from(map, grid, orphan)
                                                      : unknown_sector);
        const int across = map.lines[orphan.line].sides[1 - orphan.side].sector;
        if (const int known = seen.back() >= 0 ? seen.back() : across;
            orphan.number && known >= 0) {
            stand_ins.emplace(*orphan.number, known);
        }
    }
    for (std::size_t i = 0; i < orphans.size(); ++i) {
        const Orphan& orphan = orphans[i];
        if (seen[i] == unknown_sector) {
            seen[i] = orphan.number ? stand_ins[*orphan.number] : 0;
        }
        map.lines[orphan.line].sides[orphan.side].sector = seen[i];
    }
    for (Line& line : map.lines) {
        if (line.sides[0].sector == no_sector) {
            std::swap(line.a, line.b);
            std::swap(line.sides[0], line.sides[1]);
        }
    }
    std::erase_if(map.lines, [](const Line& line) { return line.sides[0].sector == no_sector; });
}

} // namespace

void check_limit(std::size_t count, std::string_view what) {
    // A level with so many things and sectors can still be saved, and loaded within 1 GB.
    using Limit = std::pair<std::string_view, std::size_t>;
    static constexpr std::array limits{Limit{"things", 50'000}, Limit{"sectors", 100'000},
                                       Limit{"lines", 500'000}, Limit{"vertices", 500'000},
                                       Limit{"sides", 1'000'000}};
    if (const std::size_t most = std::ranges::find(limits, what, &Limit::first)->second;
        count > most) {
        throw Failure{fmt::format("has over the limit of {} {}", most, what)};
    }
}

Map assemble(RawMap raw) {
    Map& map = raw.map;
    if (map.sectors.empty() || raw.edges.empty()) {
        throw Failure{map.sectors.empty() ? "has no sectors" : "has no lines"};
    }
    note_count(map.flaws, "lines with a missing vertex, joined to the gap in their sector",
               close_loops(raw));
    const std::vector<Orphan> orphans = build_lines(raw);
    if (!orphans.empty()) {
        assign_orphan_sectors(map, orphans);
    }
    note_count(map.flaws, "sides that were missing or had no sector, matched to what they face",
               static_cast<int>(orphans.size()));
    note_count(map.flaws, "lines left out for a missing vertex or sidedef",
               static_cast<int>(raw.edges.size() - map.lines.size()));
    map.link();
    require_sparse(map.grid);
    if (!raw.dialect.empty()) {
        open_for_exploring(map, raw.dialect);
    }
    if (!find_start(map) && !improvise_start(map)) {
        throw Failure{"has no player start, and no room to put one in"};
    }
    return std::move(map);
}

} // namespace doom
