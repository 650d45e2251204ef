#include "plugin/title_backdrop.hpp"

#include "physics/trace.hpp"
#include "support/abi/plugin.hpp"

#include <ranges>

namespace doom {
namespace {

/// The view turns ever more slowly, and then stands. The title's song is given time to end.
constexpr double degrees_a_second = 8;
constexpr int turning_ticks = 8 * ticks_a_second;
constexpr int waking_ticks = 20 * ticks_a_second;

constexpr double eye_level = 48;
constexpr double farthest = 1024;
constexpr int bearings = 16;
constexpr int most_places = 2000;

/// Scores a viewpoint: higher for long sight lines in every direction, and for bright light.
double openness(const Map& map, Vec3 eye, const Sector& sector) {
    double score = 0;
    for (int i = 0; i < bearings; ++i) {
        const auto hit = trace_walls(map, eye, direction(360.0 * i / bearings, 0), farthest);
        score += std::sqrt(hit ? hit->distance : farthest);
    }
    return score * (sector.light + 128);
}

/// Falls back to the training level, so that a broken first map does not block the other maps.
std::unique_ptr<Game> open_first_level(const Content& content, const LevelSettings& settings) {
    const auto open = [&](const std::string& level) {
        return std::make_unique<Game>(content,
                                      Progress{settings, content.map_catalog.source_of(level)});
    };
    try {
        return open(content.map_catalog.resolve(""));
    } catch (const support::Failure&) {
        return open(std::string{MapCatalog::training});
    }
}

} // namespace

std::unique_ptr<Game> make_backdrop(Content content, LevelSettings settings) {
    content.rules_plugins = {};
    settings.monsters = false;
    settings.weak_walls = false;
    auto backdrop = open_first_level(content, settings);
    World& world = backdrop->level().world();
    auto& transform = world.entities.get<Transform>(world.players.front());
    double best = 0;
    for (const Thing& thing : world.map.things | std::views::take(most_places)) {
        const int index = world.map.sector_at(thing.position);
        const ThingInfo* info = world.rules.things.numbered(thing.type);
        if (index == no_sector || (info != nullptr && info->role != Role::monster)) {
            continue; // What remains are spots with standing room, such as monsters and starts.
        }
        const Sector& sector = world.map.sectors[index];
        const double score =
            openness(world.map, {thing.position, sector.floor + eye_level}, sector);
        if (score > best && sector.special == 0 && sector.plates[0] == no_plate &&
            world.gravity_in(index) == world.gravity_of(world.players.front())) {
            best = score;
            transform = {{thing.position, sector.floor}, normal_angle(thing.angle), index};
        }
    }
    return backdrop;
}

void tick_backdrop(Game& backdrop, int ticks_shown) {
    if (ticks_shown < turning_ticks) {
        World& world = backdrop.level().world();
        double& angle = world.entities.get<Transform>(world.players.front()).angle;
        const double pace = 1 - 1.0 * ticks_shown / turning_ticks;
        angle = normal_angle(angle + pace * degrees_a_second * tick_seconds);
        backdrop.tick({});
    }
}

bool is_backdrop_asleep(int ticks_shown) {
    return ticks_shown >= waking_ticks;
}

} // namespace doom
