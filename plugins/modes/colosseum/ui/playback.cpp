#include "ui/playback.hpp"

namespace colosseum {
namespace {

/// In ticks.
struct Timing {
    int impact;
    int length;
};

constexpr Timing at_once{1, 8};
constexpr Timing usual_swing{9, 20};
constexpr Timing wild_swing{14, 25};
constexpr Timing gesture{3, 13};
constexpr Timing flicker{2, 8};
constexpr Timing flourish{3, 26};
constexpr Timing collapse{3, 22};

Timing timing_of(const Event& event) {
    if (is_blow(event)) {
        return event.risk == Risk::risky ? wild_swing : usual_swing;
    }
    switch (event.kind) {
    case Event::Kind::fell:
        return collapse;
    case Event::Kind::perk:
        return flicker;
    case Event::Kind::enraged:
    case Event::Kind::spared:
        return flourish;
    default:
        return gesture;
    }
}

Act timed(const Event& event, bool animated) {
    const auto [impact, length] = animated ? timing_of(event) : at_once;
    return {event, animated && is_blow(event), impact, length};
}

} // namespace

void Playback::add(const Events& events, bool enemy_animation) {
    for (const Event& event : events) {
        const bool enemy_acts = event.side == Side::enemy && event.kind < Event::Kind::afflicted;
        acts_.push_back(timed(event, enemy_animation || !enemy_acts));
    }
}

Events Playback::tick() {
    for (Impact& impact : impacts_) {
        ++impact.age;
    }
    std::erase_if(impacts_, [](const Impact& impact) { return impact.age >= Impact::length; });
    Events landed;
    if (!acts_.empty()) {
        Act& first = acts_.front();
        if (++first.age == first.impact) {
            landed.push_back(first.event);
            impacts_.push_back({first.event});
        }
        if (first.age >= first.length) {
            acts_.pop_front();
        }
    }
    return landed;
}

Events Playback::skip() {
    Events landed;
    for (const Act& each : acts_) {
        if (each.age < each.impact) {
            landed.push_back(each.event);
        }
    }
    acts_.clear();
    impacts_.clear();
    return landed;
}

} // namespace colosseum
