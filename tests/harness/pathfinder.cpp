#include "harness/pathfinder.hpp"

#include "systems/specials/teleports.hpp"

namespace harness {
namespace {

using namespace doom;

// Path cost penalties, in the units of a link's cost.
constexpr int door_toll = 4;
constexpr int burn_toll = 6;
constexpr int teleport_toll = 20;
constexpr double climb_toll = 0.4; // for each unit of height

} // namespace

const Pathfinder::GateStatus& Pathfinder::check_gate(int gate) {
    if (gate >= std::ssize(gate_statuses_)) {
        gate_statuses_.resize(gate + 1);
    }
    GateStatus& verdict = gate_statuses_[gate];
    if (verdict.known) {
        return verdict;
    }
    const Clearance outlook{world_, Clearance::When::soon};
    const NavGrid::Gate& parts = grid_.gate(gate);
    verdict = {true, outlook.room_in(parts)};
    const bool shut = verdict.room.height() < 0;
    if (shut) {
        verdict.door = outlook.door_in(parts);
        verdict.room = outlook.room_in(parts, verdict.door);
        verdict.toll = door_toll;
    }
    for (const int sector : parts.sectors) {
        barriers_[sector] = barriers_[sector] || shut;
        const SectorSpecial* special =
            world_.rules.specials.sector(world_.map.sectors[sector].special);
        verdict.toll = special != nullptr && special->damage > 0 ? burn_toll : verdict.toll;
    }
    return verdict;
}

void Pathfinder::arrive(int node, int cost, const Step& step) {
    if (node >= std::ssize(visits_)) {
        visits_.resize(grid_.nodes());
    }
    if (cost < visits_[node].cost) {
        visits_[node] = {cost, step};
        queue_.resize(std::max<std::size_t>(queue_.size(), cost + 1));
        queue_[cost].push_back(node);
    }
}

/// The node at which a step really ends: a teleport's destination, Lattice::nowhere for an exit, or
/// else the link's end. Also records the step for `step_over`.
int Pathfinder::landing_of(const Step& step) {
    for (const Crossing& crossing : grid_.crossings(step.link)) {
        const LineSpecial* special = special_of(world_, crossing.line);
        if (special == nullptr || special->trigger != LineSpecial::Trigger::walk ||
            !special->players) {
            continue;
        }
        if (steps_over_[crossing.line].from == NavGrid::nowhere) {
            steps_over_[crossing.line] = step;
        }
        if (special->action->is_exit()) {
            return NavGrid::nowhere;
        }
        if (special->action->verb != LineAction::Verb::teleport || crossing.side != 0) {
            continue;
        }
        const int tag = world_.map.lines[crossing.line].tag;
        const auto [entry, is_new] = teleport_nodes_.try_emplace(tag, NavGrid::nowhere);
        if (const Thing* spot = is_new ? teleport_spot(world_, tag) : nullptr) {
            entry->second = grid_.add_start(spot->position);
        }
        if (entry->second != NavGrid::nowhere) {
            return entry->second;
        }
    }
    return step.link.to;
}

void Pathfinder::spread_from(int node) {
    const Visit here = visits_[node];
    const GateStatus behind = here.last.from != NavGrid::nowhere && here.last.link.to == node
                                  ? check_gate(here.last.link.gate)
                                  : GateStatus{.room = {infinity, infinity}};
    for (const NavGrid::SlowLink& link : grid_.links_from(node)) {
        if (link.crossings == 0 && link.to < std::ssize(visits_) &&
            visits_[link.to].cost <= here.cost + link.cost) {
            continue;
        }
        const GateStatus& ahead = check_gate(link.gate);
        if (ahead.room.height() < 0 || (ahead.door != no_sector && ahead.door != behind.door &&
                                        !Clearance{world_, Clearance::When::now}.handle_of_door(
                                            ahead.door, grid_.place(node)))) {
            continue;
        }
        const Step step{node, link};
        const int landing = link.crossings != 0 ? landing_of(step) : link.to;
        const double climb = ahead.room.bottom - behind.room.bottom;
        const bool flown = climb > world_.rules.tuning.movement.step_height;
        if (landing != NavGrid::nowhere) {
            arrive(landing,
                   here.cost + link.cost + ahead.toll + (landing != link.to ? teleport_toll : 0) +
                       (flown ? static_cast<int>(climb * climb_toll) : 0),
                   step);
        }
    }
}

void Pathfinder::survey() {
    visits_.clear();
    gate_statuses_.clear();
    reached_.clear();
    steps_over_.assign(world_.map.lines.size(), {});
    barriers_.assign(world_.map.sectors.size(), false);

    arrive(grid_.add_start(world_.shape_of(world_.players.front()).position.xy()), 0, {});
    for (int cost = 0; cost < std::ssize(queue_); ++cost) {
        while (!queue_[cost].empty()) {
            const int node = queue_[cost].back();
            queue_[cost].pop_back();
            if (visits_[node].cost == cost) {
                spread_from(node);
                if (visits_[node].last.from != NavGrid::nowhere &&
                    visits_[node].last.link.to == node) {
                    reached_.push_back(node);
                }
            }
        }
    }
    visits_.resize(grid_.nodes());
}

Opening Pathfinder::room_at(int node) const {
    return gate_statuses_[visits_[node].last.link.gate].room;
}

const Pathfinder::Step* Pathfinder::step_over(int line) const {
    return steps_over_[line].from != NavGrid::nowhere ? &steps_over_[line] : nullptr;
}

std::deque<Pathfinder::Step> Pathfinder::route_to(int node) const {
    std::deque<Step> route;
    for (; visits_[node].last.from != NavGrid::nowhere; node = visits_[node].last.from) {
        route.push_front(visits_[node].last);
    }
    return route;
}

} // namespace harness
