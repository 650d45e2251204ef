// The bots' planner: decides what to do next in a level. It only reads the world, and has no
// map-specific knowledge. It tries the most promising, least tried reachable errand until the level
// ends.
#pragma once

#include "harness/goals.hpp"

namespace harness {

struct Order {
    enum class Verb : std::uint8_t { wait, go, use, shoot, give_up };

    Verb verb = Verb::wait;
    doom::Vec3 point = {};                                  ///< to go to, to face or to shoot at
    doom::Opening heights{-doom::infinity, doom::infinity}; ///< allowed heights of the feet
};

class Planner {
public:
    /// A waypoint counts as reached within `slack` map units. The world must outlive the guide.
    Planner(const doom::World& world, const Quest& quest, double slack);

    Order next();

    /// Call after carrying out a `use` or `shoot` order.
    void acted();

    /// Replaces the plan with fetching one of the pickups, if its path is shorter than `farthest`.
    void detour_for(std::span<const doom::Entity> pickups, double farthest);

    /// The route's next waypoints, at most `most`, each with the allowed heights on the way to it.
    [[nodiscard]] std::vector<Order> preview(std::size_t most) const;

private:
    struct Plan {
        Goal goal;
        Stand stand;
        std::deque<Pathfinder::Step> route;
    };

    [[nodiscard]] int rank_of(const Goal& goal) const;
    [[nodiscard]] bool has_made(const Pathfinder::Step& step) const;
    [[nodiscard]] Order order_for(const Pathfinder::Step& step) const;
    [[nodiscard]] doom::Vec3 feet() const;
    void choose();
    void adopt(const Goal& goal, const Stand& stand);
    void find_way_again(const Plan& plan);
    void drop_plan();
    std::optional<Order> follow(Plan& plan);
    std::optional<Order> take(const Pathfinder::Step& step);
    std::optional<Order> perform(const Plan& plan);

    const doom::World& world_;
    Quest quest_;
    double slack_;
    Pathfinder routes_;
    std::map<std::pair<Goal::Deed, int>, int> tries_;
    std::optional<Plan> plan_;
    int clock_ = 0; ///< counts only ticks with a call to `next`, so fights cause no timeouts
    int last_tick_ = 0;
    int deadline_ = 0;   ///< the `clock_` by which the plan must advance a step
    int rest_until_ = 0; ///< no new plan is made before this `clock_`
    int idle_since_ = 0;
    int teleported_ = 0; ///< the last `frozen_until` seen; a change means a teleport
};

} // namespace harness
