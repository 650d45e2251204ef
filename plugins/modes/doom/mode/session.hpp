// An instance of the mode: the game, and all that it takes to see, hear and read it.
#pragma once

#include "game/game.hpp"
#include "mode/armory.hpp"
#include "mode/launch.hpp"
#include "mode/speakers.hpp"
#include "ui/interface.hpp"
#include "view/view.hpp"

namespace doom {

/// These follow the mode interface, but throw Failure.
class Session {
public:
    Session(const agd_host* host, const agd_launch* launch);

    std::uint32_t event(const agd_event& event);
    std::uint32_t tick(std::uint64_t held);
    void draw(const agd_frame& frame);
    const char* describe();
    const char* report(bool json);

    [[nodiscard]] const agd_host* host() const { return host_; }
    Game& game() { return game_; }

private:
    [[nodiscard]] std::uint32_t status() const;
    void greet_level();

    const agd_host* host_;
    Launch launch_;
    Wad wad_;
    Atlas atlas_;
    Rules rules_;
    Armory armory_;
    Game game_;
    View view_;
    Interface interface_;
    Speakers speakers_;
    int level_on_show_ = 0;
    std::string text_; ///< lent to the core
};

} // namespace doom
