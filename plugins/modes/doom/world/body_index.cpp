#include "world/body_index.hpp"

#include <bit>

namespace doom {

void BodyIndex::rebuild(const Entities& entities, Of which) {
    constexpr double longest_stride = 24; // a monster's step or a sudden push, beyond its velocity

    constexpr double farthest_in_a_tick = 64; // at the highest top_speed that tuning.toml allows
    entries_.clear();
    margin_ = 0;
    entities.each<Body>([&](Entity entity, const Body& body) {
        const bool is_obstacle = body.solid || body.shootable;
        if (which == Of::everything ||
            (which == Of::obstacles
                 ? is_obstacle
                 : !is_obstacle && entities.find<MonsterAI>(entity) != nullptr)) {
            const auto* motion = entities.find<Motion>(entity);
            const double drift =
                motion != nullptr ? length(motion->velocity.xy()) * tick_seconds : 0;
            const double margin =
                body.radius + longest_stride + std::min(drift, farthest_in_a_tick);
            entries_.push_back({entity, entities.get<Transform>(entity).position.xy(), margin, -1});
            margin_ = std::max(margin_, margin);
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
