// A short way to write a DeHackEd patch's frames.
#pragma once

#include <string>
#include <string_view>

namespace harness {

/// Turns "1; 5 Look; 0 Spawn[201,8]; 3 RadiusDamage(64,96.0) >2001" into Frame blocks, numbered
/// from `first`. Each has a duration, perhaps a code pointer, and perhaps a `>` for its next frame,
/// which is otherwise the one that follows. After the last is one that lasts for ever. MBF's
/// arguments are in [], and MBF21's in (); a number with a point is fixed point.
std::string frames(int first, std::string_view notation);

/// Things to try actions with. Frame 1900 ends the level.
///
///   Thing  ID #
///   200    7000  the subject: solid, with 100 health; it starts in frame 2000
///   201    7001  a target with 1 health, whose death ends the level
///   202          a missile that flies 10 units a tick
///   203          ends the level 5 ticks after it is spawned
///   204    7004  a second subject, which starts in frame 2100
///
/// The pistol fires from frame 2200 if `weapon` has its frames.
std::string test_patch(std::string_view subject, std::string_view second = "",
                       std::string_view weapon = "");

} // namespace harness
