// Identifies published IWADs and PWADs, and holds what Doom's executables hard-coded for them:
// level titles, par times and map order. assets/doom/known_wads.toml has the data and its format.
#pragma once

#include "wad/route.hpp"
#include "wad/wad.hpp"

namespace doom {

struct KnownMap {
    std::string title;
    int par_seconds = 0; ///< 0 if it has none
    std::string sky;
    std::string music;
    /// A thing that is flagged multiplayer-only by mistake.
    int single_player_thing = -1; ///< an index into THINGS, or -1
    std::string episode = {};     ///< the name of the episode that starts with this map
};

struct KnownWad {
    /// How suitable an IWAD is for playing a PWAD on, best first.
    enum class Fitness : std::uint8_t { original, substitute, partial };

    std::string name;
    std::vector<std::string> files; ///< shell patterns, in lower case
    std::vector<std::string> lumps;
    int rank = 0; ///< an IWAD's order of preference, where 1 is best; 0 for a PWAD
    Fitness fitness = Fitness::original;
    bool pwad_magic = false;
    std::string last_map;
    std::map<std::string, KnownMap> maps;
    Route route;

    [[nodiscard]] bool is_iwad() const { return rank > 0; }

    /// Whether the file has one of its usual names, in any letter case.
    [[nodiscard]] bool is_named(const std::filesystem::path& file) const;
};

/// The IWADs come in the order of their ranks. Throws Failure with the file and the line.
std::vector<KnownWad> read_known_wads(const support::Record& table);

/// The known WAD that a loaded file is, or null. File 0 matches only IWADs, and others only PWADs.
const KnownWad* identify(std::span<const KnownWad> known, const Wad& wad, std::size_t file);

} // namespace doom
