// A bot that plays a level to its exit. It may read the world, but acts only through player input.
#pragma once

#include "game/game.hpp"
#include "harness/planner.hpp"

namespace harness {

class Bot {
public:
    /// The actions to hold in the next tick.
    std::uint64_t decide(const doom::Game& game);

private:
    doom::Entity choose_enemy(const doom::World& world, double range);
    void look_for_detours(const doom::World& world);
    std::uint64_t travel(const doom::World& world);

    std::unique_ptr<Planner> planner_;
    int level_ = -1; ///< the Game::levels_started() for which `planner_` was made
    int ticks_stuck_ = 0;
    int ticks_fighting_ = 0; ///< since the target last took damage
    int truce_until_ = 0;
};

} // namespace harness
