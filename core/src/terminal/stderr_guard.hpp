// Keeps what plugins and their libraries write to standard error from corrupting the screen.
#pragma once

#include "base/descriptor.hpp"

#include <fcntl.h>

namespace agd {

/// Redirects standard error to /dev/null for its lifetime, but only if that is a terminal.
class StderrGuard {
public:
    StderrGuard()
        : terminal_(isatty(STDERR_FILENO) != 0 ? fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3) : -1) {
        if (terminal_.get() >= 0) {
            dup2(Descriptor{open("/dev/null", O_WRONLY | O_CLOEXEC)}.get(), STDERR_FILENO);
        }
    }

    ~StderrGuard() {
        if (terminal_.get() >= 0) {
            dup2(terminal_.get(), STDERR_FILENO);
        }
    }

    StderrGuard(const StderrGuard&) = delete;
    StderrGuard& operator=(const StderrGuard&) = delete;

private:
    Descriptor terminal_;
};

} // namespace agd
