// Test fixture: the colosseum with its real assets and the real core's host, but no terminal. A
// test can press its keys, read its screen and inspect its state.
#pragma once

#include "harness/plugin_host.hpp"
#include "mode/session.hpp"

namespace harness {

/// The shipped items, enemies, classes and tuning.
const colosseum::Content& colosseum_content();

class ColosseumGame {
public:
    /// Each setting is KEY=VALUE.
    explicit ColosseumGame(std::vector<std::string> settings = {});

    /// Quits, and starts again with the same saves.
    void restart(std::initializer_list<agd_argument> arguments = {});

    /// Switches between two instances of the game that share the saves. The first call starts the
    /// second instance.
    void switch_window();

    /// Writes the run to the save file, restarts, and chooses Continue on the title screen.
    void resume(const colosseum::Run& run);

    /// Sends actions by name, separated by spaces. Does not wait for animations to finish.
    void press(std::string_view actions);

    /// Ticks until the game waits for a key, and returns how many that took.
    int settle();
    void tick() { status_ = session_->tick(); }

    const std::vector<agd_cell>& cells(agd::Size size = {80, 24},
                                       std::uint32_t glyphs = AGD_GLYPHS_ALL);
    std::string text(agd::Size size = {80, 24});

    [[nodiscard]] std::uint32_t status() const { return status_; }
    colosseum::Session& session() { return *session_; }
    colosseum::Run& run() { return session_->context().run(); }
    PluginHost& plugin_host() { return plugin_host_; }

    /// Relative to `bench().folder()`.
    static constexpr const char* run_file = "saves/colosseum/save_slot_0.json";
    static constexpr const char* career_file = "saves/colosseum/save_slot_1.json";

private:
    PluginHost plugin_host_;
    std::unique_ptr<colosseum::Session> session_;
    std::unique_ptr<colosseum::Session> other_window_;
    std::uint32_t status_ = AGD_MODE_WAITING;
    std::vector<agd_cell> cells_;
};

} // namespace harness
