// --check-plugin: tries each plugin of a file in a child process, and says what became of it.
#pragma once

#include "base/paths.hpp"
#include "engine/options.hpp"

namespace agd {

struct CheckResult {
    std::string report;
    bool has_passed = false;
};

/// The player's config and saves are left out of it. Call it before any thread is started.
/// Throws Error if there can be no trial.
CheckResult check_plugin(Options options, Paths paths);

} // namespace agd
