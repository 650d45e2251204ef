// Goals for the bots: the actions that might lead toward a level's exit (switches, keys, bosses),
// and where to stand to do each.
#pragma once

#include "harness/pathfinder.hpp"

namespace harness {

struct Quest {
    doom::Exit exit = doom::Exit::normal;

    /// Collect every key before exiting. Flight skips much of many levels, and the keys lead
    /// through the rest.
    bool every_key = false;
};

struct Goal {
    enum class Deed : std::uint8_t {
        use,
        cross,
        shoot,
        fetch,
        kill,
        suffer, ///< stand on a damaging floor that ends the level
    };

    enum class Promise : std::uint8_t { exit, key, opening, slight };

    Deed deed = Deed::use;
    Promise promise = Promise::slight;
    int index = 0; ///< of its line, sector or entity
    doom::Entity thing = {};
};

/// The position from which an errand is done.
struct Stand {
    int node = NavGrid::nowhere;
    doom::Opening heights{-doom::infinity, doom::infinity}; ///< allowed heights of the feet
    doom::Vec3 target = {};                                 ///< where to aim, for a shot
};

/// All remaining errands, reachable or not, except those that would end the level too soon or by
/// the wrong exit.
std::vector<Goal> find_errands(const doom::World& world, const Pathfinder& routes,
                               const Quest& quest);

std::optional<Stand> find_stand(const doom::World& world, const Pathfinder& routes,
                                const Goal& goal);

} // namespace harness
