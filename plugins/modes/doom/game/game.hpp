// The flow from level to level: play, die and start over, or exit and go on.
#pragma once

#include "game/level.hpp"
#include "info/campaign.hpp"

namespace doom {

/// All that stays the same from game to game. It must outlive them.
struct Content {
    const Rules& rules;
    const MapCatalog& map_catalog;
    const Campaign& campaign;
    std::span<const WeaponPlugin> weapons;
};

/// What one player's keyboard gives for a tick.
struct PlayerInput {
    std::uint64_t held = 0;   ///< a bit for each Action
    std::uint64_t unsure = 0; ///< those whose key may be up already
    Controls controls = {};
};

/// What the game keeps of a player from level to level.
struct PlayerProgress {
    std::optional<Loadout> loadout = {}; ///< that the level was entered with
    std::uint64_t last_held = 0;
    std::uint64_t ignored = 0; ///< actions that count again only once they have been let go
};

/// Where a game stands, apart from the state of its level.
struct Progress {
    /// What follows the tally at the end of a level.
    enum class Epilogue : std::uint8_t { none, story, over };
    static constexpr std::string_view epilogue_names = "none story over";

    LevelSettings settings;
    MapSource source;
    std::vector<PlayerProgress> players = {PlayerProgress{}}; ///< from 1 to `most_players`
    int levels_started = 0;
    std::uint64_t ticks = 0;
    Epilogue epilogue = Epilogue::none;
    int ticks_over = 0; ///< since the death, the exit, or the start of the story
};

/// Where a saved game is taken up. At its level's start, the player has what they carried into it.
enum class Resume : std::uint8_t { where_saved, at_level_start };

class Game {
public:
    enum class Phase : std::uint8_t { playing, dead, finished, story, over };

    /// A story is told over this many ticks, unless a key hurries it.
    static constexpr int telling_ticks = 8 * ticks_a_second;

    /// The pistol's own key.
    static constexpr Action pistol_start_action = Action::weapon2;

    /// At the start of the level that `progress` names. Throws Failure if it cannot be loaded.
    Game(const Content& content, Progress progress);

    /// Throws Failure, and stays where it is, if the next level cannot be loaded.
    /// The inputs are in the order of the players, and a player who has none holds nothing.
    void tick(std::span<const PlayerInput> inputs);

    /// It is `dead` once every player is.
    [[nodiscard]] Phase phase() const;

    /// After a death or an exit: a press of use or fire will now go on.
    [[nodiscard]] bool awaits_key() const;

    /// After a death: the level can be tried again with only a pistol and full health, as well as
    /// with what was carried into it.
    [[nodiscard]] bool offers_pistol_start() const;

    /// Where the exit that was taken leads.
    [[nodiscard]] NextLevel next_level() const;

    [[nodiscard]] const Level& level() const { return *level_; }
    Level& level() { return *level_; }
    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] int levels_started() const { return progress_.levels_started; }
    [[nodiscard]] long ticks() const { return static_cast<long>(progress_.ticks); }

private:
    std::vector<Command> commands_from(std::span<const PlayerInput> inputs);
    void go_on();
    void enter_next(const NextLevel& way);

    /// With the level and the loadouts that `next` has.
    void start(Progress next, bool pistol_start = false);

    Content content_;
    Progress progress_;
    std::unique_ptr<Level> level_;
};

} // namespace doom
