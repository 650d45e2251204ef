#include "game/pursuit.hpp"

#include "game/lines.hpp"
#include "game/motion.hpp"
#include "game/senses.hpp"

namespace doom {
namespace {

constexpr double float_strides = 1.5; // of height that a flier gains or loses in one step
constexpr double float_above = 16;    // it likes to be this much higher than its target

constexpr int widest_weave = 25; // degrees to either side of the straight way

/// The steps for which it keeps to a heading. They are doubled on a detour, or far from the player.
constexpr int shortest_leg = 3;
constexpr int longest_leg = 10;

/// In steps. One that is boxed in, as they are in a closet, waits before it tries again.
constexpr int longest_wait = 12;

/// Farther than this from the player, it is less thorough, which keeps a crowded level quick.
constexpr double out_of_mind = 1200;
constexpr double longest_doubled_stride = 12;

constexpr double paddling_share = 0.5; // of its stride, for one that is no flier, in zero-G

class Pursuer {
public:
    Pursuer(World& world, Entity self)
        : world_(world),
          self_(self),
          kind_(world.kind_of(self)),
          mind_(world.entities.get<Mind>(self)),
          transform_(world.entities.get<Transform>(self)),
          gravity_(world.entities.get<PhysicsMode>(self).gravity),
          floats_(gravity_ == Gravity::zero_g),
          stride_(kind_.stride * (floats_ && !kind_.flies ? paddling_share : 1)) {}

    void step() {
        if (!floats_ && !world_.entities.get<Motion>(self_).grounded) {
            return;
        }
        if (mind_.steps_on_heading < 0) {
            ++mind_.steps_on_heading;
            return;
        }
        const bool far = length(offset_between(world_, self_, world_.player)) > out_of_mind;
        if (mind_.steps_on_heading > 1 && keep_on(far)) {
            --mind_.steps_on_heading;
            return;
        }
        if (far && mind_.steps_on_heading > 1) {
            mind_.steps_on_heading = -longest_wait / 2;
            return;
        }
        const double direct = angle_of(offset_between(world_, self_, mind_.target));
        const double weave = world_.chance.between(-widest_weave, widest_weave);
        const double side = turn_between(direct, mind_.heading) + 2 * weave > 0 ? 1 : -1;
        const double wide = world_.chance.happens(0.5) ? side : -side;
        for (const double detour : {weave, 45 * side, 90 * side, -70 * side, 150 * wide}) {
            if (try_step(direct + detour, stride_)) {
                mind_.heading = normal_angle(direct + detour);
                mind_.steps_on_heading = world_.chance.between(shortest_leg, longest_leg) *
                                         (detour == weave && !far ? 1 : 2);
                return;
            }
        }
        mind_.steps_on_heading =
            -world_.chance.between(longest_wait / 2, longest_wait) * (far ? 2 : 1);
    }

private:
    /// Far from the player, where nobody could tell, it takes every second step at twice the
    /// length.
    bool keep_on(bool far) {
        if (!far || stride_ > longest_doubled_stride) {
            return try_step(mind_.heading, stride_);
        }
        return mind_.steps_on_heading % 2 == 1 || try_step(mind_.heading, 2 * stride_);
    }

    bool try_step(double heading, double distance) {
        const Vec2 stride = direction(heading) * distance;
        const double target_z = world_.shape_of(mind_.target).position.z + float_above;
        const Move move = try_stride(stride, floats_ ? target_z : transform_.position.z);
        if (move.wall >= 0 && (tries_door(move.wall) || floats_toward(move.wall))) {
            return true;
        }
        if (dot(move.end.position.xy() - transform_.position.xy(), direction(heading)) <
                distance / 3 ||
            (!floats_ && !has_footing(move))) {
            return false;
        }
        transform_.angle = normal_angle(heading);
        commit_move(world_, self_, move);
        return true;
    }

    [[nodiscard]] Move try_stride(Vec2 stride, double toward_z) const {
        const double rise = std::clamp(toward_z - transform_.position.z, -float_strides * stride_,
                                       float_strides * stride_);
        return try_move(world_, self_, Vec3{stride, rise} * ticks_a_second);
    }

    bool tries_door(int wall) {
        const int side = world_.map.lines[wall].side_of(transform_.position.xy());
        return trigger_line(world_, wall, side, self_, Touch::use);
    }

    /// A flier that is stopped by a ledge or a lintel rises or sinks to the gap.
    bool floats_toward(int wall) {
        const Line& line = world_.map.lines[wall];
        const Opening gap = world_.map.opening(line);
        if (!floats_ || gap.height() < kind_.height || line.has(Line::impassable) ||
            line.has(Line::blocks_monsters)) {
            return false;
        }
        const double z = transform_.position.z;
        const Move move = try_stride({}, std::clamp(z, gap.bottom, gap.top - kind_.height));
        commit_move(world_, self_, move);
        return std::abs(move.end.position.z - z) >= 1;
    }

    /// It will not lean out over a drop, but one that was put on an edge may walk away from it.
    [[nodiscard]] bool has_footing(const Move& move) const {
        if (gravity_ == Gravity::inverted) {
            return true; // Ceilings are all ledges, and it would never get anywhere.
        }
        const double step = world_.rules.tuning.movement.step_height;
        const auto overhang = [](const Gap& gap) { return gap.floor - gap.lowest_floor; };
        return move.end.grounded &&
               (overhang(move.gap) <= step ||
                (overhang(try_move(world_, self_, {}).gap) > step &&
                 world_.map.sectors[move.end.sector].floor >= transform_.position.z - step));
    }

    World& world_;
    Entity self_;
    const Kind& kind_;
    Mind& mind_;
    Transform& transform_;
    Gravity gravity_;
    bool floats_;
    double stride_;
};

} // namespace

void pursue(World& world, Entity monster) {
    Pursuer{world, monster}.step();
}

} // namespace doom
