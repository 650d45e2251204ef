#include "map/self_reference.hpp"

namespace doom {
namespace {

/// One side of a linedef, directed so that this side is on its right. It is 2 * line + side.
using HalfEdge = int;

class Outlines {
public:
    explicit Outlines(Map& map) : map_(map), visited_(2 * map.lines.size()) {
        for (const Line& line : map.lines) {
            if (line.is_self_referencing()) {
                leaving_[{line.a.x, line.a.y}];
                leaving_[{line.b.x, line.b.y}];
            }
        }
        for (HalfEdge edge = 0; !leaving_.empty() && edge < std::ssize(visited_); ++edge) {
            const auto fan = leaving_.find({start(edge).x, start(edge).y});
            if (fan != leaving_.end() && line(edge).length > 0) {
                fan->second.push_back(edge);
            }
        }
        for (auto& [vertex, fan] : leaving_) {
            std::ranges::sort(fan, [this](HalfEdge a, HalfEdge b) { return turns_less(a, b); });
        }
    }

    void resolve() {
        // An island is the outside of a closed loop. Islands are resolved from east to west, since
        // each casts a ray east to find the sector around it.
        std::multimap<std::pair<double, double>, std::vector<HalfEdge>, std::greater<>> islands;
        for (HalfEdge first = 0; first < std::ssize(visited_); ++first) {
            if (visited_[first] || !line(first).is_self_referencing() || line(first).length == 0) {
                continue;
            }
            std::vector<HalfEdge> outline;
            const HalfEdge stop = follow(first, outline);
            if (stop != first) {
                give(outline, side(stop).faces);
            } else if (area(outline) > 0) {
                give(outline, most_named(outline));
            } else {
                const Vec2 tip = start(
                    std::ranges::max(outline, {}, [this](HalfEdge edge) { return start(edge).x; }));
                islands.emplace(std::pair{tip.x, tip.y}, std::move(outline));
            }
        }
        for (const auto& [tip, outline] : islands) {
            give(outline, map_.sector_at({tip.first + clearance, tip.second}));
        }
    }

private:
    static constexpr double clearance = 1.0 / 64;

    [[nodiscard]] Line& line(HalfEdge edge) const { return map_.lines[edge / 2]; }
    [[nodiscard]] Side& side(HalfEdge edge) const { return line(edge).sides[edge % 2]; }
    [[nodiscard]] Vec2 start(HalfEdge edge) const {
        return edge % 2 == 0 ? line(edge).a : line(edge).b;
    }
    static HalfEdge reversed(HalfEdge edge) { return edge ^ 1; }

    /// Orders edges by angle, anticlockwise from east, with a pseudo-angle to avoid trigonometry.
    [[nodiscard]] bool turns_less(HalfEdge a, HalfEdge b) const {
        const auto measure = [this](HalfEdge edge) {
            const Vec2 run = start(reversed(edge)) - start(edge);
            const double share = run.x / (std::abs(run.x) + std::abs(run.y));
            return std::pair{run.y >= 0 ? 1 - share : 3 + share, edge};
        };
        return measure(a) < measure(b);
    }

    /// The next edge around the area on this edge's right, which is the sharpest right turn.
    [[nodiscard]] HalfEdge next(HalfEdge edge) const {
        const HalfEdge back = reversed(edge);
        const std::vector<HalfEdge>& fan = leaving_.at({start(back).x, start(back).y});
        const auto after = std::ranges::upper_bound(
            fan, back, [this](HalfEdge a, HalfEdge b) { return turns_less(a, b); });
        return after != fan.end() ? *after : fan.front();
    }

    /// Adds edges to `outline` until it meets one whose sector is known, or returns to the first.
    /// Returns the edge at which it stopped.
    HalfEdge follow(HalfEdge edge, std::vector<HalfEdge>& outline) {
        for (; line(edge).is_self_referencing() && !visited_[edge]; edge = next(edge)) {
            visited_[edge] = true;
            outline.push_back(edge);
        }
        return edge;
    }

    /// Twice the signed area: positive only if the outline encloses the area on its right.
    [[nodiscard]] double area(std::span<const HalfEdge> outline) const {
        double sum = 0;
        for (const HalfEdge edge : outline) {
            sum += cross(start(reversed(edge)), start(edge));
        }
        return sum;
    }

    [[nodiscard]] int most_named(std::span<const HalfEdge> outline) const {
        std::map<int, double> lengths;
        for (const HalfEdge edge : outline) {
            lengths[side(edge).sector] += line(edge).length;
        }
        return std::ranges::max_element(lengths, {}, &std::pair<const int, double>::second)->first;
    }

    /// Sets `Side::faces` along an outline. A side that faces the void keeps its sidedef's sector.
    void give(std::span<const HalfEdge> outline, int sector) const {
        for (const HalfEdge edge : outline) {
            side(edge).faces = sector != no_sector ? sector : side(edge).sector;
        }
    }

    Map& map_;
    std::vector<bool> visited_;
    std::map<std::pair<double, double>, std::vector<HalfEdge>> leaving_; ///< by vertex
};

} // namespace

void resolve_self_references(Map& map) {
    for (Line& line : map.lines) {
        for (Side& side : line.sides) {
            side.faces = side.sector;
        }
    }
    Outlines{map}.resolve();
}

} // namespace doom
