// The running mode. It has no terminal, no screen and no clock: a client gives it events and ticks,
// and asks it to draw.
#pragma once

#include "engine/hosts.hpp"

#include <agdoom/mode.h>

namespace agd {

class Engine {
public:
    /// Starts the mode. Every function here throws Error if the mode fails.
    Engine(Setup& setup, const Options& options);

    /// Sends the mode an AGD_EVENT_*. A key comes with the actions that it is bound to, and its
    /// text.
    void send(std::uint32_t type, const std::string& key = "", ActionSet actions = 0,
              const std::string& text = "");

    void tick(Holds holds);
    void draw(const agd_frame& frame);

    /// Binds the keys again, and tells the mode if any setting has changed.
    void follow(const ConfigEdit& edit);

    /// The mode's state as a JSON object, for a trace.
    std::string describe();

    /// The mode's part of --check.
    std::string report(bool json);

    [[nodiscard]] bool is_driven_by_events() const { return functions_.tick_rate == 0; }
    [[nodiscard]] bool wants_ticks() const { return status_ == AGD_MODE_RUNNING; }
    [[nodiscard]] bool has_quit() const { return status_ == AGD_MODE_QUIT; }
    [[nodiscard]] unsigned tick_rate() const {
        return is_driven_by_events() ? AGD_ANIMATION_RATE : functions_.tick_rate;
    }

    /// What the mode has asked to be started when it quits.
    [[nodiscard]] const std::optional<Sequel>& sequel() const { return hosts_.sequel; }
    [[nodiscard]] const agd_mode& mode() const { return functions_; }
    [[nodiscard]] const Actions& actions() const { return actions_; }
    Hosts& hosts() { return hosts_; }
    Mixer& mixer() { return mixer_; }

private:
    void accept(std::uint32_t status);
    std::string checked(const char* text) const;

    const Setup& setup_;
    const Plugin& mode_;
    const agd_mode& functions_;
    Actions actions_;
    Mixer mixer_{0};
    Hosts hosts_;
    Instance instance_;
    std::uint32_t status_ = AGD_MODE_RUNNING;
};

/// The smallest screen that a mode is asked to draw.
Size least_screen(const agd_mode& mode);

/// Throws Error, listing the modes, if there is none with that id.
const Plugin& find_mode(const Registry& registry, std::string_view id);

} // namespace agd
