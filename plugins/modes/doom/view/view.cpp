#include "view/view.hpp"

#include "game/player.hpp"
#include "support/color.hpp"
#include "view/caster.hpp"
#include "view/creases.hpp"
#include "view/sprites.hpp"

namespace doom {
namespace {

constexpr agd_color blood = 0xD01008;
constexpr agd_color gold = 0xFFE070;
constexpr int pickup_ticks = 4;

void tint(const agd_planes& planes, agd_color color, int amount) {
    for (agd_color& sample :
         std::span{planes.color, static_cast<std::size_t>(planes.width) * planes.height}) {
        sample = support::mix(sample, color, amount);
    }
}

void add_flashes(const World& world, const agd_planes& planes, bool flashes) {
    const auto& player = world.entities.get<Player>(world.player);
    if (!world.is_alive(world.player)) {
        tint(planes, blood, 90);
    } else if (flashes && player.pain > 1) {
        tint(planes, blood, std::min(static_cast<int>(24 + 4 * player.pain), 130));
    } else if (flashes && world.tick - player.picked_up_at < pickup_ticks) {
        tint(planes, gold, 28);
    }
}

void describe_camera(agd_planes& planes, const Camera& camera) {
    const auto store = [](std::span<float, 2> pair, Vec2 vector) {
        pair[0] = static_cast<float>(vector.x);
        pair[1] = static_cast<float>(vector.y);
    };
    store(planes.eye, camera.eye.xy());
    store(planes.forward, camera.forward);
    store(planes.right, camera.forward.right() * (camera.width / 2.0 / camera.focal_x));
}

} // namespace

void View::draw(const Level& level, agd_planes& planes, bool flashes) {
    const World& world = level.world();
    planes.time = world.tick * tick_seconds;
    planes.up = up_of(world.entities.get<PhysicsMode>(world.player).gravity);
    const Camera camera{planes, eye_of(world), world.entities.get<Transform>(world.player).angle,
                        pitch_of(world), planes.up};
    describe_camera(planes, camera);

    lighting_.set_flash(flashes ? level.arsenal().flash() : 0);
    Caster{world.map, gallery_, lighting_, planes, camera}.draw();
    ink_creases(planes, camera);
    draw_sprites(world, gallery_, lighting_, planes, camera, flashes);
    add_flashes(world, planes, flashes);
}

} // namespace doom
