// Small WADs with the maps and the telltale lumps of published ones.
#pragma once

#include "harness/wad_builder.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

namespace harness::look_alike {

inline Lumps joined(Lumps lumps, const Lumps& more) {
    lumps.insert(lumps.end(), more.begin(), more.end());
    return lumps;
}

/// MAP01 and so on.
inline Lumps numbered_maps(int count) {
    Lumps lumps;
    for (int number = 1; number <= count; ++number) {
        lumps = joined(std::move(lumps), two_rooms(fmt::format("MAP{:02}", number)));
    }
    return lumps;
}

inline Lumps episodes(int first, int last) {
    Lumps lumps;
    for (int episode = first; episode <= last; ++episode) {
        for (int number = 1; number <= 9; ++number) {
            lumps = joined(std::move(lumps), two_rooms(fmt::format("E{}M{}", episode, number)));
        }
    }
    return lumps;
}

/// A whole game with these maps, and an empty lump for each of the space-separated names.
inline Lumps game(const Lumps& maps, std::string_view telltales = "") {
    Lumps lumps = tiny_game();
    lumps.resize(lumps.size() - two_rooms("").size());
    for (const std::string_view name : support::words_of(telltales)) {
        lumps.emplace_back(name, "");
    }
    return joined(std::move(lumps), maps);
}

inline std::string iwad(const Lumps& maps, std::string_view telltales = "") {
    return wad_of(game(maps, telltales), "IWAD");
}

inline std::string shareware() {
    return iwad(episodes(1, 1), "D_E1M1");
}
inline std::string ultimate_doom() {
    return iwad(episodes(1, 4), "D_E1M1");
}
inline std::string doom2() {
    return iwad(numbered_maps(32), "D_RUNNIN");
}
inline std::string plutonia() {
    return iwad(numbered_maps(32), "D_RUNNIN CAMO1");
}
inline std::string tnt() {
    return iwad(numbered_maps(32), "D_RUNNIN REDTNT2");
}
inline std::string freedoom1() {
    return iwad(episodes(1, 4), "D_E1M1 FREEDOOM DEHACKED CAMO1 REDTNT2");
}
inline std::string freedoom2() {
    return iwad(numbered_maps(32), "D_RUNNIN FREEDOOM DEHACKED CAMO1 REDTNT2");
}
inline std::string doom_bfg() {
    return wad_of(game(episodes(1, 4), "DMENUPIC M_ACPT"), "PWAD");
}
inline std::string doom2_bfg() {
    return wad_of(game(numbered_maps(33), "DMENUPIC M_ACPT"), "PWAD");
}
inline std::string chex() {
    return wad_of(game(episodes(1, 4), "W94_1 POSSH0M0"), "PWAD");
}

} // namespace harness::look_alike
