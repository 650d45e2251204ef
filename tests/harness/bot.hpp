// Plays a level to its exit. It may read the world, but acts only through a player's actions.
#pragma once

#include "game/game.hpp"
#include "harness/guide.hpp"

namespace harness {

class Bot {
public:
    /// The actions to hold in the next tick.
    std::uint64_t decide(const doom::Game& game);

private:
    doom::Entity choose_enemy(const doom::World& world, double range);
    void look_for_detours(const doom::World& world);
    std::uint64_t travel(const doom::World& world);

    std::unique_ptr<Guide> guide_;
    int level_ = -1; ///< that the guide is for, as the game counts them
    int ticks_stuck_ = 0;
    int ticks_fighting_ = 0; ///< since an enemy last felt it
    int truce_until_ = 0;
};

} // namespace harness
