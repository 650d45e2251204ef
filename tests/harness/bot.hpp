// Plays a level to its exit. It may read the world, but acts only through a player's actions.
#pragma once

#include "game/game.hpp"

#include <deque>

namespace harness {

class Bot {
public:
    /// The actions to hold in the next tick.
    std::uint64_t decide(const doom::Game& game);

private:
    void plan(const doom::World& world);
    std::uint64_t fight(const doom::World& world, doom::Entity enemy);
    std::uint64_t travel(const doom::World& world);

    std::deque<doom::Vec2> path_;
    doom::Vec2 goal_; ///< to face at the end of the path
    int planned_at_ = doom::long_ago;
};

} // namespace harness
