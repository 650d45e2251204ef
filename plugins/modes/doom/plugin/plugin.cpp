// The Doom mode as the core sees it: its actions, its options and its function tables.

#include "plugin/session.hpp"
#include "support/abi/mode.hpp"

namespace doom {
namespace {

using support::action;

/// In the order of the Action enum.
constexpr std::array actions{
    action(AGD_ACTION_TRAVEL, "forward", "w", "Move forward", "back"),
    action(AGD_ACTION_TRAVEL, "back", "s", "Move back", "forward"),
    action(AGD_ACTION_TRAVEL, "strafe_left", "a", "Step to the left", "strafe_right"),
    action(AGD_ACTION_TRAVEL, "strafe_right", "d", "Step to the right", "strafe_left"),
    action(AGD_ACTION_AIM, "turn_left", "left", "Turn left", "turn_right"),
    action(AGD_ACTION_AIM, "turn_right", "right", "Turn right", "turn_left"),
    action(AGD_ACTION_AIM, "look_up", "up", "Look up", "look_down"),
    action(AGD_ACTION_AIM, "look_down", "down", "Look down", "look_up"),
    action(AGD_ACTION_MODIFIER, "run", "shift", "Run"),
    action(AGD_ACTION_HOLD, "boost", "space", "Jetpack: hold to climb, tap to hover", "descend"),
    action(AGD_ACTION_HOLD, "descend", "v", "Thrust downward", "boost"),
    action(AGD_ACTION_TRIGGER, "kick", "q", "In zero-G, kick off a wall"),
    action(AGD_ACTION_HOLD, "fire", "f ctrl", "Fire"),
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
};
static_assert(actions.size() == static_cast<std::size_t>(Action::menu) + 1);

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
                       support::mode_extension<Session>});

} // namespace
} // namespace doom

constexpr agd_entry agd_plugin_entry = support::entry_for(doom::descriptor);
