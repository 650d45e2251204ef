#include "systems/combat/bfg_spray.hpp"

#include "systems/actors.hpp"
#include "systems/ai/senses.hpp"
#include "systems/combat/damage.hpp"

#include <algorithm>
#include <cmath>

namespace doom {

void spray_bfg(World& world, Entity ball) {
    constexpr int rays = 40;
    constexpr double fan = 90; // degrees
    constexpr double range = 1024;
    constexpr int dice_a_ray = 15;

    const Entity shooter = world.target_of(ball);
    const auto* payload = world.entities.find<Missile>(ball);
    if (!world.entities.alive(shooter) || (payload != nullptr && !payload->has_table_blasts())) {
        return;
    }
    std::vector<std::pair<Vec2, Entity>> bodies;
    world.bodies.around(world.shape_of(shooter).position.xy(), range, [&](Entity other) {
        if (other != shooter && world.can_be_hurt(other)) {
            bodies.emplace_back(offset_between(world, shooter, other), other);
        }
    });
    std::ranges::sort(bodies, {}, [](const auto& body) {
        return std::pair{dot(body.first, body.first), body.second.index};
    });
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 ahead =
            direction(world.entities.get<Transform>(ball).angle + fan * ((ray + 0.5) / rays - 0.5));
        const auto hit = std::ranges::find_if(bodies, [&](const auto& body) {
            return dot(body.first, ahead) > 0 &&
                   std::abs(cross(ahead, body.first)) < world.shape_of(body.second).radius &&
                   world.can_be_hurt(body.second) && sight_of(world, shooter, body.second);
        });
        if (hit != bodies.end()) {
            int damage = 0;
            for (int die = 0; die < dice_a_ray; ++die) {
                damage += world.rng.between(1, 8);
            }
            show_effect(world, "bfg_spray", world.center_of(hit->second));
            hurt(world, hit->second, {damage, shooter, world.center_of(shooter)});
        }
    }
}

} // namespace doom
