// The navigation grid for the bots' pathfinding: nodes where the player's body fits, and straight
// links between them. It holds only static geometry, and is built lazily.
#pragma once

#include "world/world.hpp"

#include <deque>
#include <map>

namespace harness {

class NavGrid {
public:
    static constexpr double spacing = 16;
    static constexpr int nowhere = -1;

    /// The sectors and props that a link passes over or under, which decide whether it is passable.
    struct Gate {
        std::vector<int> sectors;
        std::vector<std::uint64_t> props; ///< the entity handles of solid scenery and barrels

        auto operator<=>(const Gate&) const = default;
    };

    struct SlowLink {
        int to;
        int gate;
        int cost;      ///< about 2 per `spacing` of length, and more next to a wall
        int crossings; ///< an index into `crossings_`; 0 if the link crosses no special line
    };

    /// The world must outlive the lattice.
    explicit NavGrid(const doom::World& world);

    /// Adds an off-grid node, with outgoing links only. It may overlap a wall.
    int add_start(doom::Vec2 place);

    /// The result is valid until the next call.
    std::span<const SlowLink> links_from(int node);

    /// Returns only the nodes that have been generated so far.
    [[nodiscard]] std::vector<int> nodes_in(const doom::Box& box) const;

    [[nodiscard]] int nodes() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] doom::Vec2 place(int node) const { return nodes_[node].place; }
    [[nodiscard]] const Gate& gate(int index) const { return *gates_[index]; }
    [[nodiscard]] std::span<const doom::Crossing> crossings(const SlowLink& link) const {
        return crossings_[link.crossings];
    }

private:
    struct Node {
        doom::Vec2 place;
        int sector;
        int cell;
        bool tight = false;
        bool start = false;
        int first_link = -1;
        int links = 0;
    };

    /// A grid cell's range of consecutive nodes.
    struct Cell {
        int first = nowhere; ///< `nowhere` until the cell's nodes have been generated
        int count = 0;
    };

    /// The lines and props near a node.
    struct Surroundings {
        std::vector<int> lines;
        std::vector<doom::Entity> props;
    };

    [[nodiscard]] int cell_of(doom::Vec2 point) const;
    [[nodiscard]] Surroundings around(doom::Vec2 point, double reach) const;
    [[nodiscard]] doom::Vec2 way_out(doom::Vec2 point, const Surroundings& near) const;
    [[nodiscard]] std::optional<doom::Vec2> settle(doom::Vec2 middle,
                                                   const Surroundings& near) const;
    Cell fill(int cell);
    int gate_for(Gate& gate);
    void link(const Node& from, int to, const Surroundings& near);

    const doom::World& world_;
    doom::Hull hull_;
    doom::Vec2 corner_;
    int columns_ = 0;
    std::vector<Cell> cells_;
    std::vector<Node> nodes_;
    std::vector<SlowLink> links_;
    std::map<Gate, int> gate_indices_;
    std::vector<const Gate*> gates_;
    std::deque<std::vector<doom::Crossing>> crossings_{1};
    Gate passed_; ///< scratch space, reused to avoid allocations
};

} // namespace harness
