// The Doom mode as the core sees it: its actions, its options and its function tables.

#include "plugin/session.hpp"
#include "support/abi/mode.hpp"

namespace doom {
namespace {

using support::action;

/// In the order of the Action enum. No key is C, L or Z: Ctrl fires, and with those it would quit,
/// redraw or suspend.
constexpr std::array actions{
    action(AGD_ACTION_TRAVEL, "forward", "w", "Move forward", "back",
           AGD_ACTION_REVERSES | AGD_ACTION_SUSTAINED),
    action(AGD_ACTION_TRAVEL, "back", "s", "Move back", "forward"),
    action(AGD_ACTION_TRAVEL, "strafe_left", "a", "Step to the left", "strafe_right",
           AGD_ACTION_REVERSES),
    action(AGD_ACTION_TRAVEL, "strafe_right", "d", "Step to the right", "strafe_left",
           AGD_ACTION_REVERSES),
    action(AGD_ACTION_AIM, "turn_left", "left", "Turn left", "turn_right"),
    action(AGD_ACTION_AIM, "turn_right", "right", "Turn right", "turn_left"),
    action(AGD_ACTION_AIM, "look_up", "up", "Look up", "look_down"),
    action(AGD_ACTION_AIM, "look_down", "down", "Look down", "look_up"),
    action(AGD_ACTION_MODIFIER, "run", "shift", "Run", nullptr, AGD_ACTION_RUNS),
    action(AGD_ACTION_HOLD, "boost", "space", "Jetpack: hold to climb, tap to hover", "descend",
           AGD_ACTION_SUSTAINED),
    action(AGD_ACTION_HOLD, "descend", "v", "Thrust downward", "boost"),
    action(AGD_ACTION_TRIGGER, "kick", "q", "In zero-G, kick off a wall"),
    action(AGD_ACTION_HOLD, "fire", "f ctrl", "Fire", nullptr, AGD_ACTION_SUSTAINED),
    action(AGD_ACTION_TRIGGER, "use", "e enter", "Open a door or press a switch"),
    action(AGD_ACTION_TRIGGER, "gravity", "g", "Normal gravity, zero-G, inverted"),
    action(AGD_ACTION_TRIGGER, "weapon1", "1", "Weapon 1"),
    action(AGD_ACTION_TRIGGER, "weapon2", "2", "Weapon 2"),
    action(AGD_ACTION_TRIGGER, "weapon3", "3", "Weapon 3"),
    action(AGD_ACTION_TRIGGER, "weapon4", "4", "Weapon 4"),
    action(AGD_ACTION_TRIGGER, "weapon5", "5", "Weapon 5"),
    action(AGD_ACTION_TRIGGER, "weapon6", "6", "Weapon 6"),
    action(AGD_ACTION_TRIGGER, "weapon7", "7", "Weapon 7"),
    action(AGD_ACTION_TRIGGER, "automap", "tab", "Show the map"),
    action(AGD_ACTION_TRIGGER, "quicksave", "f6", "Save in slot 1"),
    action(AGD_ACTION_TRIGGER, "quickload", "f9", "Load slot 1"),
    action(AGD_ACTION_COMMAND, "zoom_in", "+ =", "Zoom the map in"),
    action(AGD_ACTION_COMMAND, "zoom_out", "-", "Zoom the map out"),
    action(AGD_ACTION_COMMAND, "help", "f1 ?", "Show the help"),
    action(AGD_ACTION_COMMAND, "menu", "escape", "Pause, and open the menu"),
    action(AGD_ACTION_TRIGGER, "turn_around", "t", "Turn around"),
    action(AGD_ACTION_TRIGGER, "lock_on", "r", "Face the nearest monster, or the next"),
    action(AGD_ACTION_TRIGGER, "next_weapon", "]", "Next weapon"),
    action(AGD_ACTION_TRIGGER, "previous_weapon", "[", "Previous weapon"),
    action(AGD_ACTION_TRIGGER, "last_weapon", "`", "The weapon that was in hand before"),
    action(AGD_ACTION_TRIGGER, "zero_g", "b", "Zero-G, or back to normal gravity"),
    action(AGD_ACTION_TRIGGER, "flip", "x", "Inverted gravity, or back to normal"),
    action(AGD_ACTION_COMMAND, "always_run", "y", "Switch between walking and running"),
    action(AGD_ACTION_COMMAND, "map_pan", "p", "On the map: pause, and scroll it"),
    action(AGD_ACTION_COMMAND, "map_mark", "m", "On the map: set or clear a mark"),
};
static_assert(actions.size() == static_cast<std::size_t>(Action::map_mark) + 1);

constexpr std::array options{
    support::option(AGD_OPTION_NUMBER, "ceiling_scale", "2.5", 1, 8,
                    "How many times as tall rooms are made, to give the jetpack space."),
    agd_option{sizeof(agd_option), AGD_OPTION_CHOICE, "automap_style",
               "What the map is drawn in. auto takes braille where the terminal should have it.",
               "auto", 0, 0, "auto braille ascii"},
    support::option(AGD_OPTION_PATH, "iwad", "", 0, 0,
                    "The game to play when no flag names one. The title menu sets it."),
};

constexpr agd_mode mode = support::mode_table<Session>(ticks_a_second);

constexpr agd_descriptor descriptor =
    support::describe({"doom", "DooM for AntigravitY", AGD_MODE_INTERFACE, &mode, options, actions,
                       support::mode_extension<Session>, AGD_PLUGIN_RUNS_RULES});

} // namespace
} // namespace doom

constexpr agd_entry agd_plugin_entry = support::entry_for(doom::descriptor);
