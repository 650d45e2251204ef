// An instance of a plugin, which is destroyed with this object.
#pragma once

#include "loader/crash_report.hpp"
#include "loader/plugin.hpp"

#include <utility>

namespace agd {

/// A crash or an exception in any of these calls is blamed on the plugin in the crash report.
class Instance {
public:
    Instance() = default;

    template <class Table, class... Arguments>
    Instance(const Plugin& plugin, const Table& functions, Arguments... arguments) noexcept
        : suspect_(plugin.suspect), destroy_(functions.destroy) {
        const PluginCall plugin_call{suspect_};
        self_ = functions.create != nullptr ? functions.create(arguments...) : nullptr;
    }

    ~Instance() {
        if (self_ != nullptr) {
            call(destroy_);
        }
    }

    Instance(Instance&& other) noexcept { *this = std::move(other); }

    Instance& operator=(Instance&& other) noexcept {
        std::swap(suspect_, other.suspect_);
        std::swap(destroy_, other.destroy_);
        std::swap(self_, other.self_);
        return *this;
    }

    [[nodiscard]] bool exists() const { return self_ != nullptr; }

    template <class Result, class... Parameters, class... Arguments>
    Result call(Result (*function)(void*, Parameters...), Arguments... arguments) const noexcept {
        const PluginCall plugin_call{suspect_};
        return function(self_, arguments...);
    }

private:
    const PluginModule* suspect_ = nullptr;
    void (*destroy_)(void*) = nullptr;
    void* self_ = nullptr;
};

} // namespace agd
