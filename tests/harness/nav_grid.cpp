#include "harness/nav_grid.hpp"

#include "systems/motion.hpp"

namespace harness {
namespace {

using namespace doom;

constexpr double leeway = 0.125; // the margin by which a link clears a wall, in map units
constexpr int most_pushes = 6;

bool is_wall(const Line& line) {
    return !line.two_sided() || line.has(Line::impassable);
}

double distance_to(Vec2 a, Vec2 b, Vec2 point) {
    return length(point - (a == b ? a : nearest_on(a, b, point)));
}

bool passes_over(const Line& line, Vec2 from, Vec2 to) {
    const auto parts = [](Vec2 a, Vec2 b, Vec2 one, Vec2 other) {
        return (cross(b - a, one - a) > 0) != (cross(b - a, other - a) > 0);
    };
    return parts(line.a, line.b, from, to) && parts(from, to, line.a, line.b);
}

bool comes_within(double reach, const Line& line, Vec2 from, Vec2 to) {
    const double at_first = distance_to(line.a, line.b, from);
    if (at_first < reach || at_first > reach + length(to - from)) {
        return at_first < reach;
    }
    return distance_to(line.a, line.b, to) < reach || distance_to(from, to, line.a) < reach ||
           distance_to(from, to, line.b) < reach || passes_over(line, from, to);
}

void sort_unique(std::vector<int>& numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
}

} // namespace

NavGrid::NavGrid(const World& world) : world_(world), hull_(hull_of(world, world.players.front())) {
    Box bounds;
    for (const Line& line : world.map.lines) {
        bounds.include(line.a);
        bounds.include(line.b);
    }
    // Offset the grid by a fraction: vertices have integer coordinates, and no node may lie on a
    // line.
    corner_ = bounds.grown(4 * spacing).low - Vec2{0.3, 0.6};
    const Vec2 size = bounds.grown(4 * spacing).high - corner_;
    columns_ = static_cast<int>(size.x / spacing);
    cells_.resize(static_cast<std::size_t>(size.y / spacing) * columns_);
}

int NavGrid::cell_of(Vec2 point) const {
    const Vec2 place = (point - corner_) * (1 / spacing);
    const int rows = static_cast<int>(cells_.size()) / columns_;
    return std::clamp(static_cast<int>(place.y), 1, rows - 2) * columns_ +
           std::clamp(static_cast<int>(place.x), 1, columns_ - 2);
}

NavGrid::Surroundings NavGrid::around(Vec2 point, double reach) const {
    Surroundings near;
    const Box box = Box::around(point, reach);
    world_.map.grid.near(box, [&](const LineGrid::Segment& segment) {
        if (distance_to(segment.a, segment.b, point) < reach) {
            near.lines.push_back(segment.line);
        }
    });
    sort_unique(near.lines);
    world_.bodies.near(box, [&](Entity other) {
        const ThingInfo& kind = world_.info_of(other);
        if (kind.has(doom::flag::solid) &&
            (kind.role == Role::scenery || kind.role == Role::barrel) &&
            length(world_.shape_of(other).position.xy() - point) < reach + kind.radius) {
            near.props.push_back(other);
        }
    });
    return near;
}

/// The shortest push out of the obstacle that the body penetrates deepest; zero if it is clear.
Vec2 NavGrid::way_out(Vec2 point, const Surroundings& near) const {
    Vec2 way;
    const auto keep_from = [&](Vec2 nearest, double reach) {
        const double depth = reach - length(point - nearest);
        if (depth > leeway && depth > length(way)) {
            way = unit(point - nearest) * depth;
        }
    };
    const double reach = hull_.radius + 4 * leeway;
    for (const int index : near.lines) {
        const Line& line = world_.map.lines[index];
        keep_from(nearest_on(line.a, line.b, point), reach);
    }
    for (const Entity prop : near.props) {
        const Obstacle shape = world_.shape_of(prop);
        keep_from(shape.position.xy(), reach + shape.radius);
    }
    return way;
}

/// Pushes a node clear of obstacles, within its cell, so that narrow gaps get nodes too.
std::optional<Vec2> NavGrid::settle(Vec2 middle, const Surroundings& near) const {
    Vec2 place = middle;
    for (int i = 0; i < most_pushes && Box::around(middle, spacing * 0.6).contains(place); ++i) {
        const Vec2 way = way_out(place, near);
        if (way == Vec2{}) {
            return place;
        }
        place = place + way;
    }
    return std::nullopt;
}

/// Generates up to two nodes for a cell. One avoids all current obstacles. The other avoids only
/// walls, since the rest may open or be flown over.
NavGrid::Cell NavGrid::fill(int cell) {
    if (cells_[cell].first != nowhere) {
        return cells_[cell];
    }
    const int row = cell / columns_;
    const Vec2 middle = corner_ + Vec2{cell % columns_ + 0.5, row + 0.5} * spacing;
    const Map& map = world_.map;
    Surroundings near = around(middle, hull_.radius + spacing);
    std::erase_if(near.lines, [&](int line) {
        return !is_wall(map.lines[line]) && map.opening(map.lines[line]).height() >= hull_.height;
    });
    const auto clear = settle(middle, near);
    std::erase_if(near.lines, [&](int line) { return !is_wall(map.lines[line]); });
    near.props.clear();
    const auto hopeful = settle(middle, near);

    const int first = nodes();
    for (const auto& place : {clear, hopeful != clear ? hopeful : std::nullopt}) {
        if (place) {
            nodes_.push_back({*place, map.sector_at(*place), cell, clear != middle});
        }
    }
    return cells_[cell] = {first, nodes() - first};
}

int NavGrid::add_start(Vec2 place) {
    nodes_.push_back({place, world_.map.sector_at(place), cell_of(place), false, true});
    return nodes() - 1;
}

int NavGrid::gate_for(Gate& gate) {
    std::erase(gate.sectors, no_sector);
    sort_unique(gate.sectors);
    if (!links_.empty() && *gates_[links_.back().gate] == gate) {
        return links_.back().gate;
    }
    const auto [entry, is_new] = gate_indices_.try_emplace(gate, static_cast<int>(gates_.size()));
    if (is_new) {
        gates_.push_back(&entry->first);
    }
    return entry->second;
}

void NavGrid::link(const Node& from, int to, const Surroundings& near) {
    const Node& end = nodes_[to];
    passed_.sectors = {from.sector, end.sector};
    passed_.props.clear();
    const auto reach = [&](double clear, double at_first) {
        return from.start ? std::min(clear, at_first - leeway) : clear;
    };
    bool special = false;
    for (const int index : near.lines) {
        const Line& line = world_.map.lines[index];
        const double at_first = from.start ? distance_to(line.a, line.b, from.place) : infinity;
        if (comes_within(reach(hull_.radius + leeway, at_first), line, from.place, end.place)) {
            if (is_wall(line)) {
                return;
            }
            passed_.sectors.push_back(line.sides[0].sector);
            passed_.sectors.push_back(line.sides[1].sector);
            special = special || line.special != 0;
        }
    }
    for (const Entity prop : near.props) {
        const Obstacle shape = world_.shape_of(prop);
        const Vec2 center = shape.position.xy();
        if (distance_to(from.place, end.place, center) <
            reach(hull_.radius + shape.radius + leeway, length(center - from.place))) {
            passed_.props.push_back(prop.handle());
        }
    }
    std::vector<Crossing> crossed;
    if (special) {
        world_.map.grid.cast(nudged(from.place), end.place - from.place, 1, [&](const Crossing& c) {
            if (world_.map.lines[c.line].special != 0) {
                crossed.push_back(c);
            }
            return true;
        });
    }
    const int cost = static_cast<int>(std::lround(2 * length(end.place - from.place) / spacing));
    links_.push_back({to, gate_for(passed_), std::max(cost, 1) + (end.tight ? 2 : 0),
                      crossed.empty() ? 0 : static_cast<int>(crossings_.size())});
    if (!crossed.empty()) {
        crossings_.push_back(std::move(crossed));
    }
}

std::span<const NavGrid::SlowLink> NavGrid::links_from(int node) {
    if (nodes_[node].first_link < 0) {
        const Node from = nodes_[node];
        const int first = static_cast<int>(links_.size());
        const Surroundings near = around(from.place, hull_.radius + 3.2 * spacing);
        for (const int row : {-columns_, 0, columns_}) {
            for (const int column : {-1, 0, 1}) {
                const Cell cell = fill(from.cell + row + column);
                for (int to = cell.first; to < cell.first + cell.count; ++to) {
                    if (to != node) {
                        link(from, to, near);
                    }
                }
            }
        }
        nodes_[node].first_link = first;
        nodes_[node].links = static_cast<int>(links_.size()) - first;
    }
    return std::span{links_}.subspan(nodes_[node].first_link, nodes_[node].links);
}

std::vector<int> NavGrid::nodes_in(const Box& box) const {
    const int first = cell_of(box.low);
    const int last = cell_of(box.high);
    std::vector<int> found;
    for (int row = first / columns_; row <= last / columns_; ++row) {
        for (int column = first % columns_; column <= last % columns_; ++column) {
            const Cell& cell = cells_[row * columns_ + column];
            for (int node = cell.first; node < cell.first + cell.count; ++node) {
                found.push_back(node);
            }
        }
    }
    return found;
}

} // namespace harness
