// The main loop: sleeps until a key, a signal or the next tick, and presents each frame.
#pragma once

#include "client/replay.hpp"
#include "config/file_watch.hpp"
#include "loader/rebuild_watch.hpp"
#include "terminal/terminal.hpp"

namespace agd {

/// The files that may change under a running game.
struct Watches {
    FileWatch config;
    RebuildWatch renderers;
    RebuildWatch assets{{}};
};

struct Ending {
    int signal = 0;                    ///< the one that ended the game, if any did
    std::optional<Sequel> sequel = {}; ///< what the mode has asked to be started next
};

/// Plays until the mode quits, its script ends or a signal comes. With no sequel to start, it then
/// finishes the replay.
Ending run_loop(Client& client, Replay& replay, Terminal& terminal, Setup& setup,
                const Options& options, Watches& watches);

} // namespace agd
