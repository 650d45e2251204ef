// Tells the player which plugin a crash came from.
#pragma once

#include "base/crash_stack.hpp"

#include <cstdint>
#include <string>

namespace agd {

/// For as long as it lives, a crash is explained on standard error, and then takes its course. So
/// is a call of exit(), which only a plugin would make. There can be only one at a time.
class CrashReport {
public:
    CrashReport();
    ~CrashReport();
    CrashReport(const CrashReport&) = delete;
    CrashReport& operator=(const CrashReport&) = delete;

private:
    CrashStack stack_;
};

/// A plugin file that the report can name. Make and end these on the main thread.
class Suspect {
public:
    /// The label must be printable.
    explicit Suspect(std::string label);
    ~Suspect();
    Suspect(const Suspect&) = delete;
    Suspect& operator=(const Suspect&) = delete;

    /// Once the file is loaded: any address in it, and a better label.
    void identify(const void* address, std::string label);

    /// Null if the address is in no plugin file.
    static const Suspect* at(const void* address);

    [[nodiscard]] const std::string& label() const { return label_; }

private:
    std::string label_;
    std::uintptr_t begin_ = 0;
    std::uintptr_t end_ = 0;
    Suspect* next_;
};

/// Marks a call into a plugin on this thread. It is blamed where the stack tells nothing, as after
/// a tail call into the C library or a jump to nowhere.
class PluginCall {
public:
    explicit PluginCall(const Suspect* suspect);
    ~PluginCall();
    PluginCall(const PluginCall&) = delete;
    PluginCall& operator=(const PluginCall&) = delete;

private:
    const Suspect* earlier_;
};

} // namespace agd
