// Tells the player which plugin a crash came from.
#pragma once

#include "base/crash_stack.hpp"

#include <cstdint>
#include <string>

namespace agd {

/// Installs handlers that explain a crash on standard error and then re-raise the signal. A call of
/// exit(), which only a plugin would make, counts as a crash. Only one may exist at a time.
class CrashReport {
public:
    CrashReport();
    ~CrashReport();
    CrashReport(const CrashReport&) = delete;
    CrashReport& operator=(const CrashReport&) = delete;

private:
    CrashStack stack_;
};

/// A plugin file that a crash report can name. Create and destroy these on the main thread.
class PluginModule {
public:
    /// The label must be printable.
    explicit PluginModule(std::string label);
    ~PluginModule();
    PluginModule(const PluginModule&) = delete;
    PluginModule& operator=(const PluginModule&) = delete;

    /// Call once the file is loaded, with any address inside it and a more specific label.
    void identify(const void* address, std::string label);

    /// Null if the address is in no plugin file.
    static const PluginModule* at(const void* address);

    [[nodiscard]] const std::string& label() const { return label_; }

private:
    std::string label_;
    std::uintptr_t begin_ = 0;
    std::uintptr_t end_ = 0;
    PluginModule* next_;
};

/// Marks a call into a plugin on this thread. That plugin is blamed if the backtrace does not show
/// it, as after a tail call into the C library or a jump to a bad address.
class PluginCall {
public:
    explicit PluginCall(const PluginModule* suspect);
    ~PluginCall();
    PluginCall(const PluginCall&) = delete;
    PluginCall& operator=(const PluginCall&) = delete;

private:
    const PluginModule* earlier_;
};

} // namespace agd
