// A loaded weapon or rules plugin, as far as the two kinds are alike, and an instance of one.
#pragma once

#include <agdoom/ext/plugins.h>
#include <agdoom/ext/state.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace doom {

struct PluginLink {
    PluginLink() = default;
    /// `its_kind` is for messages: "weapon". Throws Failure if the plugin cannot be used.
    PluginLink(const agd_host* mode, const agd_descriptor& plugin, const agd_host* its_host,
               std::string_view its_kind);

    /// Tells the core that this plugin is running, so that a crash is blamed on it and not on the
    /// mode.
    void mark() const { plugins->mark_call(mode_host, host); }

    template <class Function, class... Arguments>
    auto call(Function function, Arguments... arguments) const {
        struct Return {
            ~Return() { from.plugins->mark_call(from.mode_host, nullptr); }
            const PluginLink& from;
        };
        mark();
        const Return at_last{*this};
        return function(arguments...);
    }

    void warn(std::string_view what) const;

    std::string id;
    std::string name;
    std::string_view kind;
    const agd_host* host = nullptr;
    const agd_host* mode_host = nullptr;
    const agd_host_plugins* plugins = nullptr;
    const agd_state* state = nullptr; ///< null unless the plugin has the state extension
};

/// What a save holds of an instance.
struct PluginState {
    std::string id;
    std::uint32_t version = 0;
    std::optional<std::string> text = {};
    bool runs_from_states = false; ///< the weapon of this id was being run from Doom's states
};

class PluginInstance {
public:
    /// Throws Failure, with the plugin's reason, if it does not start. `create` may be null.
    PluginInstance(const PluginLink& plugin, void* (*create)(const agd_host*),
                   void (*destroy)(void*));

    template <class Plugin>
    explicit PluginInstance(const Plugin& plugin)
        : PluginInstance(plugin, plugin.functions->create, plugin.functions->destroy) {}

    template <class Function, class... Arguments>
    auto call(Function function, Arguments... arguments) const {
        return plugin().call(function, self_.get(), arguments...);
    }

    // These throw Failure.
    [[nodiscard]] PluginState save() const;
    void load(const PluginState& saved) const;

private:
    struct Destroy {
        void operator()(void* self) const { plugin->call(destroy, self); }
        const PluginLink* plugin;
        void (*destroy)(void*);
    };

    [[nodiscard]] const PluginLink& plugin() const { return *self_.get_deleter().plugin; }

    std::unique_ptr<void, Destroy> self_;
};

} // namespace doom
