// Pathfinding (Dijkstra) on the navigation grid: the shortest paths from the player to everywhere
// that is open or opening, by flight, manual doors and teleports. No path crosses an exit line.
#pragma once

#include "harness/clearance.hpp"

namespace harness {

class Pathfinder {
public:
    /// One move of a route.
    struct Step {
        int from = NavGrid::nowhere;
        NavGrid::SlowLink link{};
    };

    explicit Pathfinder(const doom::World& world) : world_(world), grid_(world) {}

    /// Recomputes all paths, from the player's position and for the level's current state.
    void survey();

    [[nodiscard]] const NavGrid& grid() const { return grid_; }

    /// The nodes that can be reached, nearest first.
    [[nodiscard]] std::span<const int> reached() const { return reached_; }
    [[nodiscard]] bool reaches(int node) const { return visits_[node].cost != unreached; }
    [[nodiscard]] int cost_of(int node) const { return visits_[node].cost; }

    /// The heights that the player's feet can have at a node that is reached.
    [[nodiscard]] doom::Opening room_at(int node) const;

    /// The nearest step that triggers a line by crossing it; null if there is none.
    [[nodiscard]] const Step* step_over(int line) const;

    /// Whether the sector is part of a gate that the last survey found closed.
    [[nodiscard]] bool bars_the_way(int sector) const { return barriers_[sector]; }

    [[nodiscard]] std::deque<Step> route_to(int node) const;

private:
    static constexpr int unreached = std::numeric_limits<int>::max();

    struct Visit {
        int cost = unreached;
        Step last;
    };

    /// A gate's passability and extra cost, cached for one survey.
    struct GateStatus {
        bool known = false;
        doom::Opening room{};
        int door = doom::no_sector;
        int toll = 0;
    };

    const GateStatus& check_gate(int gate);
    void spread_from(int node);
    void arrive(int node, int cost, const Step& step);
    int landing_of(const Step& step);

    const doom::World& world_;
    NavGrid grid_;
    std::map<int, int> teleport_nodes_; ///< by tag

    std::vector<Visit> visits_;
    std::vector<GateStatus> gate_statuses_;
    std::vector<std::vector<int>> queue_; ///< a bucket queue: nodes, indexed by cost
    std::vector<int> reached_;
    std::vector<Step> steps_over_; ///< by line
    std::vector<bool> barriers_;
};

} // namespace harness
