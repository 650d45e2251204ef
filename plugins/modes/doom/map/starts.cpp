#include "map/starts.hpp"

#include <ranges>

namespace doom {
namespace {

/// Null if there is none inside the map.
const Thing* last_of_type(const Map& map, int type) {
    for (const Thing& thing : map.things | std::views::reverse) {
        if (thing.type == type && map.sector_at(thing.position) != no_sector) {
            return &thing;
        }
    }
    return nullptr;
}

bool start_at_last(Map& map, int type) {
    const Thing* start = last_of_type(map, type);
    map.start = start != nullptr ? *start : map.start;
    return start != nullptr;
}

/// Starts in front of the line nearest to the misplaced player 1 start, or else to the origin.
bool start_by_a_wall(Map& map) {
    constexpr double elbow_room = 24;
    constexpr std::size_t most_tries = 1000;
    const auto own = std::ranges::find(map.things, Thing::player_start, &Thing::type);
    const Vec2 wanted = own != map.things.end() ? own->position : Vec2{};
    std::vector<std::pair<double, const Line*>> walls;
    for (const Line& line : map.lines) {
        if (line.length >= 2 * elbow_room && map.is_room(line.sides[0].sector)) {
            walls.emplace_back(length(nearest_on(line.a, line.b, wanted) - wanted), &line);
        }
    }
    std::ranges::sort(walls);
    for (const auto& [distance, line] : walls | std::views::take(most_tries)) {
        const Vec2 inward = unit(line->b - line->a).right();
        const Vec2 place = (line->a + line->b) * 0.5 + inward * elbow_room;
        if (map.sector_at(place) == line->sides[0].sector) {
            map.start = {place, normal_angle(angle_of(inward)), Thing::player_start};
            return true;
        }
    }
    return false;
}

} // namespace

bool find_start(Map& map) {
    return start_at_last(map, Thing::player_start);
}

bool improvise_start(Map& map) {
    constexpr std::array others{2, 3, 4, Thing::deathmatch_start, Thing::teleport_spot};
    if (std::ranges::none_of(others, [&](int type) { return start_at_last(map, type); }) &&
        !start_by_a_wall(map)) {
        return false;
    }
    map.flaws.push_back(
        fmt::format("it has no player start inside it, so play starts at {:.0f}, {:.0f}",
                    map.start.position.x, map.start.position.y));
    return true;
}

Thing start_of(const Map& map, std::size_t player) {
    const Thing* own =
        player > 0 ? last_of_type(map, Thing::player_start + static_cast<int>(player)) : nullptr;
    return own != nullptr ? *own : map.start;
}

} // namespace doom
