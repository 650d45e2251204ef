// A thing's flags: Doom's, Boom's and MBF's in the lower 32 bits, and MBF21's in the upper.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace doom {

using ThingFlags = std::uint64_t;

/// Those that do something here. The rest are kept only for a state to test.
namespace flag {

constexpr ThingFlags bit(unsigned place) {
    return ThingFlags{1} << place;
}

inline constexpr ThingFlags special = bit(0); ///< it can be picked up
inline constexpr ThingFlags solid = bit(1);
inline constexpr ThingFlags shootable = bit(2);
inline constexpr ThingFlags no_sector = bit(3);   ///< it is not drawn
inline constexpr ThingFlags no_blockmap = bit(4); ///< nothing touches it
inline constexpr ThingFlags ambush = bit(5);
inline constexpr ThingFlags just_hit = bit(6);      ///< it attacks as soon as it can
inline constexpr ThingFlags just_attacked = bit(7); ///< it takes a step before it attacks
inline constexpr ThingFlags spawn_ceiling = bit(8);
inline constexpr ThingFlags no_gravity = bit(9);
inline constexpr ThingFlags dropoff = bit(10); ///< it steps off ledges
inline constexpr ThingFlags noclip = bit(12);
inline constexpr ThingFlags floats = bit(14);
inline constexpr ThingFlags teleport = bit(15); ///< it sets off no lines
inline constexpr ThingFlags missile = bit(16);  ///< it is in flight, and explodes on what it hits
inline constexpr ThingFlags dropped = bit(17);  ///< by a monster, and so worth half the ammo
inline constexpr ThingFlags shadow = bit(18);   ///< it is partly invisible, as a spectre is
inline constexpr ThingFlags no_blood = bit(19);
inline constexpr ThingFlags corpse = bit(20);
inline constexpr ThingFlags count_kill = bit(22);
inline constexpr ThingFlags count_item = bit(23);
inline constexpr ThingFlags skull_fly = bit(24);             ///< it is charging
inline constexpr ThingFlags translation = bit(26) | bit(27); ///< its greens are grey, brown or red
inline constexpr ThingFlags touchy = bit(28);                ///< it dies at a touch
inline constexpr ThingFlags bounces = bit(29);
inline constexpr ThingFlags friendly = bit(30);
inline constexpr ThingFlags translucent = bit(31);

inline constexpr ThingFlags low_gravity = bit(32);
inline constexpr ThingFlags short_range = bit(33);
inline constexpr ThingFlags damage_ignored = bit(34); ///< no monster turns on it
inline constexpr ThingFlags no_splash = bit(35);
inline constexpr ThingFlags forces_splash = bit(36);
inline constexpr ThingFlags eager = bit(37);
inline constexpr ThingFlags range_halved = bit(38);
inline constexpr ThingFlags no_threshold = bit(39); ///< it always turns on whoever hurt it last
inline constexpr ThingFlags long_melee = bit(40);
inline constexpr ThingFlags boss = bit(41); ///< as `no_splash` and `loud`
inline constexpr ThingFlags map07_boss1 = bit(42);
inline constexpr ThingFlags map07_boss2 = bit(43);
inline constexpr ThingFlags rips = bit(49);
inline constexpr ThingFlags loud = bit(50); ///< its waking and its death are heard everywhere

/// Ours: its LineEffect has used a special that works only once.
inline constexpr ThingFlags line_spent = bit(63);

inline constexpr ThingFlags of_doom = bit(32) - 1;
inline constexpr ThingFlags of_mbf21 = bit(51) - bit(32);

} // namespace flag

// Names of bits, from the lowest. A slash parts two names for one bit.

inline constexpr std::string_view doom_flag_names =
    "SPECIAL SOLID SHOOTABLE NOSECTOR NOBLOCKMAP AMBUSH JUSTHIT JUSTATTACKED SPAWNCEILING "
    "NOGRAVITY DROPOFF PICKUP NOCLIP SLIDE FLOAT TELEPORT MISSILE DROPPED SHADOW NOBLOOD CORPSE "
    "INFLOAT COUNTKILL COUNTITEM SKULLFLY NOTDMATCH TRANSLATION/TRANSLATION1 TRANSLATION2/UNUSED1 "
    "TOUCHY/UNUSED2 BOUNCES/UNUSED3 FRIEND/UNUSED4 TRANSLUCENT";
inline constexpr std::string_view mbf21_flag_names =
    "LOGRAV SHORTMRANGE DMGIGNORED NORADIUSDMG FORCERADIUSDMG HIGHERMPROB RANGEHALF NOTHRESHOLD "
    "LONGMELEE BOSS MAP07BOSS1 MAP07BOSS2 E1M8BOSS E2M8BOSS E3M8BOSS E4M6BOSS E4M8BOSS RIP "
    "FULLVOLSOUNDS";

struct Bits {
    std::uint64_t value = 0;
    std::string unknown; ///< the first word that is neither a name nor a number, or ""
};

/// Reads names and numbers in any letter case, with blanks, "+", "|" or "," between them.
Bits read_bits(std::string_view text, std::string_view names);

/// The same for Doom's and MBF21's names together.
Bits read_thing_flags(std::string_view text);

} // namespace doom
