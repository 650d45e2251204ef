#include "client/ui/face.hpp"

namespace doom {
namespace {

constexpr int grin_ticks = 2 * ticks_a_second;
constexpr int grinning_streak = 3;
constexpr int glance_ticks = 24;
constexpr int snarl_ticks = 8;
constexpr int health_a_face = 20;
constexpr double ahead = 25; // degrees to either side

} // namespace

FaceFrames face_of(const Viewer& viewer) {
    const World& world = viewer.world;
    constexpr std::array by_health{"critical", "swollen", "bleeding", "angry", "healthy"};
    const auto& player = viewer.get<Player>();
    const int hp = viewer.get<Stats>().hp;
    if (hp <= 0) {
        return {"dead"};
    }
    const auto within = [&](int ticks, int moment) { return world.tick - moment < ticks; };
    FaceFrames frames{by_health[std::min<std::size_t>(hp / health_a_face, by_health.size() - 1)]};
    if (within(grin_ticks, player.armed_at) ||
        (player.streak >= grinning_streak && within(grin_ticks, player.killed_at))) {
        frames[1] = "grin";
    } else if (within(snarl_ticks, player.fired_at)) {
        frames[1] = "snarl";
    }
    if (within(glance_ticks, viewer.get<Render>().hurt_at)) {
        const double facing = viewer.get<Transform>().angle;
        const double turn = turn_between(facing, player.pain_bearing);
        frames[2] = std::abs(turn) < ahead ? "wince" : turn > 0 ? "left" : "right";
    }
    return frames;
}

} // namespace doom
