// The colosseum's top level: owns the open views, switches between them, and routes keys to them.
#pragma once

#include "ui/battle_view.hpp"
#include "ui/chrome.hpp"

#include <agdoom/mode.h>

#include <memory>

namespace colosseum {

class Session {
public:
    // These mirror the mode interface, but may throw Failure.
    Session(const agd_host* host, const agd_launch* launch);
    /// Goes on from the saved run, if the other session was in one.
    Session(const agd_host* host, const Session& previous);
    std::uint32_t event(const agd_event& event);
    std::uint32_t tick(std::uint64_t held = 0, std::uint64_t unsure = 0);
    void draw(const agd_frame& frame);
    const char* describe();
    const char* report(bool json);

    [[nodiscard]] const agd_host* host() const { return context_.host; }
    GameContext& context() { return context_; }

private:
    [[nodiscard]] Key key_of(const agd_event& event) const;
    void press(Key key);
    void open(Tab tab);
    void go_to(Destination destination);
    void open_stage();
    void follow_run();
    bool leave_if_yielded();
    std::optional<int> gold_in_hand();
    [[nodiscard]] View& view() const {
        return bestiary_ ? *bestiary_ : *(tab_view_ ? tab_view_ : main_);
    }

    /// What tells one of a run's screens from the next.
    using Moment = std::tuple<int, Phase, Talents>;
    Moment moment();
    [[nodiscard]] std::uint32_t status() const;

    GameContext context_;
    Destination place_ = Destination::title;
    std::unique_ptr<View> main_;     ///< the current screen; in a run, the first tab's view
    std::unique_ptr<View> tab_view_; ///< the inventory or settings view, while its tab is open
    std::unique_ptr<View> bestiary_; ///< over either, while it is open
    BattleView* battle_ = nullptr;   ///< `main_`, if it is a fight
    Tab tab_ = Tab::battle;
    Moment showing_;     ///< in `main_`
    int rules_page_ = 0; ///< 0 while the rules are not shown
    std::string text_;   ///< owns the string that `describe` or `report` returned
};

} // namespace colosseum
