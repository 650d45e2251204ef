// The classic cheat codes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace doom {

enum class Cheat : std::uint8_t {
    god,
    weapons,
    weapons_and_keys,
    chainsaw,
    noclip,
    power_up,
    automap,
    level,
    music,
    position,
};

struct CheatCode {
    Cheat cheat;
    std::string letters;
    std::size_t argument_length = 0; ///< the characters that are typed after the letters
    std::string argument = {};       ///< for a code that stands for one argument alone
};

inline std::vector<CheatCode> classic_cheat_codes() {
    return {
        {Cheat::god, "iddqd"},
        {Cheat::weapons, "idfa"},
        {Cheat::weapons_and_keys, "idkfa"},
        {Cheat::chainsaw, "idchoppers"},
        {Cheat::noclip, "idclip"},
        {Cheat::noclip, "idspispopd"},
        {Cheat::power_up, "idbehold", 1},
        {Cheat::automap, "iddt"},
        {Cheat::level, "idclev", 2},
        {Cheat::music, "idmus", 2},
        {Cheat::position, "idmypos"},
    };
}

} // namespace doom
