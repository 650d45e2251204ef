// What a text map can have beyond Doom's lines and sectors: plates, events, and facts about itself.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace doom {

/// A floor or a ceiling that acts on what touches it: a hazard, a launch pad or a switch.
struct Plate {
    int damage = 0;    ///< at the first touch, and then about once a second
    double launch = 0; ///< the speed away from it, in units a second
    double push = 0;   ///< the speed along `angle` that comes with a launch
    double angle = 0;
    int special = 0; ///< as a line has
    int tag = 0;
};

inline constexpr int no_plate = -1;
inline constexpr int no_event = -1;
/// Groups of things count from 1.
inline constexpr int no_group = 0;

/// Something that happens at a time, when a group of monsters has died, or when it is set off.
struct MapEvent {
    std::string name;
    std::optional<double> at; ///< seconds into the level
    int killed = no_group;
    double health_left = 0; ///< the share of that group's health at which it counts as killed
    int times = 1;          ///< how often it must be set off before it happens
    double delay = 0;       ///< seconds from being set off until it happens
    double every = 0;       ///< seconds between its repeats; 0 for none

    int special = 0; ///< its action is carried out on `tag`
    int tag = 0;
    std::string say; ///< a key into the strings, or text
    std::string sound;
    int spawns = no_group;
    int starts = no_event;
    int stops = no_event;
    std::string countdown; ///< if not empty, the label of the time until it happens, or of how many
                           ///< of `killed` live
    int damage = 0;        ///< to each player
    bool checkpoint = false;
};

/// What the campaign needs to know of a text map. Any of it may be empty.
struct MapFacts {
    std::string title;
    std::string next;
    std::string secret_next;
    std::vector<std::string> music; ///< the first of these songs that is there is played
    std::string story;              ///< shown after the map: a key into the strings, or text
    int par_seconds = 0;
    bool pistol_start = false; ///< nothing is carried into it
    std::optional<double> ceiling_scale;
};

} // namespace doom
