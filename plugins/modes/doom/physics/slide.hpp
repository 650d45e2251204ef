// Moves a body through its space for one tick. It slides along walls and takes steps or, in
// zero-G, bounces off everything. No speed takes it through a wall.
#pragma once

#include "physics/gravity.hpp"
#include "physics/space.hpp"

namespace doom {

struct Placement {
    Vec3 position; ///< of the low end, whichever way is up
    Vec3 velocity;
    int sector = no_sector;
    bool grounded = false;
};

struct Move {
    Placement end;
    Gap gap;                       ///< at the end
    double stepped = 0;            ///< the change of height that came from steps, not from velocity
    double impact = 0;             ///< the speed of the hardest landing or bounce
    bool blocked = false;          ///< at some point, by a wall or a body
    int wall = -1;                 ///< the last line run into
    std::vector<Crossing> crossed; ///< the lines with a special that its centre passed over
};

/// A move that gives up tells only what blocked it.
enum class WhenBlocked : std::uint8_t { slides, gives_up };

Move slide(const Space& space, const Placement& start, Gravity gravity,
           WhenBlocked when_blocked = WhenBlocked::slides);

} // namespace doom
