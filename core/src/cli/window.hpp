// --window: plays in a new window of the best terminal that is installed.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace agd {

/// Runs the program with the arguments, less --window, and returns when its window has closed.
/// Throws Error if there is no desktop, or no terminal starts.
void play_in_window(const std::filesystem::path& program, std::vector<std::string> arguments);

/// In a window that --window has opened, waits for Enter, so that an error can be read.
void keep_own_window_open();

} // namespace agd
