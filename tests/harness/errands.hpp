// The things that might bring a level's end nearer, and where to stand to do each.
#pragma once

#include "harness/routes.hpp"

namespace harness {

struct Quest {
    doom::Exit exit = doom::Exit::normal;

    /// Flight cuts many a level short. Going for the keys leads through the rest of it.
    bool every_key = false;
};

struct Errand {
    enum class Deed : std::uint8_t {
        use,
        cross,
        shoot,
        fetch,
        kill,
        suffer, ///< a floor that ends the level
    };

    enum class Promise : std::uint8_t { exit, key, opening, slight };

    Deed deed = Deed::use;
    Promise promise = Promise::slight;
    int index = 0; ///< of its line, sector or entity
    doom::Entity thing = {};
};

/// Where an errand is done from.
struct Stand {
    int node = Lattice::nowhere;
    doom::Opening heights{-doom::infinity, doom::infinity}; ///< for the feet
    doom::Vec3 target = {};                                 ///< of a shot
};

/// All that are left, in reach or not, bar any that would end the level too soon or by another
/// exit.
std::vector<Errand> find_errands(const doom::World& world, const Routes& routes,
                                 const Quest& quest);

std::optional<Stand> find_stand(const doom::World& world, const Routes& routes,
                                const Errand& errand);

} // namespace harness
