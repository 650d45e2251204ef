#include "game/monsters.hpp"

#include "game/combat.hpp"
#include "game/lines.hpp"
#include "game/motion.hpp"
#include "physics/trace.hpp"

#include <deque>

namespace doom {
namespace {

constexpr double bullet_range = 2048;
constexpr double eye_share = 0.7;    // of its height: where it sees and shoots from
constexpr double sensed_behind = 96; // it notices a player this close, whichever way it faces
constexpr double growl_chance = 0.012;

/// Each step, a monster with a clear shot takes it by a chance that falls with distance.
constexpr double eagerness_near = 0.25;
constexpr double eagerness_far = 0.03;
constexpr double eagerness_range = 500;

class Monster {
public:
    Monster(World& world, Entity self)
        : world_(world),
          self_(self),
          kind_(world.kind_of(self)),
          mind_(world.entities.get<Mind>(self)),
          transform_(world.entities.get<Transform>(self)) {}

    void watch() {
        if (!world_.is_alive(world_.player)) {
            return;
        }
        const Vec2 toward = offset_to(world_.player);
        const bool heard = world_.alarmed[transform_.sector];
        const bool attentive =
            heard || dot(toward, direction(transform_.angle)) > 0 || length(toward) < sensed_behind;
        if ((heard && !mind_.ambush) || (attentive && sight_of(world_.player))) {
            mind_.target = world_.player;
            mind_.next_attack = world_.tick + world_.rules.tuning.reaction_ticks;
            set_state(world_, self_, State::chase);
            voice(world_, self_, State::chase);
        }
    }

    void chase() {
        if (!world_.is_alive(mind_.target)) {
            mind_.target = {};
            set_state(world_, self_, State::idle);
        } else if ((kind_.melee && in_reach()) || wants_to_shoot()) {
            face_target();
            set_state(world_, self_, State::attack);
            voice(world_, self_, State::attack);
        } else {
            walk();
            if (world_.chance.happens(growl_chance)) {
                voice(world_, self_, State::idle);
            }
        }
    }

    void attack() {
        if (!world_.is_alive(mind_.target)) {
            return;
        }
        face_target();
        if (kind_.melee && in_reach()) {
            world_.sound(kind_.melee->sound, self_);
            hurt(world_, mind_.target, {world_.chance.roll(kind_.melee->damage), self_, eye()});
        } else if (kind_.ranged) {
            shoot(*kind_.ranged);
        }
        const int rest = world_.rules.tuning.reaction_ticks;
        mind_.next_attack = world_.tick + world_.chance.between(rest, 3 * rest);
    }

private:
    [[nodiscard]] Vec3 eye() const {
        return transform_.position + Vec3{0, 0, kind_.height * eye_share};
    }

    [[nodiscard]] Vec2 offset_to(Entity other) const {
        return world_.entities.get<Transform>(other).position.xy() - transform_.position.xy();
    }

    [[nodiscard]] std::optional<Opening> sight_of(Entity other) const {
        return visible_part(world_.map, eye(), world_.shape_of(other));
    }

    void face_target() { transform_.angle = normal_angle(angle_of(offset_to(mind_.target))); }

    [[nodiscard]] bool in_reach() const {
        const Obstacle target = world_.shape_of(mind_.target);
        const double range = world_.rules.tuning.melee_range;
        const double above = target.position.z - (transform_.position.z + kind_.height);
        const double below = transform_.position.z - (target.position.z + target.height);
        return length(offset_to(mind_.target)) - target.radius - kind_.radius < range &&
               std::max(above, below) < range / 2 && sight_of(mind_.target);
    }

    bool wants_to_shoot() {
        if (!kind_.ranged || world_.tick < mind_.next_attack) {
            return false;
        }
        const double distance = length(offset_to(mind_.target));
        const double eagerness =
            std::lerp(eagerness_near, eagerness_far, std::min(distance / eagerness_range, 1.0));
        return distance < bullet_range && world_.chance.happens(eagerness) &&
               sight_of(mind_.target);
    }

