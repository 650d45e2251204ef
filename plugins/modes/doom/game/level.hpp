// One level in play: its world, the player's weapons, and the order of the systems in a tick.
#pragma once

#include "systems/player/arsenal.hpp"

namespace doom {

struct LevelSettings {
    int skill = 3;
    bool monsters = true;
    std::uint64_t seed = 1;
    bool weak_walls = true; ///< off for a level that is only looked at, as they are slow to find
};

/// What a player carries from one level into the next.
struct Loadout {
    Stats stats;
    std::vector<std::string> weapons; ///< by id, with the one in hand last
};

class Level {
public:
    /// What the map has and the tables lack is added to the map's flaws.
    Level(const Rules& rules, Map map, std::span<const WeaponPlugin> weapons,
          const LevelSettings& settings);

    [[nodiscard]] Loadout loadout() const;
    void equip(const Loadout& loadout);

    void tick(const Command& command, const Controls& controls);

    [[nodiscard]] const World& world() const { return world_; }
    World& world() { return world_; }
    [[nodiscard]] const Arsenal& arsenal() const { return arsenal_; }
    Arsenal& arsenal() { return arsenal_; }

private:
    void place_things(bool monsters);
    void run_actors();

    World world_;
    Arsenal arsenal_;
};

} // namespace doom
