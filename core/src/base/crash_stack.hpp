// A sigaltstack for the current thread, so that a signal handler can run after a stack overflow.
#pragma once

#include <csignal>
#include <vector>

namespace agd {

class CrashStack {
public:
    CrashStack() {
        const stack_t stack{.ss_sp = memory_.data(), .ss_flags = 0, .ss_size = memory_.size()};
        sigaltstack(&stack, &previous_);
    }

    ~CrashStack() { sigaltstack(&previous_, nullptr); }

    CrashStack(const CrashStack&) = delete;
    CrashStack& operator=(const CrashStack&) = delete;

private:
    static constexpr std::size_t size = std::size_t{64} * 1024;

    std::vector<char> memory_ = std::vector<char>(size);
    stack_t previous_{};
};

} // namespace agd
