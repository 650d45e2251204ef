#include "harness/random_play.hpp"

#include "base/paths.hpp"
#include "support/text/text.hpp"
#include "systems/motion.hpp"

namespace harness {

using doom::Action;

std::uint64_t RandomPlayer::next() {
    constexpr auto percentages = std::to_array<std::pair<Action, unsigned>>({
        {Action::forward, 75},
        {Action::back, 10},
        {Action::strafe_left, 20},
        {Action::strafe_right, 20},
        {Action::turn_left, 30},
        {Action::turn_right, 30},
        {Action::look_up, 15},
        {Action::look_down, 15},
        {Action::run, 60},
        {Action::boost, 25},
        {Action::descend, 10},
        {Action::fire, 40},
        {Action::kick, 15},
    });
    if (ticks_left_ == 0) {
        ticks_left_ = 2 + random_() % 25;
        held_ = 0;
        for (const auto& [action, percentage] : percentages) {
            held_ |= random_() % 100 < percentage ? doom::bit(action) : 0;
        }
    }
    if (random_() % 40 == 0) {
        held_ |= doom::bit(Action::weapon1) << random_() % 7;
    }
    --ticks_left_;
    return held_ | (random_() % 4 == 0 ? doom::bit(Action::use) : 0);
}

void RandomPlayer::drop_in(doom::World& world) {
    const doom::Map& map = world.map;
    const std::size_t first = random_() % map.things.size();
    for (std::size_t i = 0; i < map.things.size(); ++i) {
        const doom::Thing& thing = map.things[(first + i) % map.things.size()];
        const int sector = map.sector_near(thing.position);
        const doom::Vec3 place{thing.position, map.sectors[sector].floor};
        if (doom::has_room(world, world.rules.things.player(), place)) {
            const doom::Gap gap =
                doom::Space{map, hull_of(world, world.players.front())}.gap_at(place, sector);
            world.entities.get<doom::Transform>(world.players.front()) = {
                {thing.position, gap.floor}, doom::normal_angle(thing.angle), sector};
            world.entities.get<doom::Motion>(world.players.front()) = {};
            world.bodies.rebuild(world.entities);
            return;
        }
    }
}

int soak_factor() {
    return std::max(support::to_integer(agd::environment("AGDOOM_SOAK")).value_or(1), 1);
}

} // namespace harness
