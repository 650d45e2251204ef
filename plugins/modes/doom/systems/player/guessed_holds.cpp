#include "systems/player/guessed_holds.hpp"

#include "systems/player/autoaim.hpp"

namespace doom {
namespace {

/// Unsure fire is given up once no monster has been in the sights for this long.
constexpr int ticks_without_target = 2 * ticks_a_second;

/// An unsure boost climbs high enough for most ledges, and then hovers while the player gets there.
constexpr int ticks_of_unsure_climb = 16;
constexpr int ticks_of_unsure_hover = 56;

bool keeps_firing(World& world, Entity player) {
    int& wanted_at = world.entities.get<Player>(player).fire_wanted_at;
    if (world.tick - wanted_at > ticks_without_target) {
        return false;
    }
    const Entity target = autoaim(world, player).target;
    const bool has_target = target && world.info_of(target).role == Role::monster;
    wanted_at = has_target ? world.tick : wanted_at;
    return has_target;
}

bool keeps_climbing(World& world, Entity player) {
    auto& self = world.entities.get<Player>(player);
    const int ticks = world.tick - self.boost_wanted_at;
    if (ticks > ticks_of_unsure_climb && ticks <= ticks_of_unsure_climb + ticks_of_unsure_hover) {
        self.jetpack.ticks_of_hover = 1;
    }
    return ticks <= ticks_of_unsure_climb;
}

} // namespace

Command settle_guesses(World& world, Entity player, Command command) {
    auto& self = world.entities.get<Player>(player);
    if (!command.is_unsure(bit(Action::fire))) {
        self.fire_wanted_at = world.tick;
    } else if (!keeps_firing(world, player)) {
        command.now &= ~bit(Action::fire);
    }
    if (!command.is_unsure(bit(Action::boost))) {
        self.boost_wanted_at = world.tick;
    } else if (!keeps_climbing(world, player)) {
        command.now &= ~bit(Action::boost);
    }
    return command;
}

} // namespace doom
