// All the game's tables, read once from the assets, with the WADs' DeHackEd patches applied.
#pragma once

#include "info/cheat_codes.hpp"
#include "info/sound_names.hpp"
#include "info/specials.hpp"
#include "info/thing_catalog.hpp"
#include "info/thing_info.hpp"
#include "info/weapon_info.hpp"
#include "physics/thrust.hpp"
#include "wad/dehacked.hpp"

namespace doom {

/// Skills are numbered from 1.
inline constexpr int skill_count = 5;

/// assets/doom/tuning.toml has the values, with their units and meanings.
struct Tuning {
    struct Skill {
        double damage_taken = 1;
        double ammo_found = 1;
        double haste = 1;
        int respawn_ticks = 0;
    };

    struct Antigravity {
        double fuel = 0;
        int cooling_ticks = 0;
        double safe_fall = 0;
        double fall_damage = 0;
        double health_spared = 0;
        int stun_ticks = 0;
        int braced_ticks = 0;
        double crash_damage = 0;
        double kick_speed = 0;
        double kick_reach = 0;
    };

    struct Walls {
        int strength = 0;
        double blast_factor = 0;
        int graze = 0;
    };

    struct Armor {
        int points = 200;
        double absorbs = 0.5;
    };

    /// What only a patch changes.
    struct Misc {
        int starting_health = 0;
        int god_health = 0;
        Armor weapons_cheat_armor;
        Armor keys_cheat_armor;
        int bfg_rounds = 40;
        bool missiles_hurt_kin = false;
    };

    // What the mod `classic` switches off.
    bool has_jetpack = true;
    bool has_gravity_switch = true;
    bool has_weak_walls = true;
    bool has_headroom = true;

    Movement movement;
    Antigravity antigravity;
    Walls walls;

    double eye_height = 0;
    double use_range = 0;
    double steepest_look = 0;
    double aim_sideways = 0;
    double aim_vertically = 0;
    int switch_ticks = 0;

    double melee_range = 0;
    double knockback = 0;
    double own_blast = 0;
    int reaction_ticks = 0;

    std::array<int, ammo_count> starting_ammo{};
    std::array<int, ammo_count> most_ammo{};
    std::array<Skill, skill_count> skills;
    Misc misc = {};
};

struct Rules {
    /// Throws Failure with the file and the line. A patch's bad lines are only noted in `patch`.
    explicit Rules(const agd_host* host, const Wad& wad = {});

    Mentions mentions;
    StateTable states;
    ThingCatalog things;
    Specials specials;
    Tuning tuning;
    std::vector<WeaponInfo> weapons;
    SoundNames sounds;
    std::vector<CheatCode> cheat_codes = classic_cheat_codes();

    Dehacked patch;
    std::map<std::string, std::string> patched_texts; ///< by the key of the text that each replaces
    std::map<std::string, std::string> patched_songs; ///< lumps' names, by their usual ones
    std::string patch_files;     ///< the names of the add-ons whose patches change play, or ""
    bool lacks_pointers = false; ///< a patch names a code pointer that we do not have

private:
    Rules(const agd_host* host, const Wad& wad, const support::Record& numbers);
};

} // namespace doom
