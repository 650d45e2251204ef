// The two ways to run a game: in a terminal by the clock, or headless at full speed.
#pragma once

#include "engine/setup.hpp"

namespace agd {

/// Returns the signal that ended the game, or 0. The terminal is restored by then.
int play_in_terminal(Setup& setup, Options options);

/// Returns what the screen would have told: the errors that were logged, and the sound's trouble.
std::vector<std::string> play_headless(Setup& setup, const Options& options);

} // namespace agd
