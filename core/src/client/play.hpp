// The main loops: in a terminal in real time, or headless at full speed.
#pragma once

#include "engine/setup.hpp"

namespace agd {

/// Returns the signal that ended the game, or 0. The terminal is restored by then.
int play_in_terminal(Setup& setup, Options options);

/// Returns the messages that a player would have seen: logged notices and errors, and any sound
/// failure.
std::vector<std::string> play_headless(Setup& setup, const Options& options);

} // namespace agd
