// One player's input for one tick (a ticcmd, in Doom's terms).
#pragma once

#include <cstdint>
#include <string_view>

namespace doom {

/// In the order in which the mode declares its actions to the core.
enum class Action : std::uint8_t {
    forward,
    back,
    strafe_left,
    strafe_right,
    turn_left,
    turn_right,
    look_up,
    look_down,
    run,
    boost,
    descend,
    kick,
    fire,
    use,
    gravity,
    weapon1,
    weapon2,
    weapon7 = weapon1 + 6,
    automap,
    quicksave,
    quickload,
    zoom_in,
    zoom_out,
    help,
    menu,
    turn_around,
    lock_on,
    next_weapon,
    previous_weapon,
    last_weapon,
    zero_g,
    flip,
    always_run,
    map_pan,
    map_mark,
};
inline constexpr std::string_view action_names =
    "forward back strafe_left strafe_right turn_left turn_right look_up look_down run boost "
    "descend kick fire use gravity weapon1 weapon2 weapon3 weapon4 weapon5 weapon6 weapon7 automap "
    "quicksave quickload zoom_in zoom_out help menu turn_around lock_on next_weapon "
    "previous_weapon last_weapon zero_g flip always_run map_pan map_mark";

constexpr std::uint64_t bit(Action action) {
    return std::uint64_t{1} << static_cast<unsigned>(action);
}

/// One player's control settings. A script is played with the defaults.
struct Controls {
    double turn_speed = 160; ///< degrees a second
    double look_speed = 90;
};

struct Command {
    std::uint64_t now = 0;    ///< a bit for each Action that is held
    std::uint64_t before = 0; ///< those that were surely held in the previous tick
    /// The bits of `now` whose key may be released already. Many terminals report no key releases,
    /// so a tap looks like a hold until the key repeats or times out.
    std::uint64_t unsure = 0;
    Controls controls = {};

    [[nodiscard]] bool holds(Action action) const { return (now & bit(action)) != 0; }
    [[nodiscard]] bool presses(Action action) const {
        return (now & ~unsure & ~before & bit(action)) != 0;
    }

    /// Whether the action is held for certain: in `now`, and not in `unsure`.

    /// Whether some of the actions are held, but none for certain.
    [[nodiscard]] bool is_unsure(std::uint64_t actions) const {
        return (now & actions) != 0 && (now & ~unsure & actions) == 0;
    }

    /// 1, -1, or 0 for both or neither.
    [[nodiscard]] int axis(Action plus, Action minus) const {
        return (holds(plus) ? 1 : 0) - (holds(minus) ? 1 : 0);
    }
};

} // namespace doom
