#include "harness/clearance.hpp"

namespace harness {

using namespace doom;
using Trigger = LineSpecial::Trigger;

const LineSpecial* special_of(const World& world, int line) {
    const int number = world.map.lines[line].special;
    return number != 0 ? world.rules.specials.line(number) : nullptr;
}

bool is_unlocked(const World& world, const LineSpecial& special) {
    return special.players &&
           (!special.lock ||
            unlocks(world.entities.get<Player>(world.players.front()).keys, *special.lock));
}

std::optional<Vec2> handle_of(const World& world, int line, Vec2 from) {
    const Line& wanted = world.map.lines[line];
    const Vec2 inset = unit(wanted.b - wanted.a) * std::min(wanted.length / 3, 12.0);
    const double range = world.rules.tuning.use_range - 4;
    for (const Vec2 point :
         {nearest_on(wanted.a + inset, wanted.b - inset, from), (wanted.a + wanted.b) * 0.5}) {
        bool reached = false;
        const auto reach_past = [&](const Crossing& crossing) {
            const LineSpecial* special = special_of(world, crossing.line);
            const bool takes_it =
                special != nullptr && special->trigger <= Trigger::use_switch && crossing.side == 0;
            reached = takes_it && crossing.line == line;
            return !takes_it && world.map.opening(world.map.lines[crossing.line]).height() > 0;
        };
        if (length(point - from) < range) {
            world.map.grid.cast(nudged(from), unit(point - from), range, reach_past);
        }
        if (reached) {
            return point;
        }
    }
    return std::nullopt;
}

Opening Clearance::span_of(int sector) const {
    Opening span{world_.map.sectors[sector].floor, world_.map.sectors[sector].ceiling};
    const auto found = world_.movers.lower_bound({sector, Plane::floor});
    const Mover* mover =
        found != world_.movers.end() && found->first.first == sector ? &found->second : nullptr;
    if (when_ == When::now || mover == nullptr || mover->stopped) {
        return span;
    }
    const PlaneMove& move = mover->action->move;
    const double out =
        (mover->leg == Mover::Leg::out || move.for_ever ? mover->goal : mover->home).z;
    const double back = move.back_to ? mover->home.z : out;
    if (move.plane == Plane::floor) {
        span.bottom = std::min({span.bottom, out, back});
    } else {
        span.top = std::max({span.top, out, back});
    }
    return span;
}

Opening Clearance::room_in(const NavGrid::Gate& gate, int opened) const {
    const double height = world_.rules.things.player().height;
    Opening room{-infinity, infinity};
    for (const int sector : gate.sectors) {
        Opening span = span_of(sector);
        if (sector == opened) {
            span.top =
                find_height(world_.map, sector, Plane::ceiling, PlaneMove::Goal::lowest_ceiling).z;
        }
        room = {std::max(room.bottom, span.bottom), std::min(room.top, span.top - height)};
    }
    for (const std::uint64_t handle : gate.props) {
        const Entity prop = Entity::from_handle(handle);
        if (!world_.entities.alive(prop)) {
            continue;
        }
        const ThingInfo& kind = world_.info_of(prop);
        const Opening span = span_of(world_.entities.get<Transform>(prop).sector);
        if (kind.hangs()) {
            room.top = std::min(room.top, span.top - kind.height - height);
        } else if (kind.role != Role::barrel || span.bottom + kind.height <= room.top) {
            // A barrel that leaves no room can be shot out of the way.
            room.bottom = std::max(room.bottom, span.bottom + kind.height);
        }
    }
    return room;
}

bool Clearance::opens(int line, int door) const {
    const LineSpecial* special = special_of(world_, line);
    return special != nullptr && special->trigger == Trigger::manual &&
           world_.map.lines[line].sides[1].sector == door && is_unlocked(world_, *special);
}

int Clearance::door_in(const NavGrid::Gate& gate) const {
    for (const int sector : gate.sectors) {
        if (std::ranges::any_of(world_.map.sectors[sector].lines,
                                [&](int line) { return opens(line, sector); }) &&
            room_in(gate, sector).height() >= 0) {
            return sector;
        }
    }
    return no_sector;
}

std::optional<Vec2> Clearance::handle_of_door(int door, Vec2 from) const {
    for (const int line : world_.map.sectors[door].lines) {
        if (const auto handle = opens(line, door) ? handle_of(world_, line, from) : std::nullopt) {
            return handle;
        }
    }
    return std::nullopt;
}

} // namespace harness
