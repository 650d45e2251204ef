#include "game/body_index.hpp"

#include <bit>

namespace doom {

void BodyIndex::rebuild(const Entities& entities) {
    constexpr double farthest_in_a_tick = 64; // at the top speed that the tuning may have

    entries_.clear();
    margin_ = farthest_in_a_tick;
    entities.each<Body>([&](Entity entity, const Body& body) {
        if (body.solid || body.shootable) {
            entries_.push_back({entity, entities.get<Transform>(entity).position.xy(), -1});
            margin_ = std::max(margin_, farthest_in_a_tick + body.radius);
        }
    });
    heads_.assign(std::bit_ceil(2 * entries_.size()), -1);
    for (int i = 0; i < std::ssize(entries_); ++i) {
        int& head = heads_[bucket(cell_of(entries_[i].place.x), cell_of(entries_[i].place.y))];
        entries_[i].next = head;
        head = i;
    }
}

} // namespace doom
