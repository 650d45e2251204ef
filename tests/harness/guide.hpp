// Works a level out, and says what to do next. It only reads the world, and knows no map: it tries
// the most promising errand in reach that it has tried least, until the level ends.
#pragma once

#include "harness/errands.hpp"

namespace harness {

struct Order {
    enum class Verb : std::uint8_t { wait, go, use, shoot, give_up };

    Verb verb = Verb::wait;
    doom::Vec3 point = {};                                  ///< to go to, to face or to shoot at
    doom::Opening heights{-doom::infinity, doom::infinity}; ///< for the feet, on the way
};

class Guide {
public:
    /// A place counts as reached from within `slack`. The world must outlive the guide.
    Guide(const doom::World& world, const Quest& quest, double slack);

    Order next();

    /// The use or the shot that was ordered has been made.
    void acted();

    /// Puts a pickup before all else, unless the way to it is long.
    void detour_for(std::span<const doom::Entity> pickups, double farthest);

    /// The places of the route, from the next on, and the room on the way to each.
    [[nodiscard]] std::vector<Order> preview(std::size_t most) const;

private:
    struct Plan {
        Errand errand;
        Stand stand;
        std::deque<Routes::Step> route;
    };

    [[nodiscard]] int rank_of(const Errand& errand) const;
    [[nodiscard]] bool has_made(const Routes::Step& step) const;
    [[nodiscard]] Order order_for(const Routes::Step& step) const;
    [[nodiscard]] doom::Vec3 feet() const;
    void choose();
    void adopt(const Errand& errand, const Stand& stand);
    void find_way_again(const Plan& plan);
    void drop_plan();
    std::optional<Order> follow(Plan& plan);
    std::optional<Order> take(const Routes::Step& step);
    std::optional<Order> perform(const Plan& plan);

    const doom::World& world_;
    Quest quest_;
    double slack_;
    Routes routes_;
    std::map<std::pair<Errand::Deed, int>, int> tries_;
    std::optional<Plan> plan_;
    int clock_ = 0; ///< counts the ticks in which it is asked, so that a fight costs no patience
    int last_tick_ = 0;
    int deadline_ = 0;   ///< the tick by which the plan must have come a step further
    int rest_until_ = 0; ///< before it looks for a new plan
    int idle_since_ = 0;
    int teleported_ = 0; ///< the end of the last daze that it knows of
};

} // namespace harness
