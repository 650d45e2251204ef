// The game's flow: playing, dying and restarting, the intermission, story text and the next level.
#pragma once

#include "game/level.hpp"
#include "info/campaign.hpp"
#include "info/cheat_codes.hpp"
#include "support/text/mods.hpp"

namespace doom {

/// The data that all games share. It must outlive them.
struct Content {
    const Rules& rules;
    const MapCatalog& map_catalog;
    const Campaign& campaign;
    std::span<const WeaponPlugin> weapons;
    std::span<const RulesPlugin> rules_plugins = {};
    std::span<const support::Mod> mods = {}; ///< those in play that may change this game

    /// The mods that bear on a level: all but the episodes that it is no part of.
    [[nodiscard]] std::vector<support::Mod> mods_for(const std::string& level) const;
};

/// What one player's keyboard gives for a tick.
struct PlayerInput {
    std::uint64_t held = 0;   ///< a bit for each Action
    std::uint64_t unsure = 0; ///< the bits of `held` whose key may be released already
    Controls controls = {};
};

/// What the game keeps of a player from level to level.
struct PlayerProgress {
    std::optional<Loadout> loadout = {}; ///< on entering the level; none is a pistol start
    std::uint64_t last_held = 0;
    std::uint64_t ignored = 0; ///< actions that are ignored until their key is released
};

/// Where a game stands, apart from the state of its level.
struct Progress {
    /// What follows the intermission at the end of a level.
    enum class Epilogue : std::uint8_t { none, story, over, finale };
    static constexpr std::string_view epilogue_names = "none story over finale";

    LevelSettings settings;
    MapSource source;
    std::vector<PlayerProgress> players = {PlayerProgress{}}; ///< from 1 to `most_players`
    bool cheated = false; ///< a cheat code has been used in this game, so it sets no record
    std::vector<RulesRunner::Snapshot> rules =
        {}; ///< the rules plugins' state on entering the level
    int levels_started = 0;
    std::uint64_t ticks = 0;
    Epilogue epilogue = Epilogue::none;
    int ticks_over = 0; ///< since the death, the exit, or the start of the story
};

/// Where a loaded game resumes. At the level's start, players have what they carried into it.
enum class Resume : std::uint8_t { where_saved, at_level_start };

class Game {
public:
    /// `finished` is the intermission, `story` includes an add-on's finale, and `over` is the end
    /// of the game.
    enum class Phase : std::uint8_t { playing, dead, finished, story, over };

    /// A story text takes this many ticks to appear, unless a key skips ahead.
    static constexpr int telling_ticks = 8 * ticks_a_second;

    /// After a death, the pistol's weapon key restarts the level from a pistol start.
    static constexpr Action pistol_start_action = Action::weapon2;

    /// Starts the level that `progress` names. Throws Failure if it cannot be loaded. With
    /// `where_saved`, the rules plugins are not told of its start, since a save is to be laid over
    /// it.
    Game(const Content& content, Progress progress, Resume resume = Resume::at_level_start);

    /// `inputs` is in the order of the players; a player with no entry presses nothing. Throws
    /// Failure, and stays on the current level, if the next cannot be loaded.
    void tick(std::span<const PlayerInput> inputs);

    void cheat(std::size_t player, Cheat cheat, char argument);

    /// The phase is `dead` only once every player is.
    [[nodiscard]] Phase phase() const;

    /// Whether a press of use or fire will now continue, after a death or an exit.
    [[nodiscard]] bool awaits_key() const;

    /// Whether the level can now be retried from a pistol start, after a death, as an alternative
    /// to retrying with what was carried into it, or from a checkpoint.
    [[nodiscard]] bool offers_pistol_start() const;

    /// Where the exit that was taken leads.
    [[nodiscard]] NextLevel next_level() const;

    [[nodiscard]] bool shows_finale() const {
        return progress_.epilogue == Progress::Epilogue::finale;
    }

    [[nodiscard]] const Level& level() const { return *level_; }
    Level& level() { return *level_; }
    RulesRunner& rules() { return rules_; }
    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] int levels_started() const { return progress_.levels_started; }
    [[nodiscard]] long ticks() const { return static_cast<long>(progress_.ticks); }

private:
    std::vector<Command> commands_from(std::span<const PlayerInput> inputs);
    void announce_level(bool pistol_start);
    void go_on();
    void enter_next(const NextLevel& way);

    /// Starts the level that `next` names, with its loadouts unless `pistol_start` is set.
    void start(Progress next, bool pistol_start = false);

    Content content_;
    Progress progress_;
    RulesRunner rules_;
    std::unique_ptr<Level> level_;
};

} // namespace doom
