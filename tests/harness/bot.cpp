#include "harness/bot.hpp"

#include "game/player.hpp"
#include "physics/trace.hpp"

#include <unordered_map>

namespace harness {
namespace {

using namespace doom;

constexpr double grid_step = 16;
constexpr double clearance = 21; // a little more than the player's radius
constexpr double player_height = 56;
constexpr double fighting_range = 400;
constexpr double detour_steps = 50;
constexpr int ticks_between_plans = 25;

const LineSpecial* special_of(const World& world, const Line& line) {
    return world.rules.specials.line(line.special);
}

bool can_open(const World& world, const LineSpecial* special) {
    return special != nullptr && special->trigger == LineSpecial::Trigger::push &&
           (!special->key ||
            world.entities.get<Player>(world.player).keys[static_cast<std::size_t>(*special->key)]);
}

/// Where a player who can fly and open doors may go.
class Survey {
public:
    explicit Survey(const World& world) : world_(world), doors_(world.map.sectors.size()) {
        for (const Line& line : world.map.lines) {
            if (line.two_sided() && can_open(world, special_of(world, line))) {
                doors_[line.sides[1].sector] = true;
            }
        }
    }

    [[nodiscard]] bool is_free(Vec2 point) const {
        bool free = true;
        world_.map.grid.near(Box::around(point, clearance), [&](const LineGrid::Segment& segment) {
            free = free && (is_passable(world_.map.lines[segment.line]) ||
                            length(point - nearest_on(segment.a, segment.b, point)) >= clearance);
        });
        world_.bodies.near(Box::around(point, clearance), [&](Entity other) {
            const Role role = world_.kind_of(other).role;
            const Obstacle shape = world_.shape_of(other);
            free = free && (role == Role::player || role == Role::monster ||
                            length(point - shape.position.xy()) >= shape.radius + clearance);
        });
        return free;
    }

private:
    [[nodiscard]] bool is_passable(const Line& line) const {
        return line.two_sided() && !line.has(Line::impassable) &&
               (world_.map.opening(line).height() >= player_height ||
                doors_[line.sides[0].sector] || doors_[line.sides[1].sector]);
    }

    const World& world_;
    std::vector<bool> doors_;
};

struct Goal {
    Vec2 stand;
    Vec2 face;
    double worth_steps; ///< it is not worth a longer walk than this
};

/// A breadth-first search from the player, which spreads only as far as each question needs.
class Flood {
public:
    explicit Flood(const World& world)
        : survey_(world), start_(cell_of(world.shape_of(world.player).position.xy())) {
        visits_[start_] = {start_, 0};
        open_.push_back(start_);
    }

    std::optional<std::deque<Vec2>> path_to(const Goal& goal) {
        const Cell end = cell_of(goal.stand);
        while (!visits_.contains(end) && !open_.empty() &&
               visits_[open_.front()].steps < goal.worth_steps) {
            spread();
        }
        const auto visit = visits_.find(end);
        if (visit == visits_.end() || visit->second.steps == blocked ||
            visit->second.steps > goal.worth_steps) {
            return std::nullopt;
        }
        std::deque<Vec2> path;
        for (Cell cell = end; cell != start_; cell = visits_[cell].from) {
            path.push_front(place_of(cell));
        }
        return path;
    }

private:
    using Cell = int;

    struct Visit {
        Cell from;
        int steps;
    };

    static constexpr int blocked = -1;
    static constexpr int side = 8192; // cells; twice what a map can span

    static Cell cell_of(Vec2 point) {
        const auto index = [](double x) { return static_cast<int>(std::lround(x / grid_step)); };
        return (index(point.y) + side / 2) * side + index(point.x) + side / 2;
    }

    static Vec2 place_of(Cell cell) {
        const int column = cell % side - side / 2;
        const int row = cell / side - side / 2;
        return {column * grid_step, row * grid_step};
    }

