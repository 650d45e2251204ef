// The flow from level to level: play, die and start over, or exit and go on.
#pragma once

#include "game/level.hpp"
#include "map/atlas.hpp"

namespace doom {

class Game {
public:
    enum class Phase : std::uint8_t { playing, dead, finished };

    /// The rules, the atlas and the weapons must outlive the game. Throws Failure, as does `tick`,
    /// if a level cannot be loaded.
    Game(const Rules& rules, const Atlas& atlas, std::span<const WeaponPlugin> weapons,
         const LevelSettings& settings, const std::string& first_level);

    void tick(std::uint64_t held, const Controls& controls);

    /// A level as this game would start it.
    [[nodiscard]] std::unique_ptr<Level> load(const std::string& name) const;

    [[nodiscard]] Phase phase() const;

    /// After a death or an exit: a press of use or fire will now go on.
    [[nodiscard]] bool awaits_key() const;

    [[nodiscard]] const Level& level() const { return *level_; }
    Level& level() { return *level_; }

    /// Counts the levels started, so that a view can tell when to let go of the last one.
    [[nodiscard]] int levels_started() const { return levels_started_; }

    [[nodiscard]] long ticks() const { return ticks_; }

private:
    void start(const std::string& name, bool keep_inventory);

    const Rules& rules_;
    const Atlas& atlas_;
    std::span<const WeaponPlugin> weapons_;
    LevelSettings settings_;

    std::string level_name_;
    std::unique_ptr<Level> level_;
    int levels_started_ = 0;
    long ticks_ = 0;
    int ticks_over_ = 0; ///< since the death or the exit
    std::uint64_t last_held_ = 0;
    std::uint64_t ignored_ = 0; ///< actions that count again only once they have been let go
};

} // namespace doom
