// The animation queue: plays a round's events in order, tick by tick. Each event has a moment of
// impact, at which its result is shown.
#pragma once

#include "rules/battle.hpp"

#include <deque>

namespace colosseum {

constexpr bool is_blow(const Event& event) {
    return event.kind <= Event::Kind::parried;
}

/// An event that is queued or being animated. Times are in ticks.
struct Act {
    Event event;
    bool lunges = false;
    int impact = 0; ///< the age at which it lands
    int length = 0;
    int age = 0;
};

/// An event past its moment of impact, whose floating text and particles are still showing.
struct Impact {
    static constexpr int length = 22;

    Event event;
    int age = 0;
};

class Playback {
public:
    /// Without `enemy_animation`, the enemy's attacks land at once, with no lunge.
    void add(const Events& events, bool enemy_animation);

    /// These return the events that reached their moment of impact during the call.
    Events tick();
    Events skip();

    /// The event being animated; null between rounds.
    [[nodiscard]] const Act* act() const { return acts_.empty() ? nullptr : &acts_.front(); }
    [[nodiscard]] const std::deque<Impact>& impacts() const { return impacts_; }

private:
    std::deque<Act> acts_;
    std::deque<Impact> impacts_;
};

} // namespace colosseum
