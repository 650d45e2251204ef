// The campaign: the order of the levels, and their titles, par times and story texts.
#pragma once

#include "info/specials.hpp"
#include "map/map_catalog.hpp"
#include "wad/dehacked.hpp"

namespace doom {

/// Where an exit leads.
struct NextLevel {
    std::string next;    ///< "" at the end of the game
    std::string story;   ///< the name of a text to show first, a text map's own text, or ""
    bool afresh = false; ///< the players get a pistol start there
    Finale finale = {};  ///< shown last, at the end of the game
};

class Campaign {
public:
    /// The patch and the map catalog must outlive the campaign. Throws Failure with the file and
    /// the line.
    Campaign(const support::Record& table, const Dehacked& patch, const MapCatalog& map_catalog);

    /// The first map of each episode that the WADs have. Doom II is one episode.
    [[nodiscard]] std::vector<std::string> episodes() const;

    /// The name of the episode that starts with this map. A known WAD that gives it none lends its
    /// own name, and with any other WAD it is empty.
    [[nodiscard]] std::string episode_name(const std::string& first_level) const;

    /// The name that an add-on has given the episode that starts with this map, or "".
    [[nodiscard]] std::string given_name(const std::string& first_level) const;

    /// What stands before a level's title: its name, unless an add-on says otherwise.
    [[nodiscard]] std::string label(const std::string& level) const;

    /// Whether the level is the first map of an episode, or of an add-on.
    [[nodiscard]] bool starts_afresh(const std::string& level) const;

    [[nodiscard]] NextLevel after(const std::string& level, Exit exit) const;

    // From a text map, UMAPINFO or DEHACKED, or else from the table of known WADs. Empty where none
    // says.
    [[nodiscard]] std::string title(const std::string& level) const;
    [[nodiscard]] std::optional<int> par_seconds(const std::string& level) const;

    /// The story text of this name, or "" unless DEHACKED has it.
    [[nodiscard]] std::string story(std::string_view name) const { return dehacked_.text(name); }

private:
    [[nodiscard]] NextLevel after_text_map(const std::string& level, Exit exit) const;
    [[nodiscard]] NextLevel usually_after(const std::string& level, Exit exit) const;
    [[nodiscard]] MapExits exits_of(const std::string& level) const;
    [[nodiscard]] std::string next_in_order(const std::string& level, bool new_episode) const;

    const MapCatalog& map_catalog_;
    const Dehacked& dehacked_;
    Route route_;
};

} // namespace doom
