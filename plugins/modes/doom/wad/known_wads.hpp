// The published WADs that we know by sight, and what Doom's executables knew about them: level
// names, par times and routes. assets/doom/known_wads.toml has the table and explains its keys.
#pragma once

#include "wad/route.hpp"
#include "wad/wad.hpp"

namespace doom {

struct KnownMap {
    std::string title;
    int par_seconds = 0; ///< 0 if it has none
    std::string sky;
    std::string music;
    int single_player_thing = -1; ///< an index into THINGS, or -1
};

struct KnownWad {
    /// How well an IWAD serves under an add-on, best first.
    enum class Fitness : std::uint8_t { original, substitute, partial };

    std::string name;
    std::vector<std::string> files; ///< shell patterns, in lower case
    std::vector<std::string> lumps;
    int rank = 0; ///< among IWADs, where 1 is played first; 0 for an add-on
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

/// Which of them a file in the stack is, or null. The first file is taken for the IWAD.
const KnownWad* identify(std::span<const KnownWad> known, const Wad& wad, std::size_t file);

} // namespace doom
