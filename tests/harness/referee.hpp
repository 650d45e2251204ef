// Plays a map in dsda-doom, the port that add-ons are made for, to compare with.
#pragma once

#include "harness/process.hpp"

#include <optional>

namespace harness {

/// A PWAD's MAP01: one room with these THINGS, and these vertices and lines for its walls.
std::string one_room(const std::string& things, const std::string& vertices,
                     const std::string& lines, const std::string& patch = "");

/// Adds a square of walls around a point: a room's if they face in, and otherwise a pillar's.
void add_square(std::string& vertices, std::string& lines, int x, int y, int half, bool faces_in);

class Referee {
public:
    /// What the player does in one tick.
    struct Move {
        bool walks = false;
        bool fires = false;
    };

    /// Whether dsda-doom is installed, and zdbsp, which gives a map the nodes that it needs.
    static bool is_present();

    /// The WAD is played over Freedoom's second phase.
    explicit Referee(const std::string& wad);

    /// Plays MAP01 under MBF21's rules, as fast as it can. Returns whether the moves were played.
    bool play(const std::vector<Move>& moves, int skill);

    /// The tick on which the level ended in the last play, if it did.
    [[nodiscard]] std::optional<int> exit_tick() const;

private:
    Home home_;
};

} // namespace harness
