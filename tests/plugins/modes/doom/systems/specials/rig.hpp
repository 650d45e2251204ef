// A small map on which to try a line special.
#pragma once

#include "harness/playground.hpp"

#include <fmt/format.h>

namespace doom {

using harness::Playground;

enum class Way : std::uint8_t { walk, use, shoot };

/// A line ahead of the start, which can be walked over, used and shot through. Apart from it is a
/// sector with the line's tag, whose neighbours are lower, higher and higher still.
class Rig : public Playground {
public:
    explicit Rig(int special, std::string_view target = "ate\n#c", std::string_view tiles = "")
        : Playground(fmt::format("{}\n#\n@w", target),
                     fmt::format(R"(
w = {{ special = {}, target = 1, floor_flat = "DUST" }}
t = {{ floor = 32, ceiling = 160, tag = 1, light = 144 }}
a = {{ floor = 0, ceiling = 128, light = 96, floor_flat = "OOZE", type = 5 }}
e = {{ floor = 64, ceiling = 192 }}
c = {{ floor = 96, ceiling = 224, light = 208 }}
{})",
                                 special, tiles),
                     {{"set", "plugin.doom.ceiling_scale=1"}}) {
        player<Player>().keys.fill(true);
    }

    Sector& target() { return *std::ranges::find(world().map.sectors, 1, &Sector::tag); }
    double& height(Plane plane) {
        return plane == Plane::floor ? target().floor : target().ceiling;
    }
    std::string flat() { return world().map.flats[target().floor_flat]; }

    /// Stops as soon as something moves, and returns whether it does.
    bool touch(Way way) {
        constexpr std::array actions{Action::forward, Action::use, Action::fire};
        position() = {32, 32, 0};
        velocity() = {};
        const std::size_t moving = world().movers.size();
        for (int i = 0; i < 20 && world().movers.size() == moving; ++i) {
            tick(i > 0 ? bit(actions.at(static_cast<std::size_t>(way))) : 0);
        }
        return world().movers.size() != moving;
    }

    void set_special(int special) {
        for (Line& line : world().map.lines) {
            line.special = line.tag == 1 ? special : 0;
        }
    }
};

struct Journey {
    std::vector<double> stops; ///< the first three heights at which it ends or turns
    double speed = 0;          ///< units a tick
};

inline Journey follow(Playground& game, const double& height) {
    Journey journey;
    double last_step = 0;
    for (int tick = 0; tick < 1500 && journey.stops.size() < 3; ++tick) {
        const double before = height;
        game.tick(0);
        const double step = height - before;
        if (last_step != 0 && step * last_step <= 0) {
            journey.stops.push_back(before);
        }
        journey.speed = std::max(journey.speed, std::abs(step));
        last_step = step;
    }
    return journey;
}

} // namespace doom
