#include "harness/explorer.hpp"

#include "harness/planner.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/hitscan.hpp"
#include "systems/motion.hpp"
#include "systems/specials/line_triggers.hpp"
#include "world/viewpoint.hpp"

namespace harness {
namespace {

using namespace doom;
using Verb = Order::Verb;

constexpr int most_ticks = 60 * 60 * ticks_a_second;
constexpr int ticks_between_volleys = 8;
constexpr double bullet_range = 2048;
constexpr double guard_range = 512;
constexpr double rounding = 0.01;

class Explorer {
public:
    Explorer(Level& level, const Quest& quest)
        : level_(level), world_(level.world()), planner_(world_, quest, rounding) {}

    void run() {
        while (world_.exit == Exit::none && world_.is_alive(world_.players.front()) &&
               world_.tick < most_ticks && act()) {
            if (world_.tick % ticks_between_volleys == 0) {
                shoot_monsters();
            }
            // Set every tick, since an invulnerability pickup would make the power time out.
            world_.entities.get<Player>(world_.players.front())
                .powers[static_cast<std::size_t>(Power::invulnerability)] = whole_level;
            world_.entities.get<Motion>(world_.players.front()).velocity = {};
            RulesRunner no_rules{{}};
            level_.tick(std::array{Command{}}, no_rules);
        }
    }

private:
    /// Acts for one tick. Returns false when there is nothing left to try.
    bool act() {
        stride_ = world_.rules.tuning.movement.run.speed * tick_seconds;
        climb_ = world_.rules.tuning.movement.jet_climb * tick_seconds;
        Order order = planner_.next();
        while (order.verb == Verb::go && go(order) && world_.exit == Exit::none) {
            order = planner_.next();
        }
        if (order.verb == Verb::use) {
            self().angle = angle_of(order.point.xy() - self().position.xy());
            use_line_ahead(world_, world_.players.front());
            planner_.acted();
        } else if (order.verb == Verb::shoot) {
            shoot(order.point);
            planner_.acted();
        }
        return order.verb != Verb::give_up;
    }

    /// Moves toward the order's point. Returns true on arriving with movement left in this tick.
    bool go(const Order& order) {
        const double z = self().position.z;
        const double wanted = std::clamp(z, order.heights.bottom, order.heights.top);
        const double rise = std::clamp(wanted - z, -climb_, climb_);
        climb_ -= std::abs(rise);
        if (rise != 0) {
            commit_move(world_, world_.players.front(), try_step({0, 0, rise}));
        }
        const Vec2 way = order.point.xy() - self().position.xy();
        const Vec2 step = unit(way) * std::min(length(way), stride_);
        const Move move = try_step({step, 0});
        const bool clear = length(move.end.position.xy() - self().position.xy() - step) < rounding;
        if (clear || std::abs(wanted - self().position.z) < rounding) {
            commit_move(world_, world_.players.front(), move);
        }
        if (!clear) {
            shoot_what_touches();
        }
        stride_ -= length(step);
        return clear && stride_ > rounding && length(step) > rounding;
    }

    Move try_step(Vec3 step) {
        world_.entities.get<Motion>(world_.players.front()).grounded = false;
        return try_move(world_, world_.players.front(), step * ticks_a_second);
    }

    void shoot(Vec3 target) {
        const Vec3 eye = eye_of(world_, world_.players.front());
        const HitscanResult shot =
            hitscan(world_, world_.players.front(), eye, unit(target - eye), bullet_range);
        shoot_lines(world_, world_.players.front(), eye, shot.point);
        if (shot.body) {
            hurt(world_, shot.body,
                 {world_.entities.get<Stats>(shot.body).hp, world_.players.front()});
        }
    }

    void shoot_what_touches() {
        const Obstacle body = world_.shape_of(world_.players.front());
        const double margin = NavGrid::spacing;
        for (const Entity other :
             bodies_in(world_, {body.position - Vec3{0, 0, margin}, body.radius + margin,
                                body.height + 2 * margin})) {
            if (other != world_.players.front() && world_.is_alive(other)) {
                shoot(world_.center_of(other));
            }
        }
    }

    /// Kills nearby alerted monsters, which would otherwise block lifts and doors.
    void shoot_monsters() {
        std::vector<Entity> hunters;
        world_.bodies.near(Box::around(self().position.xy(), guard_range), [&](Entity other) {
            const MonsterAI* ai =
                world_.is_alive(other) ? world_.entities.find<MonsterAI>(other) : nullptr;
            if (ai != nullptr && ai->target) {
                hunters.push_back(other);
            }
        });
        for (const Entity hunter : hunters) {
            shoot(world_.center_of(hunter));
        }
    }

    Transform& self() { return world_.entities.get<Transform>(world_.players.front()); }

    Level& level_;
    World& world_;
    Planner planner_;
    double stride_ = 0; ///< how much farther it may go in this tick
    double climb_ = 0;
};

} // namespace

Exit explore(Level& level, const Quest& quest) {
    Explorer{level, quest}.run();
    return level.world().exit;
}

} // namespace harness
