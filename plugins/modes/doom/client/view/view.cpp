#include "client/view/view.hpp"

#include "client/view/beams.hpp"
#include "client/view/dust.hpp"
#include "client/view/edge_shading.hpp"
#include "client/view/gravity_light.hpp"
#include "client/view/held_sprite.hpp"
#include "client/view/jet.hpp"
#include "client/view/particles.hpp"
#include "client/view/ray_caster.hpp"
#include "client/view/sprites.hpp"
#include "client/view/tints.hpp"
#include "client/view/zone_curtains.hpp"
#include "world/viewpoint.hpp"

namespace doom {
namespace {

constexpr double steepest_view = 80;  // degrees
constexpr double speed_widening = 12; // degrees of view, at full rush
constexpr int flash_light = 64;
constexpr int visor_light = 255;

void describe_camera(agd_planes& planes, const Camera& camera, double floor) {
    const auto store = [](std::span<float, 2> pair, Vec2 vector) {
        pair[0] = static_cast<float>(vector.x);
        pair[1] = static_cast<float>(vector.y);
    };
    store(planes.eye, camera.eye.xy());
    store(planes.forward, camera.forward);
    store(planes.right, camera.forward.right() * (camera.width / 2.0 / camera.focal_x));
    planes.eye_height = static_cast<float>(camera.eye.z - floor);
    planes.horizon =
        static_cast<float>(planes.up > 0 ? camera.horizon : camera.height - camera.horizon);
    planes.row_slope = static_cast<float>(planes.up / camera.focal_y);
}

} // namespace

Camera View::draw(const Viewer& viewer, agd_planes& planes, Options options) {
    const World& world = viewer.world;
    planes.time = world.tick * tick_seconds;
    planes.up = up_of(world.gravity_of(viewer.entity));
    const double kick = viewer.get<Player>().view_kick * planes.up;
    const Camera camera{
        planes, eye_of(world, viewer.entity), viewer.get<Transform>().angle,
        std::clamp(pitch_of(world, viewer.entity) + kick, -steepest_view, steepest_view),
        options.fov + (options.flashes ? speed_widening * rush_of(viewer) : 0)};
    describe_camera(planes, camera, world.map.sectors[viewer.get<Transform>().sector].floor);

    const bool sees_in_the_dark =
        power_effect_visible(viewer, Power::visor, options.flashes) ||
        power_effect_visible(viewer, Power::invulnerability, options.flashes);
    const double flash = options.flashes ? viewer.arsenal.flash() : 0;
    lighting_.set_extra(sees_in_the_dark ? visor_light : static_cast<int>(flash * flash_light));
    lighting_.set_steady(!options.flashes);
    texture_cache_.animate(world.tick);

    FalsePlanes false_planes{world.map, viewer.get<Transform>().sector, camera.eye.z};
    const std::vector<float> ray_depths =
        RayCaster{world.map, false_planes, world.rules.specials, texture_cache_, lighting_,
                  planes,    camera}
            .draw();
    shade_edges(planes, camera);
    draw_sprites(viewer, texture_cache_, lighting_, planes, camera, ray_depths, options.flashes);
    draw_particles(world, lighting_, planes, camera);
    draw_beams(world, planes, camera);
    color_maps_.apply(false_planes.color_map(), planes);
    grade_for_gravity(viewer, planes, options.flashes);
    draw_zone_curtains(viewer, planes, camera, ray_depths, options.flashes);
    if (options.flashes) {
        draw_dust(viewer, planes, camera);
    }
    draw_jet(viewer, planes, options.flashes);
    if (!options.dimmed) {
        draw_held_sprite(viewer, texture_cache_, planes, options.flashes);
    }
    add_tints(viewer, planes, options.flashes);
    if (options.dimmed) {
        dim_picture(planes);
    }
    return camera;
}

} // namespace doom
