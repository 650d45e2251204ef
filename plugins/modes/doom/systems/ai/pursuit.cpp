#include "systems/ai/pursuit.hpp"

#include "systems/ai/friends.hpp"
#include "systems/ai/senses.hpp"
#include "systems/motion.hpp"
#include "systems/specials/forces.hpp"
#include "systems/specials/line_triggers.hpp"

#include <bitset>

namespace doom {
namespace {

constexpr double float_strides = 1.5; // a flier's greatest climb or descent in a step, in strides
constexpr double least_climb = 2;
constexpr double float_above = 16;     // a flier aims to be this far above its target
constexpr double paddling_share = 0.5; // of its stride, for a walking monster adrift in zero-G

constexpr double slowest_wading = 0.5; // of its stride, for a monster in mud

constexpr int longest_leg = 15;            // the most steps on one heading
constexpr double lined_up = 10;            // an offset along an axis up to this counts as none
constexpr double swap_axes_chance = 0.215; // of trying north or south before a longer east or west

/// A point of the compass, counted anticlockwise from east.
using Point = int;
constexpr Point compass_points = 8;
constexpr Point no_point = -1;
constexpr double degrees_a_point = 360.0 / compass_points;

/// The compass point toward an offset, ignoring an axis on which the monster is already lined up.
Point point_along(Vec2 offset) {
    const auto sign = [](double part) {
        return (part > lined_up ? 1 : 0) - (part < -lined_up ? 1 : 0);
    };
    constexpr std::array<std::array<Point, 3>, 3> by_signs{
        {{5, 6, 7}, {4, no_point, 0}, {3, 2, 1}}};
    return by_signs[sign(offset.y) + 1][sign(offset.x) + 1];
}

double stride_of(const World& world, Entity monster, const Actor& actor, bool is_adrift) {
    const ThingInfo& info = *actor.info;
    const double stride =
        info.fast_stride > 0 && world.haste() > 1 ? info.fast_stride : info.stride;
    if (!is_adrift) {
        return stride * std::max(footing_of(world, monster).pace(), slowest_wading);
    }
    return info.swim_stride > 0
               ? info.swim_stride
               : stride * ((actor.flags & flag::no_gravity) != 0 ? 1 : paddling_share);
}

class Pursuer {
public:
    Pursuer(World& world, Entity self)
        : world_(world),
          self_(self),
          actor_(world.entities.get<Actor>(self)),
          info_(*actor_.info),
          ai_(world.entities.get<MonsterAI>(self)),
          transform_(world.entities.get<Transform>(self)),
          gravity_(world.entities.get<PhysicsMode>(self).gravity),
          floats_(gravity_ == Gravity::zero_g),
          stride_(stride_of(world, self, actor_, floats_)),
          surroundings_(world, self, std::abs(stride_)) {}

    void step() {
        if (!floats_ && !world_.entities.get<Motion>(self_).grounded) {
            return;
        }
        if (ai_.steps_on_heading > 0 && !crowds_a_player() && try_step(current_point())) {
            --ai_.steps_on_heading;
        } else {
            const bool has_way = find_new_way();
            ai_.steps_on_heading = has_way ? world_.rng.between(0, longest_leg) : -1;
        }
    }

private:
    /// A thing that only ignores gravity keeps to its height.
    [[nodiscard]] bool climbs() const {
        return floats_ && (actor_.flags & (flag::no_gravity | flag::floats)) != flag::no_gravity;
    }

    [[nodiscard]] bool crowds_a_player() const {
        return ai_.is_friend && world_.is_player(ai_.target) &&
               length(offset_between(world_, self_, ai_.target)) < friend_distance;
    }

    [[nodiscard]] Point current_point() const {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): the angle is not below 0
        return static_cast<Point>(normal_angle(ai_.heading) / degrees_a_point + 0.5) %
               compass_points;
    }

