#include "client/crosshair.hpp"

#include "systems/player/autoaim.hpp"

namespace doom {
namespace {

/// Whatever surrounds the crosshair, either its white or its black is at least 4.5 times as bright
/// or as dark. No renderer draws its heavy cross.
constexpr support::Pen crosshair_pen{0xFFFFFF, 0x000000};
constexpr support::Pen aimed_pen{0xFFE85F, 0x000000};
constexpr support::Pen locked_pen{0xFFFFFF, 0xC00000};

void mark_target(support::Canvas& view, const Viewer& viewer, const Camera& camera, Entity target) {
    const auto [x, y, depth] = camera.project(viewer.world.center_of(target));
    if (depth < 1) {
        return;
    }
    const double reach = viewer.world.shape_of(target).radius * camera.focal_x / depth;
    const auto cell_of = [](double share, int cells) {
        return static_cast<int>(std::clamp(share * cells, 0.0, cells - 1.0));
    };
    const double down = y / camera.height;
    const int row = cell_of(camera.stride > 0 ? down : 1 - down, view.rows());
    const bool locked = viewer.get<Player>().locked_on == target;
    for (const int side : {-1, 1}) {
        int column = cell_of((x + side * reach) / camera.width, view.columns()) + side;
        column += row == view.rows() / 2 && column == view.columns() / 2 ? side : 0;
        view.put(std::clamp(column, 0, view.columns() - 1), row,
                 (locked ? U"[ ]" : U"> <")[side + 1], locked ? locked_pen : aimed_pen);
    }
}

} // namespace

void draw_crosshair(support::Canvas& view, const Viewer& viewer, const Camera& camera) {
    const World& world = viewer.world;
    const Entity locked = viewer.get<Player>().locked_on;
    const Entity target = world.is_alive(locked) ? locked : autoaim(world, viewer.entity).target;
    if (target && world.info_of(target).role == Role::monster) {
        mark_target(view, viewer, camera, target);
    }
    view.put(view.columns() / 2, view.rows() / 2, U'╋', crosshair_pen);
}

} // namespace doom
