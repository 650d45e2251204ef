// One person's side of a game: their keyboard, renderer, notices and sound. It needs no terminal
// and no clock, so the same client serves play, --headless and the tests.
#pragma once

#include "client/compositor.hpp"
#include "client/key_advice.hpp"
#include "client/sound.hpp"
#include "engine/engine.hpp"
#include "screen/palette.hpp"

namespace agd {

class Client {
public:
    /// Starts the renderer. The engine must outlive the client. Every function here throws Error if
    /// a plugin fails.
    Client(Engine& engine, Setup& setup, const Options& options);

    /// Applies an edit of the config file, or shows a notice of why it cannot.
    void reload_config();

    /// Hot-reloads the renderers of a rebuilt plugin file, or shows a notice of why it cannot.
    void reload_renderers(const std::filesystem::path& file);

    /// Reads the mods and the data files again after an edit, or shows a notice of why it cannot.
    void reload_assets();

    /// Shows what the log has for the player. Returns whether there was anything.
    bool show_logged_notices();

    /// Passes a key to the keyboard's state and to the mode. `on_action` is called after each event
    /// that had an action.
    void handle(const KeyEvent& event, Clock::time_point now,
                const std::function<void(ActionSet)>& on_action = {});

    /// What the player holds, for the tick that runs now.
    Holds sample(Clock::time_point now);

    /// Runs a tick. An event-driven mode gets held actions as key events, and ticks only with none.
    void tick(Holds holds);

    /// Tells the mode that a signal or a hangup is ending the program, so that it can save.
    void interrupt();

    /// Draws a frame or, below the mode's smallest size, a "terminal too small" message.
    const Screen& draw(Size size, float cell_shape, ColorDepth depth = ColorDepth::truecolor);

    /// Says whether the next frames may have true pixels. If not, and the renderer has them, the
    /// player is told `obstacle` once.
    void allow_images(ImageRoute route, const std::string& obstacle = "");

    /// The true pixels that lie over the last frame's cells, or null.
    [[nodiscard]] const Bitmap* bitmap() { return is_too_small_ ? nullptr : compositor_.bitmap(); }

    /// Falls back to ASCII, for a terminal whose block characters are not one column wide.
    void distrust_blocks() { compositor_.distrust_blocks(); }

    /// Tries each renderer, for --check.
    void check_renderers() const { compositor_.check_renderers(setup_.log()); }

    /// Whether the game can be drawn at this size.
    [[nodiscard]] bool fits(Size size) const;

    Engine& engine() { return engine_; }
    Controls& controls() { return controls_; }
    Notices& notices() { return notices_; }
    Sound& sound() { return sound_; }

private:
    void send_key(const std::string& key, ActionSet actions, const std::string& text = "");
    void press(ActionSet actions);
    void run_tick(Holds holds);
    void next_renderer();
    void follow_renderer_setting();

    Engine& engine_;
    Setup& setup_;
    Controls controls_;
    Compositor compositor_;
    Sound sound_;
    Notices notices_;
    KeyAdvice advice_;

    bool scripted_;
    bool has_had_key_ = false;
    unsigned ticks_to_pause_ = 0;
    ActionSet last_held_ = 0;
    bool config_is_broken_ = false;
    std::string image_obstacle_; ///< as the player was last told
    bool is_too_small_ = false;
    Screen too_small_;
    bool locale_is_utf8_;
};

} // namespace agd
