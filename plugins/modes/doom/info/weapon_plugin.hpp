// A loaded weapon plugin, and an instance of one.
#pragma once

#include "info/thing_info.hpp"

#include <agdoom/ext/plugins.h>
#include <agdoom/ext/state.h>
#include <agdoom/weapon.h>

#include <memory>

namespace doom {

inline constexpr unsigned weapon_slots = 7;

struct WeaponPlugin {
    /// The weapon's selection and pickup fields, as in agd_weapon. A weapon that replaces another
    /// takes them from that one.
    struct WeaponSlot {
        std::uint32_t flags;
        std::uint32_t number;
        std::uint32_t rank;
        std::uint32_t pickup;
    };

    /// Calls into the plugin, telling the core so that a crash is blamed on it and not on the mode.
    template <class Function, class... Arguments>
    auto call(Function function, Arguments... arguments) const {
        struct Return {
            ~Return() { from.plugins->mark_call(from.mode_host, nullptr); }
            const WeaponPlugin& from;
        };
        plugins->mark_call(mode_host, host);
        const Return at_last{*this};
        return function(arguments...);
    }

    void warn(std::string_view what) const {
        host->log(host, AGD_LOG_WARNING, ("the weapon " + id + ' ').append(what).c_str());
    }

    std::string id;
    const agd_weapon* functions;
    const agd_host* host;
    const agd_host* mode_host;
    const agd_host_plugins* plugins;
    std::optional<Ammo> ammo;
    const agd_state* state; ///< null unless the plugin has the state extension
    std::string name;
    WeaponSlot slot;
    std::vector<WeaponPlugin> replaces = {}; ///< the weapons that this one replaces
};

class WeaponInstance {
public:
    /// Throws Failure, with the plugin's reason, if it does not start.
    explicit WeaponInstance(const WeaponPlugin& plugin);

    template <class Function, class... Arguments>
    auto call(Function function, Arguments... arguments) const {
        return self_.get_deleter().plugin->call(function, self_.get(), arguments...);
    }

private:
    struct Destroy {
        void operator()(void* self) const { plugin->call(plugin->functions->destroy, self); }

        const WeaponPlugin* plugin;
    };

    std::unique_ptr<void, Destroy> self_;
};

} // namespace doom
