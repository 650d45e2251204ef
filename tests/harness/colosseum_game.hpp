// The colosseum with its real assets and the real core's host, but no terminal, so that a test can
// press its keys, read its screen and look inside.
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

    /// Turns to a second game with the same saves, which is started at first need; or back.
    void switch_window();

    /// Saves the run, and goes on with it from the title.
    void resume(const colosseum::Run& run);

    /// Action names, separated by spaces. Animations are left playing.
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
    PluginHost& bench() { return bench_; }

    /// In the bench's folder.
    static constexpr const char* run_file = "saves/colosseum/save_slot_0.json";
    static constexpr const char* career_file = "saves/colosseum/save_slot_1.json";

private:
    PluginHost bench_;
    std::unique_ptr<colosseum::Session> session_;
    std::unique_ptr<colosseum::Session> other_window_;
    std::uint32_t status_ = AGD_MODE_WAITING;
    std::vector<agd_cell> cells_;
};

} // namespace harness