    void spread() {
        const Cell cell = open_.front();
        open_.pop_front();
        const int steps = visits_[cell].steps + 1;
        for (const Cell next : {cell + 1, cell - 1, cell + side, cell - side}) {
            const auto [visit, is_new] = visits_.try_emplace(next, Visit{cell, blocked});
            if (is_new && survey_.is_free(place_of(next))) {
                visit->second.steps = steps;
                open_.push_back(next);
            }
        }
    }

    Survey survey_;
    Cell start_;
    std::unordered_map<Cell, Visit> visits_;
    std::deque<Cell> open_;
};

/// The most wanted first.
std::vector<Goal> find_goals(const World& world) {
    const auto& stats = world.entities.get<Stats>(world.player);
    std::vector<Goal> supplies;
    std::vector<Goal> goals;
    for (const Line& line : world.map.lines) {
        if (const LineSpecial* special = special_of(world, line);
            special != nullptr && special->effect->is_exit()) {
            const Vec2 middle = (line.a + line.b) * 0.5;
            goals.push_back({middle + unit(line.b - line.a).right() * 50, middle, infinity});
        }
    }
    world.entities.each<Actor>([&](Entity entity, const Actor& actor) {
        const Gift& gift = actor.kind->gift;
        const Vec2 place = world.shape_of(entity).position.xy();
        const auto lacks = [&](Ammo ammo) {
            const auto index = static_cast<std::size_t>(ammo);
            return gift.ammo[index] > 0 && stats.ammo[index] < 40;
        };
        if (gift.key) {
            goals.push_back({place, place, infinity});
        } else if ((gift.health >= 10 && stats.hp < 75) ||
                   (gift.armor >= 100 && stats.armor < 50) || lacks(Ammo::bullets) ||
                   lacks(Ammo::shells)) {
            supplies.push_back({place, place, detour_steps});
        }
    });
    goals.insert(goals.begin(), supplies.begin(), supplies.end());
    return goals;
}

Entity nearest_enemy(const World& world) {
    const Vec3 eye = eye_of(world);
    Entity nearest;
    double least = fighting_range;
    world.entities.each<Mind>([&](Entity monster, const Mind&) {
        const Obstacle shape = world.shape_of(monster);
        const Vec3 toward = world.center_of(monster) - eye;
        const auto seen = visible_part(world.map, eye, shape);
        if (world.is_alive(monster) && length(toward) < least && seen && seen->height() > 8 &&
            std::abs(toward.z) < 0.7 * length(toward.xy())) {
            least = length(toward);
            nearest = monster;
        }
    });
    return nearest;
}

/// A stray pellet in a barrel near by would be the end of it.
bool faces_a_close_barrel(const World& world) {
    const auto& self = world.entities.get<Transform>(world.player);
    bool found = false;
    world.bodies.near(Box::around(self.position.xy(), 200), [&](Entity other) {
        const Vec2 toward = world.shape_of(other).position.xy() - self.position.xy();
        const Vec2 ahead = direction(self.angle);
        found = found || (world.kind_of(other).role == Role::barrel && dot(toward, ahead) > 0 &&
                          length(toward) < 260 && std::abs(cross(ahead, toward)) < 50);
    });
    return found;
}

double turn_toward(const World& world, Vec2 point) {
    const auto& self = world.entities.get<Transform>(world.player);
    return turn_between(self.angle, angle_of(point - self.position.xy()));
}

std::uint64_t either(double amount, double dead_zone, Action plus, Action minus) {
    if (std::abs(amount) <= dead_zone) {
        return 0;
    }
    return bit(amount > 0 ? plus : minus);
}

/// A press, every so many ticks.
std::uint64_t tap(const World& world, Action action) {
    return world.tick % 4 == 0 ? bit(action) : 0;
}

} // namespace

void Bot::plan(const World& world) {
    planned_at_ = world.tick;
    path_.clear();
    Flood flood{world};
    for (const Goal& goal : find_goals(world)) {
        if (auto path = flood.path_to(goal)) {
            path_ = std::move(*path);
            goal_ = goal.face;
            return;
        }
    }
}

std::uint64_t Bot::fight(const World& world, Entity enemy) {
    const Obstacle shape = world.shape_of(enemy);
    const double distance = length(shape.position - world.shape_of(world.player).position);
    planned_at_ = long_ago;
    return either(turn_toward(world, shape.position.xy()), 2, Action::turn_left,
                  Action::turn_right) |
           (assisted_aim(world).target == enemy && !faces_a_close_barrel(world) ? bit(Action::fire)
                                                                                : 0) |
           (distance < 140 ? bit(Action::back) : 0) |
           bit(world.tick / 25 % 2 == 0 ? Action::strafe_left : Action::strafe_right);
}

std::uint64_t Bot::travel(const World& world) {
    const auto& self = world.entities.get<Transform>(world.player);
    const Vec2 here = self.position.xy();
    if (world.tick - planned_at_ >= (path_.empty() ? 5 : ticks_between_plans)) {
        plan(world);
    }
    while (!path_.empty() && length(path_.front() - here) < 1.5 * grid_step) {
        path_.pop_front();
    }
    const Vec2 next = path_.empty() ? goal_ : path_.front();
    const Vec2 farther = path_.empty() ? goal_ : path_[std::min<std::size_t>(3, path_.size() - 1)];
    const double turn = turn_toward(world, farther);
    std::uint64_t held = either(turn, 4, Action::turn_left, Action::turn_right);
    if (std::abs(turn) < 50) {
        const Vec2 wish = unit(next - here);
        held |= either(dot(wish, direction(self.angle)), 0.3, Action::forward, Action::back) |
                either(dot(wish, direction(self.angle).right()), 0.5, Action::strafe_right,
                       Action::strafe_left);
    }

    // Over whatever is too high to step onto; and at whatever is shut.
    bool shut = path_.empty();
    double floor_ahead = -infinity;
    for (const Vec2 probe : {unit(next - here), direction(self.angle)}) {
        world.map.grid.cast(here, probe, 48, [&](const Crossing& crossing) {
            const Line& line = world.map.lines[crossing.line];
            const Opening opening = world.map.opening(line);
            shut = shut ||
                   (opening.height() < player_height && can_open(world, special_of(world, line)));
            floor_ahead = opening.height() >= player_height ? std::max(floor_ahead, opening.bottom)
                                                            : floor_ahead;
            return line.two_sided();
        });
    }
    const auto& motion = world.entities.get<Motion>(world.player);
    const double fuel = world.entities.get<Stats>(world.player).fuel;
    const bool climb = floor_ahead > self.position.z + 24 && fuel > (motion.grounded ? 70 : 0) &&
                       motion.velocity.z < 150;
    return held | (climb ? bit(Action::boost) : 0) | (shut ? tap(world, Action::use) : 0);
}

std::uint64_t Bot::decide(const Game& game) {
    const Level& level = game.level();
    const World& world = level.world();
    if (game.phase() == Game::Phase::dead) {
        planned_at_ = long_ago;
        return tap(world, Action::use);
    }
    const auto& ammo = world.entities.get<Stats>(world.player).ammo;
    const bool shotgun =
        level.arsenal().carries_slot(3) && ammo[static_cast<std::size_t>(Ammo::shells)] > 0;
    const auto slot = static_cast<Action>(static_cast<int>(Action::weapon1) + (shotgun ? 2 : 1));
    const Entity enemy = shotgun || ammo[static_cast<std::size_t>(Ammo::bullets)] > 0
                             ? nearest_enemy(world)
                             : Entity{};
    const bool wrong_weapon = level.arsenal().in_hand()->functions->slot != (shotgun ? 3U : 2U);
    return (enemy ? fight(world, enemy) : travel(world)) | (wrong_weapon ? tap(world, slot) : 0);
}

} // namespace harness
