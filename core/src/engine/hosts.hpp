// The core's side of agd_host: one for each plugin, all backed by the same services.
#pragma once

#include "engine/preferences.hpp"
#include "loader/instance.hpp"

#include <agdoom/host.h>

namespace agd {

class Hosts {
public:
    Hosts(Setup& setup, Mixer& mixer, Actions& actions);
    ~Hosts();
    Hosts(const Hosts&) = delete;
    Hosts& operator=(const Hosts&) = delete;

    [[nodiscard]] const agd_host* of(const Plugin& plugin) const;

    /// Why the plugin has just reported failure, as it told host->fail, or else a generic message.
    [[nodiscard]] Error failure(const Plugin& plugin) const;

    /// The id of the mode that a plugin has asked to have started next, or "".
    [[nodiscard]] const std::string& next_mode() const { return next_mode_; }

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
    std::string next_mode_;
    std::vector<std::unique_ptr<Host>> hosts_;
};

/// Throws Error if the renderer cannot start.
Instance create_renderer(const Plugin& renderer, const Hosts& hosts);

} // namespace agd
