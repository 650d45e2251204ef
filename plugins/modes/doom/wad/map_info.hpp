// What add-ons say of their maps: names, routes, skies, music, story text, endings and bosses. It
// comes from a WAD's UMAPINFO or, where it has none, its ZMAPINFO or MAPINFO; and from MUSINFO.
#pragma once

#include "wad/info_syntax.hpp"
#include "wad/wad.hpp"

#include <map>
#include <optional>

namespace doom {

/// A line special that is set off once every thing of a type is dead.
struct BossAction {
    int thing = 0; ///< its DeHackEd number
    int special = 0;
    int tag = 0;
};

inline constexpr std::size_t most_boss_actions = 256; // of one map

/// What is shown last, where a game ends.
struct Finale {
    enum class Kind : std::uint8_t { none, picture, scroller, cast };

    Kind kind = Kind::none;
    std::string picture = {};
};

/// Whatever is empty or unset stays as it would be without this.
struct MapInfo {
    std::string title;
    std::optional<std::string> label; ///< shown in place of the map's lump name
    std::string author;
    std::string next;
    std::string secret_next;
    std::string sky;
    std::string music;
    int par_seconds = 0;

    std::optional<bool> ends; ///< the game
    Finale finale;
    bool skips_intermission = false;
    bool pistol_start = false;

    /// An empty text takes the usual one away. One that starts with "$" names a string.
    std::optional<std::string> story;
    std::optional<std::string> secret_story;
    std::string story_music;
    std::string story_picture;
    std::string exit_picture;
    std::string entry_picture;

    std::optional<std::vector<BossAction>> boss_actions;
    std::size_t file = 0;
};

struct MapInfos {
    struct Episode {
        std::string level;
        std::string name;
    };

    static constexpr std::size_t largest_lump = 1U << 20U;

    MapInfos() = default;

    /// A later WAD's entry for a map replaces an earlier one's. What cannot be understood is
    /// skipped, and named in `flaws`.
    explicit MapInfos(const Wad& wad);

    /// Null if there is none.
    [[nodiscard]] const MapInfo* find(const std::string& level) const {
        const auto found = maps.find(level);
        return found != maps.end() ? &found->second : nullptr;
    }

    /// Adds an episode, or renames the one that starts there.
    void add(Episode episode);

    std::map<std::string, MapInfo> maps;
    std::vector<Episode> episodes;
    bool clears_episodes = false;                            ///< the IWAD's own are not offered
    std::map<std::string, std::map<int, std::string>> songs; ///< MUSINFO's, by map and number
    std::map<std::size_t, Flaws> flaws;                      ///< by file
};

/// Each reads one lump into `infos`, and returns the statements that it could not use.
std::vector<InfoStatement> read_umapinfo(std::vector<InfoStatement> statements, std::size_t file,
                                         MapInfos& infos);
std::vector<InfoStatement> read_zmapinfo(std::vector<InfoStatement> statements, std::size_t file,
                                         MapInfos& infos);
std::vector<InfoStatement> read_musinfo(std::vector<InfoStatement> statements, std::size_t file,
                                        MapInfos& infos);

/// A map's name as its lump has it: "MAP01" for "map1" or "1".
std::string level_named(const InfoStatement& statement, std::size_t index = 0);

} // namespace doom
