// The core's side of agd_host: one for each plugin, all backed by the same services.
#pragma once

#include "engine/preferences.hpp"
#include "loader/instance.hpp"

#include <agdoom/host.h>

namespace agd {

/// What is to be started when the running mode quits.
struct Sequel {
    std::string mode;
    std::optional<ModChoice> mods = {};
    std::optional<std::vector<std::pair<std::string, std::string>>> arguments = {};
};

class Hosts {
public:
    Hosts(Setup& setup, Mixer& mixer, Actions& actions);
    ~Hosts();
    Hosts(const Hosts&) = delete;
    Hosts& operator=(const Hosts&) = delete;

    [[nodiscard]] const agd_host* of(const Plugin& plugin) const;

    /// Why the plugin has just reported failure, as it told host->fail, or else a generic message.
    [[nodiscard]] Error failure(const Plugin& plugin) const;

    [[nodiscard]] bool has_given_reason(const Plugin& plugin) const;

    std::optional<Sequel> sequel;

    /// What passes between the client's keyboard and agd_host_keys.
    struct Keys {
        bool has_releases = false;
        bool should_drop_guesses = false;
    };
    Keys keys;

    /// What agd_host_display::block_rows returns. The client keeps it up to date.
    std::uint32_t block_rows = 2;

    struct Host;

private:
    Preferences preferences_;

    std::vector<std::unique_ptr<Host>> hosts_;
};

/// Starts a renderer or a filter. Throws Error if it cannot.
template <class Table>
Instance create_instance(const Plugin& plugin, const Hosts& hosts) {
    const auto& functions = plugin.functions<Table>();
    Instance instance{plugin, functions, hosts.of(plugin)};
    if (functions.create != nullptr && !instance.exists()) {
        throw hosts.failure(plugin);
    }
    return instance;
}

} // namespace agd
