// Plays a round's events one after another, in ticks. Each has a moment of impact, at which what
// it did is shown.
#pragma once

#include "rules/battle.hpp"

#include <deque>

namespace colosseum {

constexpr bool is_blow(const Event& event) {
    return event.kind <= Event::Kind::parried;
}

/// An event on its way.
struct Act {
    Event event;
    bool lunges = false;
    int impact = 0; ///< the age at which it lands
    int length = 0;
    int age = 0;
};

/// An event that has landed, whose numbers and sparks are still in the air.
struct Impact {
    static constexpr int length = 22;

    Event event;
    int age = 0;
};

class Playback {
public:
    /// With no `enemy_animation`, the enemy's blows land at once and from where it stands.
    void add(const Events& events, bool enemy_animation);

    /// These return the events that have landed meanwhile.
    Events tick();
    Events skip();

    /// Null between rounds.
    [[nodiscard]] const Act* act() const { return acts_.empty() ? nullptr : &acts_.front(); }
    [[nodiscard]] const std::deque<Impact>& impacts() const { return impacts_; }

private:
    std::deque<Act> acts_;
    std::deque<Impact> impacts_;
};

} // namespace colosseum
