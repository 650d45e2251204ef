// A running game, with no terminal and no clock: give it ticks and keys, and ask it for frames.
#pragma once

#include "client/compositor.hpp"
#include "client/notices.hpp"
#include "client/sound.hpp"
#include "screen/palette.hpp"

namespace agd {

class Engine {
public:
    /// Starts the mode and the renderer. Every function here throws Error if a plugin fails.
    Engine(Setup& setup, const Options& options);

    /// Takes over an edit of the config file, or says why it does not.
    void reload_config();

    /// Takes over the renderers of a file that has been built again, or says why it does not.
    void reload_renderers(const std::filesystem::path& file);

    /// Passes a key to the keyboard's state and to the mode. `on_action` is called after each event
    /// that had an action.
    void handle(const KeyEvent& event, Clock::time_point now,
                const std::function<void(ActionSet)>& on_action = {});

    /// A mode that is driven by events gets what is held as presses, and a tick only if nothing is.
    void tick(Holds holds);

    /// The program is ending, and not because the player has quit. The mode may save.
    void interrupt();

    /// Below the smallest size, the screen only says so.
    const Screen& draw(Size size, float cell_shape, ColorDepth depth = ColorDepth::truecolor);

    /// The terminal has shown that blocks are not one column wide.
    void distrust_blocks() { compositor_.distrust_blocks(); }

    /// The mode's state as a JSON object, for a trace.
    std::string describe();

    /// Tries each renderer, and gives the mode's part of --check.
    std::string report(bool json);

    /// Whether the game can be drawn at this size.
    [[nodiscard]] bool fits(Size size) const;

    [[nodiscard]] bool is_driven_by_events() const { return functions_.tick_rate == 0; }
    [[nodiscard]] bool wants_ticks() const { return status_ == AGD_MODE_RUNNING; }
    [[nodiscard]] bool has_quit() const { return status_ == AGD_MODE_QUIT; }
    [[nodiscard]] unsigned tick_rate() const {
        return is_driven_by_events() ? AGD_ANIMATION_RATE : functions_.tick_rate;
    }

    /// The id of the mode that this one has asked to be followed by, or "".
    [[nodiscard]] const std::string& next_mode() const { return hosts_.next_mode(); }
    [[nodiscard]] const Actions& actions() const { return actions_; }
    Keyboard& keyboard() { return keyboard_; }
    Notices& notices() { return notices_; }
    Sound& sound() { return sound_; }

private:
    void accept(std::uint32_t status);
    void send(std::uint32_t type, const std::string& key, ActionSet actions);
    void press(ActionSet actions);
    void run_tick(Holds holds);
    void next_renderer();
    void follow_renderer_setting();
    std::string checked(const char* text) const;

    Setup& setup_;
    const Plugin& mode_;
    const agd_mode& functions_;
    Actions actions_;
    Keyboard keyboard_;
    Mixer mixer_{0};
    Hosts hosts_;
    Compositor compositor_;
    Instance instance_;
    Sound sound_;
    Notices notices_;

    bool scripted_;
    bool has_had_key_ = false;
    unsigned ticks_to_pause_ = 0;
    std::uint32_t status_ = AGD_MODE_RUNNING;
    ActionSet last_held_ = 0;
    bool config_is_broken_ = false;
    Screen too_small_;
    bool locale_is_utf8_;
};

/// The smallest screen that a mode is asked to draw.
Size least_screen(const agd_mode& mode);

/// Throws Error, listing the modes, if there is none with that id.
const Plugin& find_mode(const Registry& registry, std::string_view id);

} // namespace agd
