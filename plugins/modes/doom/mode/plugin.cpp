// The Doom mode as the core sees it: its actions, its options and its function tables.

#include "mode/session.hpp"
#include "support/abi.hpp"

namespace doom {
namespace {

constexpr agd_action action(std::uint32_t style, const char* name, const char* keys,
                            const char* help, const char* opposite = nullptr) {
    return {sizeof(agd_action), style, name, help, keys, opposite};
}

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
    action(AGD_ACTION_COMMAND, "help", "f1 ?", "Show the keys"),
    action(AGD_ACTION_COMMAND, "menu", "escape", "Pause, and open the menu"),
};
static_assert(actions.size() == static_cast<std::size_t>(Action::menu) + 1);

constexpr std::array options{
    support::option(AGD_OPTION_NUMBER, "ceiling_scale", "2.5", 1, 8,
                    "How many times as tall rooms are made, to give the jetpack space."),
    agd_option{sizeof(agd_option), AGD_OPTION_CHOICE, "automap",
               "What the map is drawn in. auto takes braille where the terminal should have it.",
               "auto", 0, 0, "auto braille ascii"},
};

/// Calls into the session, and stops any exception at the edge of the plugin.
template <class Result, class Call>
Result with_session(void* self, Result on_failure, Call call) noexcept {
    Session& session = *static_cast<Session*>(self);
    return support::guarded(session.host(), on_failure, [&] { return call(session); });
}

std::uint32_t on_event(void* self, const agd_event* event) {
    return with_session<std::uint32_t>(self, AGD_MODE_FAILED,
                                       [&](Session& session) { return session.event(*event); });
}

std::uint32_t on_tick(void* self, const agd_tick* tick) {
    return with_session<std::uint32_t>(self, AGD_MODE_FAILED, [&](Session& session) {
        return session.tick(tick->held, tick->unsure);
    });
}

bool on_draw(void* self, const agd_frame* frame) {
    return with_session(self, false, [&](Session& session) {
        session.draw(*frame);
        return true;
    });
}

const char* on_describe(void* self) {
    return with_session<const char*>(self, nullptr,
                                     [](Session& session) { return session.describe(); });
}

const char* on_report(void* self, bool json) {
    return with_session<const char*>(self, nullptr,
                                     [&](Session& session) { return session.report(json); });
}

constexpr agd_mode mode{
    .size = sizeof(agd_mode),
    .tick_rate = ticks_a_second,
    .create = support::create<Session>,
    .destroy = support::destroy<Session>,
    .event = on_event,
    .tick = on_tick,
    .draw = on_draw,
};

constexpr agd_mode_trace trace{sizeof(agd_mode_trace), on_describe};
constexpr agd_mode_check check{sizeof(agd_mode_check), on_report};

const void* get_extension(const char* id) {
    if (std::string_view{id} == AGD_MODE_TRACE) {
        return &trace;
    }
    return std::string_view{id} == AGD_MODE_CHECK ? &check : nullptr;
}

constexpr agd_descriptor descriptor = support::describe(
    {"doom", "DooM for AntigravitY", AGD_MODE_INTERFACE, &mode, options, actions, get_extension});

} // namespace
} // namespace doom

constexpr agd_entry agd_plugin_entry = support::entry_for(doom::descriptor);