    /// Picks a new direction and steps in it. The order is: toward the target, straight on, any
    /// other way, and back as a last resort. So a monster that was turned aside keeps going, and a
    /// crowd wanders all over its monster closet.
    bool find_new_way() {
        const Point ahead = ai_.steps_on_heading >= 0 ? current_point() : no_point;
        const Point behind =
            ahead != no_point ? (ahead + compass_points / 2) % compass_points : no_point;
        const auto goes = [&](Point point) { return point != behind && try_step(point); };

        const Vec2 offset =
            offset_between(world_, self_, ai_.target) * (crowds_a_player() ? -1 : 1);
        const Point direct = point_along(offset);
        std::array sideways{point_along({offset.x, 0}), point_along({0, offset.y})};
        if (std::abs(offset.y) > std::abs(offset.x) || world_.rng.happens(swap_axes_chance)) {
            std::swap(sideways[0], sideways[1]);
        }
        if (goes(direct) || goes(sideways[0]) || goes(sideways[1]) || goes(ahead)) {
            return true;
        }
        const bool clockwise = world_.rng.happens(0.5);
        for (Point point = 0; point < compass_points; ++point) {
            if (goes(clockwise ? compass_points - 1 - point : point)) {
                return true;
            }
        }
        return try_step(behind);
    }

    /// A monster takes a whole step or none, and does not slide along what is in its way.
    bool try_step(Point point) {
        if (point == no_point || tried_[point]) {
            return false;
        }
        tried_.set(point);
        const double heading = point * degrees_a_point;
        static const auto ways = [] {
            std::array<Vec2, compass_points> all;
            for (Point each = 0; each < compass_points; ++each) {
                all.at(each) = direction(each * degrees_a_point);
            }
            return all;
        }();
        const Vec2 stride = ways.at(point) * stride_;
        if (surroundings_.is_jammed(stride)) {
            return false;
        }
        const Move move =
            try_stride(stride, climbs() ? world_.shape_of(ai_.target).position.z + float_above
                                        : transform_.position.z);
        if (move.blocked) {
            return move.wall >= 0 && (tries_door(move.wall) || floats_toward(move.wall));
        }
        if ((actor_.flags & flag::noclip) == 0 &&
            (move.gap.drawn.height() < info_.height ||
             (!floats_ && (actor_.flags & flag::dropoff) == 0 && !passes_dropoff_check(move)))) {
            return false;
        }
        transform_.angle = ai_.heading = heading;
        commit_move(world_, self_, move);
        return true;
    }

    [[nodiscard]] Move try_stride(Vec2 stride, double toward_z) const {
        const double most = std::max(float_strides * stride_, least_climb);
        const double rise = std::clamp(toward_z - transform_.position.z, -most, most);
        return surroundings_.try_move(Vec3{stride, rise} * ticks_a_second, WhenBlocked::gives_up);
    }

    /// A monster can use a line from either side, so this always passes the front.
    bool tries_door(int wall) { return trigger_line(world_, wall, 0, self_, Touch::use); }

    /// A flier that is blocked by a ledge or a lintel rises or sinks toward the opening.
    bool floats_toward(int wall) {
        const Line& line = world_.map.lines[wall];
        const Opening gap = world_.map.opening(line);
        if (!climbs() || world_.map.drawn_opening(line).height() < info_.height ||
            hull_of(world_, self_).is_barred_by(line)) {
            return false;
        }
        const double z = transform_.position.z;
        const Move move = try_stride({}, std::clamp(z, gap.bottom, gap.top - info_.height));
        commit_move(world_, self_, move);
        return std::abs(move.end.position.z - z) >= 1;
    }

    /// The drop-off check: a monster will not step out over a ledge, but one that is already
    /// overhanging may walk away from the edge.
    [[nodiscard]] bool passes_dropoff_check(const Move& move) const {
        if (gravity_ == Gravity::inverted) {
            return true; // Ceilings are so uneven that the check would keep the monster still.
        }
        const double step = world_.rules.tuning.movement.step_height;
        const auto overhang = [](const Gap& gap) { return gap.floor - gap.lowest_floor; };
        return move.end.grounded &&
               (overhang(move.gap) <= step ||
                (overhang(surroundings_.try_move({}).gap) > step &&
                 world_.map.sectors[move.end.sector].floor >= transform_.position.z - step));
    }

    World& world_;
    Entity self_;
    const Actor& actor_;
    const ThingInfo& info_;
    MonsterAI& ai_;
    Transform& transform_;
    Gravity gravity_;
    bool floats_;
    double stride_;
    Surroundings surroundings_;
    std::bitset<compass_points> tried_;
};

} // namespace

void pursue(World& world, Entity monster) {
    Pursuer{world, monster}.step();
}

} // namespace doom
