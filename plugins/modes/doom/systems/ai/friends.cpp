#include "systems/ai/friends.hpp"

#include "systems/ai/senses.hpp"

#include <algorithm>

namespace doom {
namespace {

constexpr double foe_range = 1024;

/// Only so many of the nearest foes are tried, since a line of sight is costly in a crowd.
constexpr std::ptrdiff_t most_foes_tried = 6;

} // namespace

Entity foe_in_sight(const World& world, Entity monster) {
    if (!world.has_friends) {
        return {};
    }
    const bool is_friend = world.is_friend(monster);
    std::vector<std::pair<double, Entity>> foes;
    world.bodies.near(
        Box::around(world.shape_of(monster).position.xy(), foe_range), [&](Entity other) {
            if (world.is_friend(other) != is_friend && world.is_alive(other) &&
                world.info_of(other).role == Role::monster &&
                (world.info_of(other).can(StateLabel::chase) ||
                 world.has(other, flag::count_kill))) {
                foes.emplace_back(length(offset_between(world, monster, other)), other);
            }
        });
    const auto last = foes.begin() + std::min(std::ssize(foes), most_foes_tried);
    std::ranges::partial_sort(
        foes, last, {}, [](const auto& foe) { return std::pair{foe.first, foe.second.index}; });
    const auto seen = std::find_if(foes.begin(), last, [&](const auto& foe) {
        return sight_of(world, monster, foe.second).has_value();
    });
    return seen != last ? seen->second : Entity{};
}

bool choose_foe(World& world, Entity monster) {
    Entity& target = world.entities.get<MonsterAI>(monster).target;
    if (!world.is_alive(target) || world.is_ally(target)) {
        const Entity foe = foe_in_sight(world, monster);
        target = foe ? foe : world.nearest_player(world.shape_of(monster).position.xy());
    }
    return !world.is_ally(target);
}

} // namespace doom
