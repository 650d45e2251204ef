// The whole game: which screens are open, and where each key goes.
#pragma once

#include "ui/battle_view.hpp"
#include "ui/chrome.hpp"

#include <agdoom/mode.h>

#include <memory>

namespace colosseum {

class Session {
public:
    // These follow the mode interface, but throw Failure.
    Session(const agd_host* host, const agd_launch* launch);
    std::uint32_t event(const agd_event& event);
    std::uint32_t tick(std::uint64_t held = 0, std::uint64_t unsure = 0);
    void draw(const agd_frame& frame);
    const char* describe();
    const char* report(bool json);

    [[nodiscard]] const agd_host* host() const { return context_.host; }
    GameContext& context() { return context_; }

private:
    void press(Key key);
    void open(Tab tab);
    void go_to(Destination destination);
    void open_stage();
    void follow_run();
    bool leave_if_yielded();
    std::optional<int> gold_in_hand();
    [[nodiscard]] View& view() const { return aside_ ? *aside_ : *main_; }
    [[nodiscard]] std::uint32_t status() const;

    GameContext context_;
    Destination place_ = Destination::title;
    std::unique_ptr<View> main_;   ///< in a run, the first tab's
    std::unique_ptr<View> aside_;  ///< another tab's, while it is open
    BattleView* battle_ = nullptr; ///< `main_`, if it is a fight
    Tab tab_ = Tab::battle;
    std::pair<int, Phase> showing_; ///< the stage and the phase that `main_` is of
    bool showing_rules_ = false;
    std::string text_; ///< lent to the core
};

} // namespace colosseum
