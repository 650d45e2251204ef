#include "ui/playback.hpp"

namespace colosseum {
namespace {

Act timed(const Event& event, bool animated) {
    if (!animated) {
        return {event, false, 1, 8};
    }
    if (is_blow(event)) {
        const int impact = event.risk == Risk::risky ? 14 : 9; // A wild swing is wound up longer.
        return {event, true, impact, impact + 11};
    }
    return {event, false, 3, event.kind == Event::Kind::fell ? 22 : 13};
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
