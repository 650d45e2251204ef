// Places about a level where the player's body might be, and the straight moves between them. It
// holds only what never changes, and grows as it is asked about.
#pragma once

#include "world/world.hpp"

#include <deque>
#include <map>

namespace harness {

class Lattice {
public:
    static constexpr double spacing = 16;
    static constexpr int nowhere = -1;

    /// All that a move passes over or under, and so all that decides whether there is room for it.
    struct Gate {
        std::vector<int> sectors;
        std::vector<std::uint64_t> props; ///< solid things that do not walk, by their handles

        auto operator<=>(const Gate&) const = default;
    };

    struct Link {
        int to;
        int gate;
        int cost;      ///< about two for each `spacing`, and more along a wall
        int crossings; ///< for `crossings`; 0 if it passes over no special line
    };

    /// The world must outlive it.
    explicit Lattice(const doom::World& world);

    /// A place of its own, which moves lead away from but never to. It may overlap a wall.
    int add_start(doom::Vec2 place);

    /// The result lasts until the next call.
    std::span<const Link> links_from(int node);

    /// Those found so far.
    [[nodiscard]] std::vector<int> nodes_in(const doom::Box& box) const;

    [[nodiscard]] int nodes() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] doom::Vec2 place(int node) const { return nodes_[node].place; }
    [[nodiscard]] const Gate& gate(int index) const { return *gates_[index]; }
    [[nodiscard]] std::span<const doom::Crossing> crossings(const Link& link) const {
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

    /// Its nodes, which follow one another.
    struct Cell {
        int first = nowhere; ///< until it has been looked at
        int count = 0;
    };

    /// What lies close to a node.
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
    std::vector<Link> links_;
    std::map<Gate, int> gate_indices_;
    std::vector<const Gate*> gates_;
    std::deque<std::vector<doom::Crossing>> crossings_{1};
    Gate passed_; ///< kept for its memory
};

} // namespace harness
