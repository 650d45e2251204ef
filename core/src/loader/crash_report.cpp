#include "loader/crash_report.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <utility>

#include <fcntl.h>
#include <link.h>
#include <unistd.h>
#include <unwind.h>

namespace agd {
namespace {

using Cause = std::pair<int, std::string_view>;
constexpr std::array crash_causes{
    Cause{SIGSEGV, "a segmentation fault"},
    Cause{SIGBUS, "a bus error"},
    Cause{SIGFPE, "an arithmetic fault"},
    Cause{SIGILL, "an illegal instruction"},
    Cause{SIGABRT, "an abort"},
    Cause{SIGTRAP, "a trap"},
};
constexpr int most_frames_searched = 256;

// Global, because signal handlers can reach nothing else.
struct {
    PluginModule* suspects = nullptr;
    int output = -1; ///< a copy of standard error, from before StderrGuard redirects it
    pid_t process = 0;
    volatile std::sig_atomic_t signal = 0;
    bool has_called_exit = false;
    const PluginModule* culprit = nullptr;
    const PluginModule* caller = nullptr; ///< another plugin, further up the stack
} crash;
thread_local const PluginModule* called_on_this_thread = nullptr;

_Unwind_Reason_Code search_frame(_Unwind_Context* frame, void* frames_left) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as numbers
    const auto* address = reinterpret_cast<const void*>(_Unwind_GetIP(frame));
    const PluginModule* suspect = PluginModule::at(address);
    if (suspect != nullptr && suspect != crash.culprit) {
        (crash.culprit == nullptr ? crash.culprit : crash.caller) = suspect;
    }
    const bool is_done = crash.caller != nullptr || --*static_cast<int*>(frames_left) == 0;
    return is_done ? _URC_END_OF_STACK : _URC_NO_REASON;
}

void tell(std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
        [[maybe_unused]] const ssize_t written = write(crash.output, part.data(), part.size());
    }
}

void tell_of_crash() {
    // A plugin that is being called but is not in the backtrace is deeper than any that is.
    if (const PluginModule* called = called_on_this_thread;
        called != nullptr && called != crash.culprit && called != crash.caller) {
        crash.caller = std::exchange(crash.culprit, called);
    }
    const PluginModule* culprit = crash.culprit;
    const std::string_view cause =
        crash.has_called_exit
            ? "a call of exit()"
            : std::ranges::find(crash_causes, int{crash.signal}, &Cause::first)->second;
    if (culprit == nullptr) {
        tell({"agdoom: ended by ", cause, ", outside any plugin\n"});
        return;
    }
    tell({"agdoom: ended by ", cause, " in the plugin ", culprit->label()});
    if (crash.caller != nullptr) {
        tell({", which was called by ", crash.caller->label()});
    }
    tell({"\nagdoom: to test a plugin, use --check-plugin. To play without it, remove its file and "
          "take its id out of the config.\n"});
}

void on_crash(int signal) {
    // On a corrupt stack the unwinder crashes too. This handler then runs again, and reports what
    // was found so far.
    if (crash.signal == 0) {
        crash.signal = signal;
        int frames_left = most_frames_searched;
        _Unwind_Backtrace(search_frame, &frames_left);
    }
    tell_of_crash();
    std::signal(crash.signal, SIG_DFL);
    std::raise(crash.signal);
}

/// Turns exit() into an abort, so that the terminal is restored and the plugin is named.
void on_exit_call() {
    if (crash.process == getpid()) {
        crash.has_called_exit = true;
        std::abort();
    }
}

void handle_crashes(void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (const Cause& cause : crash_causes) {
        sigaction(cause.first, &action, nullptr);
    }
}

struct Mapping {
    std::uintptr_t inside;
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;
};

int measure_if_holding(dl_phdr_info* file, std::size_t /*size*/, void* result) {
    auto& mapping = *static_cast<Mapping*>(result);
    mapping.begin = UINTPTR_MAX;
    mapping.end = 0;
    for (const ElfW(Phdr) & segment : std::span{file->dlpi_phdr, file->dlpi_phnum}) {
        if (segment.p_type == PT_LOAD) {
            const std::uintptr_t begin = file->dlpi_addr + segment.p_vaddr;
            mapping.begin = std::min(mapping.begin, begin);
            mapping.end = std::max<std::uintptr_t>(mapping.end, begin + segment.p_memsz);
        }
    }
    return mapping.inside >= mapping.begin && mapping.inside < mapping.end ? 1 : 0;
}

} // namespace

CrashReport::CrashReport() {
    crash.output = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
    crash.process = getpid();
    handle_crashes(on_crash);
    std::atexit(on_exit_call);
}

CrashReport::~CrashReport() {
    handle_crashes(SIG_DFL);
    crash.process = 0;
    close(crash.output);
}

PluginModule::PluginModule(std::string label) : label_(std::move(label)), next_(crash.suspects) {
    crash.suspects = this;
}

PluginModule::~PluginModule() {
    PluginModule** link = &crash.suspects;
    while (*link != this) {
        link = &(*link)->next_;
    }
    *link = next_;
}

void PluginModule::identify(const void* address, std::string label) {
    label_ = std::move(label);
    if (Mapping mapping{reinterpret_cast<std::uintptr_t>(address)};
        dl_iterate_phdr(measure_if_holding, &mapping) != 0) {
        begin_ = mapping.begin;
        end_ = mapping.end;
    }
}

const PluginModule* PluginModule::at(const void* address) {
    const auto number = reinterpret_cast<std::uintptr_t>(address);
    const PluginModule* suspect = crash.suspects;
    while (suspect != nullptr && (number < suspect->begin_ || number >= suspect->end_)) {
        suspect = suspect->next_;
    }
    return suspect;
}

PluginCall::PluginCall(const PluginModule* suspect)
    : earlier_(std::exchange(called_on_this_thread, suspect)) {}

PluginCall::~PluginCall() {
    called_on_this_thread = earlier_;
}

} // namespace agd