    void shoot(const Attack& attack) {
        Vec3 mark = world_.center_of(mind_.target);
        if (const auto seen = sight_of(mind_.target)) {
            mark.z = (seen->bottom + seen->top) / 2;
        }
        const Vec3 aim = unit(mark - eye());
        world_.sound(attack.sound, self_);
        if (attack.missile != nullptr) {
            launch_missile(world_, *attack.missile, self_, eye(), aim);
        }
        const Vec3 sideways{direction(transform_.angle).right(), 0};
        for (int i = 0; i < attack.bullets; ++i) {
            const Vec2 error = direction(attack.spread * world_.chance.stray());
            const Shot shot =
                trace_shot(world_, self_, eye(), aim * error.x + sideways * error.y, bullet_range);
            if (shot.result != Shot::Result::wall && shot.result != Shot::Result::body) {
                continue;
            }
            if (shot.body != world_.player) { // which would be a blot on the lens
                show_effect(world_, shot.body && is_flesh(world_, shot.body) ? "blood" : "puff",
                            shot.point);
            }
            hurt(world_, shot.body, {world_.chance.roll(attack.damage), self_, eye()});
        }
    }

    /// It heads roughly for its target, and feels its way around whatever is in between.
    void walk() {
        if (!world_.entities.get<Motion>(self_).grounded) {
            return;
        }
        if (--mind_.steps_on_heading > 0 && try_step(mind_.heading)) {
            return;
        }
        const double direct = angle_of(offset_to(mind_.target));
        const double weave = world_.chance.between(-25, 25);
        const double side = turn_between(direct, mind_.heading) + 2 * weave > 0 ? 1 : -1;
        for (const double detour : {weave, 45 * side, 90 * side, -45 * side, -90 * side, 135 * side,
                                    -135 * side, 180.0}) {
            if (try_step(direct + detour)) {
                mind_.heading = normal_angle(direct + detour);
                mind_.steps_on_heading = world_.chance.between(3, 10) * (detour == weave ? 1 : 2);
                return;
            }
        }
    }

    bool try_step(double heading) {
        const Move move =
            try_move(world_, self_, {direction(heading) * (kind_.stride * ticks_a_second), 0});
        if (move.wall >= 0 && trigger_line(world_, move.wall, self_, Touch::use)) {
            return true; // It waits for the door.
        }
        const double progress = length(move.end.position.xy() - transform_.position.xy());
        const double step = world_.rules.tuning.movement.step_height;
        const auto overhang = [](const Gap& gap) { return gap.floor - gap.lowest_floor; };
        if (progress < kind_.stride / 2 || !move.end.grounded) {
            return false;
        }
        // It will not lean out over a drop, but one that was put on an edge may walk away from it.
        if (overhang(move.gap) > step &&
            (overhang(try_move(world_, self_, {}).gap) <= step ||
             world_.map.sectors[move.end.sector].floor < transform_.position.z - step)) {
            return false;
        }
        transform_.angle = normal_angle(heading);
        commit_move(world_, self_, move);
        return true;
    }

    World& world_;
    Entity self_;
    const Kind& kind_;
    Mind& mind_;
    Transform& transform_;
};

} // namespace

void think(World& world, const NewStep& step) {
    // Another monster's shot may have changed its state earlier in this tick.
    if (world.entities.get<Actor>(step.entity).state != step.state) {
        return;
    }
    Monster monster{world, step.entity};
    if (step.state == State::idle) {
        monster.watch();
    } else if (step.state == State::chase) {
        monster.chase();
    } else if (step.state == State::attack && step.cue) {
        monster.attack();
    }
}

void raise_alarm(World& world) {
    const Map& map = world.map;
    constexpr int unreached = 2;
    std::vector<int> blocks_passed(map.sectors.size(), unreached);
    std::deque<int> open{world.entities.get<Transform>(world.player).sector};
    blocks_passed[open.front()] = 0;
    for (; !open.empty(); open.pop_front()) {
        const int sector = open.front();
        world.alarmed[sector] = true;
        for (const int index : map.sectors[sector].lines) {
            const Line& line = map.lines[index];
            const int passed = blocks_passed[sector] + (line.has(Line::blocks_sound) ? 1 : 0);
            if (map.opening(line).height() > 0 &&
                passed < blocks_passed[line.across_from(sector)]) {
                blocks_passed[line.across_from(sector)] = passed;
                open.push_back(line.across_from(sector));
            }
        }
    }
}

} // namespace doom
