// The plugin entry point of Colosseum's Choice: its actions, its option and its function tables.

#include "mode/session.hpp"
#include "support/abi/mode.hpp"

namespace colosseum {
namespace {

constexpr agd_action command(const char* name, const char* keys, const char* help) {
    return support::action(AGD_ACTION_COMMAND, name, keys, help);
}

/// In the order of the Key enum.
constexpr std::array actions{
    command("cursor_up", "up w", "Colosseum: move the cursor up"),
    command("cursor_down", "down s", "Colosseum: move the cursor down"),
    command("cursor_left", "left a", "Colosseum: move the cursor left"),
    command("cursor_right", "right d", "Colosseum: move the cursor right"),
    command("confirm", "enter space", "Colosseum: choose"),
    command("cancel", "escape backspace", "Colosseum: go back, or to the settings"),
    command("next_tab", "tab", "Colosseum: the next tab"),
    command("discard", "x delete", "Colosseum: throw an item away"),
    command("help", "f1 ?", "Show the help"),
    command("choice1", "1", "Colosseum: a safe attack"),
    command("choice2", "2", "Colosseum: a normal attack"),
    command("choice3", "3", "Colosseum: a risky attack"),
    command("choice4", "4", "Colosseum: a safe defence"),
    command("choice5", "5", "Colosseum: a normal defence"),
    command("choice6", "6", "Colosseum: a risky defence"),
    command("choice7", "7", "Colosseum: the first skill"),
    command("choice8", "8", "Colosseum: the second skill"),
    command("choice9", "9", "Colosseum: the third skill"),
    command("choice0", "0", "Colosseum: the digit 0, in a seed"),
    command("bestiary", "b", "Colosseum: open the bestiary"),
};
static_assert(actions.size() == static_cast<std::size_t>(Key::other));

constexpr std::array options{
    support::option(AGD_OPTION_BOOL, "enemy_animation", "true", 0, 0,
                    "Whether enemies lunge when they attack."),
};

constexpr std::uint32_t driven_by_events = 0;
constexpr int least_columns = 80;
constexpr int least_rows = 24;

constexpr agd_mode mode = support::mode_table<Session>(driven_by_events, least_columns, least_rows);

constexpr agd_descriptor descriptor =
    support::describe({"colosseum", "Colosseum's Choice", AGD_MODE_INTERFACE, &mode, options,
                       actions, support::mode_extension<Session>});

} // namespace
} // namespace colosseum

constexpr agd_entry agd_plugin_entry = support::entry_for(colosseum::descriptor);
