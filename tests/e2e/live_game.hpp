// The training level on a pty, with its trace to tell what the game made of each key.
#pragma once

#include "harness/pty.hpp"
#include "harness/trace.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace harness {

class LiveGame : public testing::Test {
protected:
    using Json = nlohmann::json;

    LiveGame() { home.hide_wads(); }

    /// Succeeds once the game is on screen.
    [[nodiscard]] bool start(Command flags = {}) {
        launch(std::move(flags));
        return game->wait_for("HEALTH") && let_ticks_pass(1);
    }

    void launch(Command flags = {}, agd::Size size = agd::reference_screen) {
        flags.insert(flags.end(), {"--nosound", "--nomonsters", "--trace", "trace"});
        game.reset();
        home.write("trace", "");
        game = std::make_unique<Pty>(home, flags, size);
    }

    [[nodiscard]] std::ptrdiff_t ticks() const {
        return std::ranges::count(home.read("trace"), '\n');
    }

    [[nodiscard]] bool let_ticks_pass(int count) {
        const auto goal = ticks() + count;
        return game->wait_until([&] { return ticks() >= goal; });
    }

    /// A field of the latest tick.
    [[nodiscard]] Json state(const char* field) const {
        const std::string trace = home.read("trace");
        const std::size_t line = trace.rfind('\n', trace.rfind('\n') - 1) + 1;
        return parse_trace(trace.substr(line)).at(0).at(field);
    }

    /// Succeeds once a field has kept its value for ten ticks.
    [[nodiscard]] bool comes_to_rest(const char* field) {
        return game->wait_until([&] {
            const Json before = state(field);
            return let_ticks_pass(10) && state(field) == before;
        });
    }

    [[nodiscard]] bool type_and_see(std::string_view keys, std::string_view words) {
        game->type(keys);
        return game->wait_for(words);
    }

    /// Through the menu's last item, and its confirmation. Returns the exit status.
    int quit() {
        if (type_and_see("\x1b", "PAUSED")) {
            game->type("\x1b[A\r\r");
        }
        return game->wait_for_exit();
    }

    Home home;
    std::unique_ptr<Pty> game;
};

} // namespace harness
