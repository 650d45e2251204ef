// --check-plugin: tests each plugin of a file in a child process, and reports the results.
#pragma once

#include "base/paths.hpp"
#include "engine/options.hpp"

namespace agd {

struct CheckResult {
    std::string report;
    bool has_passed = false;
};

/// The check does not use the player's config or saves. It forks, so call it before any thread is
/// started. Throws Error if the check cannot be run.
CheckResult check_plugin(Options options, Paths paths);

} // namespace agd
