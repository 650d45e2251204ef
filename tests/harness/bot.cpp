#include "harness/bot.hpp"

#include "harness/pilot.hpp"
#include "physics/trace.hpp"
#include "systems/player/autoaim.hpp"
#include "world/viewpoint.hpp"

namespace harness {
namespace {

using namespace doom;
using Verb = Order::Verb;

constexpr double fighting_range = 900;
constexpr double brawling_range = 72;
constexpr double longest_detour = 800;
constexpr double slack = 20;
constexpr std::size_t steps_ahead = 8;
constexpr int ticks_between_searches = 25;
constexpr int ticks_until_stuck = 12;
constexpr int longest_vain_fight = 5 * ticks_a_second;

int rounds_of(const Stats& stats, Ammo ammo) {
    return stats.ammo[static_cast<std::size_t>(ammo)];
}

bool is_needed(const Stats& stats, const PickupInfo& gives) {
    const auto lacks = [&](Ammo ammo) {
        return gives.ammo[static_cast<std::size_t>(ammo)] > 0 && rounds_of(stats, ammo) < 40;
    };
    return (gives.health >= 10 && stats.hp < 75) || (gives.armor >= 100 && stats.armor < 50) ||
           lacks(Ammo::bullets) || lacks(Ammo::shells);
}

bool carries_slot(const Level& level, unsigned slot) {
    const Arsenal& arsenal = level.arsenal(level.world().players.front());
    return std::ranges::any_of(arsenal.carried(), [&](const std::string& id) {
        return arsenal.plugin(id)->slot.number == slot;
    });
}

/// The slot of the shotgun, the pistol or the fist. None of these can hurt the player.
unsigned best_slot(const Level& level) {
    const auto& stats = level.world().entities.get<Stats>(level.world().players.front());
    if (carries_slot(level, 3) && rounds_of(stats, Ammo::shells) > 1) {
        return 3;
    }
    return rounds_of(stats, Ammo::bullets) > 0 ? 2 : 1;
}

Entity nearest_enemy(const World& world, double range) {
    const Vec3 eye = eye_of(world, world.players.front());
    Entity nearest;
    double least = range;
    world.entities.each<MonsterAI>([&](Entity monster, const MonsterAI&) {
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

/// Whether a stray pellet could explode a barrel close enough to kill the bot.
bool faces_a_close_barrel(const World& world) {
    const auto& self = world.entities.get<Transform>(world.players.front());
    bool found = false;
    world.bodies.near(Box::around(self.position.xy(), 200), [&](Entity other) {
        const Vec2 toward = world.shape_of(other).position.xy() - self.position.xy();
        const Vec2 ahead = direction(self.angle);
        found = found || (world.info_of(other).role == Role::barrel && dot(toward, ahead) > 0 &&
                          length(toward) < 260 && std::abs(cross(ahead, toward)) < 50);
    });
    return found;
}

/// Presses the action on every fourth tick, so that it is released in between.
std::uint64_t tap(const World& world, Action action) {
    return world.tick % 4 == 0 ? bit(action) : 0;
}

std::uint64_t fight(const World& world, Entity enemy, bool bare_handed) {
    const Obstacle shape = world.shape_of(enemy);
    const double distance = length(shape.position - world.shape_of(world.players.front()).position);
    const std::uint64_t held =
        turn_toward(world, shape.position.xy()) |
        (autoaim(world, world.players.front()).target == enemy && !faces_a_close_barrel(world)
             ? bit(Action::fire)
             : 0);
    if (bare_handed) {
        return held | bit(Action::forward);
    }
    return held | (distance < 140 ? bit(Action::back) : 0) |
           bit(world.tick / 25 % 2 == 0 ? Action::strafe_left : Action::strafe_right);
}

} // namespace

Entity Bot::choose_enemy(const World& world, double range) {
    const Entity enemy = world.tick >= truce_until_ ? nearest_enemy(world, range) : Entity{};
    if (enemy) {
        const bool felt = world.tick - world.entities.get<Render>(enemy).hurt_at <= 1;
        ticks_fighting_ = felt ? 0 : ticks_fighting_ + 1;
    }
    if (ticks_fighting_ > longest_vain_fight) {
        ticks_fighting_ = 0;
        truce_until_ = world.tick + longest_vain_fight / 2;
    }
    return enemy;
}

void Bot::look_for_detours(const World& world) {
    const auto& stats = world.entities.get<Stats>(world.players.front());
    // The bot also hunts nearby monsters, since not all of them find their way to it.
    const bool is_fit_to_hunt =
        stats.hp >= 50 && rounds_of(stats, Ammo::bullets) + rounds_of(stats, Ammo::shells) > 20 &&
        !world.entities.get<Player>(world.players.front()).has(Power::invulnerability);
    std::vector<Entity> supplies;
    world.entities.each<Actor>([&](Entity thing, const Actor& actor) {
        const bool is_quarry = is_fit_to_hunt &&
                               actor.info->has(doom::flag::count_kill | doom::flag::count_item) &&
                               world.is_alive(thing);
        if ((is_needed(stats, actor.info->gives) || is_quarry) &&
            length(world.center_of(thing) - world.center_of(world.players.front())) <
                longest_detour) {
            supplies.push_back(thing);
        }
    });
    planner_->detour_for(supplies, longest_detour);
}

std::uint64_t Bot::travel(const World& world) {
    const Order order = planner_->next();
    const bool still = length(world.entities.get<Motion>(world.players.front()).velocity.xy()) < 40;
    ticks_stuck_ = order.verb == Verb::go && still ? ticks_stuck_ + 1 : 0;
    if (order.verb == Verb::go) {
        return fly_toward(world, order, planner_->preview(steps_ahead),
                          ticks_stuck_ > ticks_until_stuck);
    }
    if (order.verb == Verb::give_up) {
        level_ = -1; // Forces a new Guide, which retries every errand.
    }
    if (order.verb != Verb::use && order.verb != Verb::shoot) {
        return brake(world);
    }
    const std::uint64_t turn = turn_toward(world, order.point.xy());
    const std::uint64_t deed =
        turn == 0 ? tap(world, order.verb == Verb::use ? Action::use : Action::fire) : 0;
    if (deed != 0) {
        planner_->acted();
    }
    return brake(world) | turn | deed;
}

std::uint64_t Bot::decide(const Game& game) {
    const Level& level = game.level();
    const World& world = level.world();
    if (game.phase() == Game::Phase::dead) {
        return tap(world, Action::use);
    }
    if (level_ != game.levels_started()) {
        *this = {};
        level_ = game.levels_started();
        planner_ = std::make_unique<Planner>(world, Quest{}, slack);
    }
    const unsigned slot = best_slot(level);
    const WeaponPlugin* in_hand = level.arsenal(level.world().players.front()).in_hand();
    const std::uint64_t draw =
        in_hand == nullptr || in_hand->slot.number != slot || in_hand->id == "gravity_gun"
            ? tap(world, static_cast<Action>(static_cast<unsigned>(Action::weapon1) + slot - 1))
            : 0;

    // When invulnerable, or down to its fist, the bot fights only monsters that block its way.
    const bool calm =
        slot == 1 || world.entities.get<Player>(world.players.front()).has(Power::invulnerability);
    const double range = calm ? brawling_range : fighting_range;
    if (const Entity enemy = carries_slot(level, slot) ? choose_enemy(world, range) : Entity{}) {
        return draw | fight(world, enemy, slot == 1);
    }
    if (world.tick % ticks_between_searches == 0) {
        look_for_detours(world);
    }
    return draw | travel(world);
}

} // namespace harness
