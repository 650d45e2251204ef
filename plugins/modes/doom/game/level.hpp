// One level in play: its world, each player's weapons, and the order of the systems in a tick.
#pragma once

#include "systems/player/arsenal.hpp"
#include "systems/plugins/rules_runner.hpp"

namespace doom {

/// A map has this many co-op player starts.
inline constexpr std::size_t most_players = 4;

struct LevelSettings {
    int skill = 3;
    bool monsters = true;
    std::uint64_t seed = 1;
    bool weak_walls = true; ///< off for a level that is only viewed, as they are slow to find
    bool fast = false;
    bool respawn = false;
};

/// What a player carries from one level into the next.
struct Loadout {
    Stats stats;
    std::vector<std::string> weapons; ///< by id, with the one in hand last
    Cheats cheats = {};
};

class Level {
public:
    /// Things and specials that the tables lack are reported in the map's `flaws`.
    Level(const Rules& rules, Map map, std::span<const WeaponPlugin> weapons,
          const LevelSettings& settings, std::size_t player_count);

    [[nodiscard]] Loadout loadout(Entity player) const;
    void equip(Entity player, const Loadout& loadout);

    /// `commands` has one entry for each of the world's players, in their order.
    void tick(std::span<const Command> commands, RulesRunner& rules);

    [[nodiscard]] const World& world() const { return world_; }
    World& world() { return world_; }
    [[nodiscard]] const Arsenal& arsenal(Entity player) const {
        return arsenals_.at(index_of(player));
    }
    Arsenal& arsenal(Entity player) { return arsenals_.at(index_of(player)); }

private:
    [[nodiscard]] std::size_t index_of(Entity player) const;
    void add_player(std::span<const WeaponPlugin> weapons);
    void tick_player(Entity player, const Command& command);
    void report_impacts();
    [[nodiscard]] bool is_placed(const Thing& thing) const;
    Entity place_thing(const Thing& thing);
    void place_things();
    void spawn_group(int group);

    World world_;
    bool has_monsters_;
    std::vector<Arsenal> arsenals_; ///< in the order of the players
};

} // namespace doom
