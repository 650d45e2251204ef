// Moves a body for one tick, with collisions. It slides along walls and climbs steps or, in zero-G,
// bounces off everything. It cannot tunnel through a wall at any speed.
#pragma once

#include "physics/gravity.hpp"
#include "physics/space.hpp"

namespace doom {

struct Placement {
    Vec3 position; ///< of the body's lowest point, even when it is upside down
    Vec3 velocity;
    int sector = no_sector;
    bool grounded = false;
};

struct Move {
    Placement end;
    Gap gap;                       ///< at the end position
    double stepped = 0;            ///< the change of height that came from steps, not from velocity
    double impact = 0;             ///< the speed of the hardest landing or bounce
    bool blocked = false;          ///< at some point, by a wall or a body
    int wall = -1;                 ///< the last line run into
    std::vector<Crossing> crossed; ///< the lines with a special that its centre passed over
};

/// With `gives_up`, a blocked move stops early, and only its `blocked` and `wall` are meaningful.
enum class WhenBlocked : std::uint8_t { slides, gives_up };

Move slide(const Space& space, const Placement& start, Gravity gravity,
           WhenBlocked when_blocked = WhenBlocked::slides);

} // namespace doom
