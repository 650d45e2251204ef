#include "harness/planner.hpp"

#include <ranges>
#include <utility>

namespace harness {
namespace {

using namespace doom;
using Deed = Goal::Deed;
using Verb = Order::Verb;

constexpr int patience = 6 * ticks_a_second;
constexpr int longest_idle = 15 * ticks_a_second; // A boss takes a while to die.
constexpr int most_tries = 12;
constexpr double astray = 96;
constexpr std::size_t most_skipped = 6;

/// Whether a sector with the tag is moving, in which case a switch has no effect on it.
bool is_busy(const World& world, int tag) {
    return tag != 0 &&
           std::ranges::any_of(world.movers | std::views::values, [&](const Mover& mover) {
               return world.map.sectors[mover.sector].tag == tag && !mover.action->move.for_ever;
           });
}

} // namespace

Planner::Planner(const World& world, const Quest& quest, double slack)
    : world_(world), quest_(quest), slack_(slack), routes_(world) {}

Vec3 Planner::feet() const {
    return world_.shape_of(world_.players.front()).position;
}

/// An errand's priority: lowest first, and -1 for never. Each try raises it, so that no errand is
/// retried for ever.
int Planner::rank_of(const Goal& goal) const {
    constexpr std::array by_promise{0, 1, 3, 12};
    const auto tried = tries_.find({goal.deed, goal.index});
    const int tries = tried != tries_.end() ? tried->second : 0;
    return tries < most_tries ? by_promise.at(static_cast<std::size_t>(goal.promise)) + 2 * tries
                              : -1;
}

void Planner::adopt(const Goal& goal, const Stand& stand) {
    plan_ = {goal, stand, routes_.route_to(stand.node)};
    if (goal.deed == Deed::cross) {
        plan_->route.push_back(*routes_.step_over(goal.index));
    }
    deadline_ = clock_ + patience;
}

void Planner::choose() {
    routes_.survey();
    std::map<int, std::vector<Goal>> ranks;
    for (const Goal& goal : find_errands(world_, routes_, quest_)) {
        ranks[rank_of(goal)].push_back(goal);
    }
    ranks.erase(-1);
    for (const auto& [rank, goals] : ranks) {
        std::optional<std::pair<Goal, Stand>> nearest;
        for (const Goal& goal : goals) {
            const auto stand = find_stand(world_, routes_, goal);
            if (stand && (!nearest ||
                          routes_.cost_of(stand->node) < routes_.cost_of(nearest->second.node))) {
                nearest = {goal, *stand};
            }
        }
        if (nearest) {
            adopt(nearest->first, nearest->second);
            return;
        }
    }
    rest_until_ = clock_ + ticks_a_second;
}

void Planner::detour_for(std::span<const Entity> pickups, double farthest) {
    if (pickups.empty() || (plan_ && plan_->goal.deed == Deed::fetch &&
                            std::ranges::count(pickups, plan_->goal.thing) > 0)) {
        return;
    }
    routes_.survey();
    for (const Entity pickup : pickups) {
        const Goal goal{Deed::fetch, Goal::Promise::slight, static_cast<int>(pickup.index), pickup};
        const auto stand = find_stand(world_, routes_, goal);
        if (stand && !tries_.contains({goal.deed, goal.index}) &&
            routes_.cost_of(stand->node) * NavGrid::spacing / 2 < farthest) {
            adopt(goal, *stand);
            return;
        }
    }
}

void Planner::drop_plan() {
    if (plan_) {
        ++tries_[{plan_->goal.deed, plan_->goal.index}];
    }
    plan_.reset();
}

void Planner::acted() {
    if (plan_ && plan_->route.empty()) {
        drop_plan();
    }
}

/// Whether a step is complete: the player is near its end, and past every special line on it.
bool Planner::has_made(const Pathfinder::Step& step) const {
    const NavGrid& grid = routes_.grid();
    const Vec2 here = nudged(feet().xy());
    return length(grid.place(step.link.to) - feet().xy()) <= slack_ &&
           std::ranges::all_of(grid.crossings(step.link), [&](const Crossing& crossing) {
               return world_.map.lines[crossing.line].side_of(here) != crossing.side;
           });
}

Order Planner::order_for(const Pathfinder::Step& step) const {
    const NavGrid& grid = routes_.grid();
    return {Verb::go, Vec3{grid.place(step.link.to), 0},
            Clearance{world_, Clearance::When::now}.room_in(grid.gate(step.link.gate))};
}

std::vector<Order> Planner::preview(std::size_t most) const {
    std::vector<Order> orders;
    for (std::size_t i = 0; plan_ && i < std::min(most, plan_->route.size()); ++i) {
        if (i > 0 && plan_->route[i].from != plan_->route[i - 1].link.to) {
            break; // a teleport
        }
        orders.push_back(order_for(plan_->route[i]));
    }
    return orders;
}

std::optional<Order> Planner::take(const Pathfinder::Step& step) {
    const Order order = order_for(step);
    if (order.heights.height() >= 0) {
        return order;
    }
    const NavGrid::Gate& gate = routes_.grid().gate(step.link.gate);
    const Clearance soon{world_, Clearance::When::soon};
    if (soon.room_in(gate).height() >= 0) {
        // Waiting counts toward the timeout at 1/16 speed, as two movers may never line up.
        deadline_ += clock_ % 16 != 0 ? 1 : 0;
        return Order{};
    }
    const int door = soon.door_in(gate);
    const auto handle = door != no_sector ? soon.handle_of_door(door, feet().xy()) : std::nullopt;
    if (handle) {
        return Order{Verb::use, {*handle, 0}};
    }
    const Vec2 start = routes_.grid().place(step.from);
    if (door != no_sector && length(start - feet().xy()) > slack_ / 4) {
        return Order{Verb::go, {start, 0}};
    }
    return std::nullopt;
}

std::optional<Order> Planner::perform(const Plan& plan) {
    const Goal& goal = plan.goal;
    const Order settle{Verb::go, {routes_.grid().place(plan.stand.node), 0}, plan.stand.heights};
    const bool settled = std::abs(std::clamp(feet().z, settle.heights.bottom, settle.heights.top) -
                                  feet().z) <= slack_ + 1;
    switch (goal.deed) {
    case Deed::use: {
        if (is_busy(world_, world_.map.lines[goal.index].tag) && clock_ < deadline_) {
            return Order{};
        }
        const auto handle = handle_of(world_, goal.index, feet().xy());
        return handle ? Order{Verb::use, {*handle, 0}} : settle;
    }
    case Deed::kill:
        if (!world_.is_alive(goal.thing)) {
            return std::nullopt;
        }
        return settled ? Order{Verb::shoot, world_.center_of(goal.thing)} : settle;
    case Deed::shoot:
        return settled ? Order{Verb::shoot, plan.stand.target} : settle;
    case Deed::fetch:
        return world_.entities.alive(goal.thing) ? std::optional{settle} : std::nullopt;
    case Deed::suffer:
        return settle;
    default:
        return std::nullopt;
    }
}

/// The plan's next order. Empty once the plan has been completed or has failed.
std::optional<Order> Planner::follow(Plan& plan) {
    std::deque<Pathfinder::Step>& route = plan.route;
    // A player with momentum may skip waypoints by cutting corners, but not one over a special
    // line.
    for (std::size_t i = 0; i < std::min(route.size(), slack_ > 1 ? most_skipped : 1);) {
        if (has_made(route[i])) {
            route.erase(route.begin(), route.begin() + static_cast<long>(i) + 1);
            deadline_ = clock_ + patience;
            i = 0;
        } else {
            i = route[i].link.crossings == 0 ? i + 1 : route.size();
        }
    }
    if (clock_ > deadline_) {
        return std::nullopt;
    }
    return route.empty() ? perform(plan) : take(route.front());
}

void Planner::find_way_again(const Plan& plan) {
    routes_.survey();
    const Goal goal = plan.goal;
    const bool over = (goal.thing && !world_.entities.alive(goal.thing)) ||
                      (goal.deed == Deed::cross && plan.route.size() <= 1);
    if (const auto stand = over ? std::nullopt : find_stand(world_, routes_, goal)) {
        adopt(goal, *stand);
    } else {
        drop_plan();
    }
}

Order Planner::next() {
    clock_ += std::exchange(last_tick_, world_.tick) != world_.tick ? 1 : 0;
    const int frozen_until = world_.entities.get<Player>(world_.players.front()).frozen_until;
    if (world_.tick < frozen_until) {
        return {};
    }
    if (plan_) {
        const int next = plan_->route.empty() ? plan_->stand.node : plan_->route.front().link.to;
        if (frozen_until != teleported_ ||
            length(routes_.grid().place(next) - feet().xy()) > astray) {
            find_way_again(*plan_);
        }
    }
    teleported_ = frozen_until;
    if (!plan_ && clock_ >= rest_until_) {
        choose();
    }
    if (!plan_) {
        return {clock_ - idle_since_ > longest_idle ? Verb::give_up : Verb::wait};
    }
    idle_since_ = clock_;
    const auto order = follow(*plan_);
    if (!order) {
        drop_plan();
        rest_until_ = clock_ + 1;
    }
    return order.value_or(Order{});
}

} // namespace harness
