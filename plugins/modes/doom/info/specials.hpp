// What lines and sectors do, by their numbers, as assets/doom/specials.toml describes it.
#pragma once

#include "info/thing_info.hpp"

#include <map>

namespace doom {

enum class Exit : std::uint8_t { none, normal, secret };
inline constexpr std::string_view exit_names = "none normal secret";

enum class Plane : std::uint8_t { floor, ceiling };
inline constexpr std::string_view plane_names = "floor ceiling";

/// A way for a floor or a ceiling to move: a door, a lift and a crusher are all travels.
struct PlaneMove {
    enum class Goal : std::uint8_t {
        own_floor,
        own_ceiling,
        lowest_floor,
        highest_floor,
        next_floor,
        next_lower_floor,
        lowest_ceiling,
        highest_ceiling,
        next_ceiling,
        next_lower_ceiling,
        shortest_texture,
        front_floor,
    };
    enum class Blocked : std::uint8_t { waits, turns_back, crushes, grinds };
    enum class Change : std::uint8_t { none, flat, safe_flat, all };
    enum class Model : std::uint8_t { front, level };

    struct Sounds {
        std::string start;
        std::string back;
        std::string moving;
        std::string stop;
    };

    Plane plane = Plane::floor;
    bool upward = false;
    Goal goal = Goal::own_floor;
    double offset = 0;
    double speed = 0; ///< units a second
    std::optional<Goal> back_to;
    int wait_ticks = 0; ///< before it turns around
    bool for_ever = false;
    bool stoppable = false; ///< by a stop line, as one that goes on for ever always is
    bool toggles = false;   ///< jumps to each end, and stays there until it is set off again
    Blocked blocked = Blocked::waits;
    Change change = Change::none;
    Model model = Model::front;
    bool changes_on_arrival = false;
    Sounds sounds;

    [[nodiscard]] bool opens_a_door() const {
        return plane == Plane::ceiling && upward && goal == Goal::lowest_ceiling;
    }
};

struct LineAction {
    enum class Verb : std::uint8_t {
        move,
        stairs,
        donut,
        elevator,
        stop,
        change,
        light,
        brighten,
        darken,
        strobe,
        teleport,
        exit,
        secret_exit,
        scroll,
    };

    struct Stairs {
        bool over_any_flat = false;
        bool only_whole = false; ///< and not while any step is on the move
    };

    struct Teleport {
        bool silent = false; ///< with no flash and no stop, so that it can pass unnoticed
        bool to_line = false;
        bool reversed = false;
    };

    struct Scroll {
        enum class Surface : std::uint8_t { none, own_wall, by_offsets, walls, floor, ceiling };
        enum class Drive : std::uint8_t { steady, distance, speed };

        Surface surface = Surface::none;
        bool carries = false;
        Drive drive = Drive::steady;
    };

    std::string name;
    Verb verb = Verb::move;
    PlaneMove move;
    int light = 0;
    Stairs stairs = {};
    Teleport teleport = {};
    Scroll scroll = {};
    const LineAction* also = nullptr;      ///< is started with it
    const LineAction* otherwise = nullptr; ///< is started if this one starts in no sector

    [[nodiscard]] bool is_exit() const { return verb == Verb::exit || verb == Verb::secret_exit; }
};

struct LineSpecial {
    enum class Trigger : std::uint8_t {
        push,  ///< used; acts on the sector behind the line
        press, ///< used; a switch, which acts on the sectors with the line's tag
        walk,
        shoot,
        always,
    };

    const LineAction* action = nullptr;
    Trigger trigger = Trigger::push;
    bool repeats = false;
    bool players = true; ///< can set it off
    bool monsters = false;
    bool secret_from_monsters = false; ///< if the line has the secret flag
    std::optional<Lock> lock = {};
    int becomes = 0; ///< the number that the line has afterward, if it repeats as another

    [[nodiscard]] bool is_door_handle() const {
        return trigger == Trigger::push && action->move.opens_a_door();
    }
};

enum class Flashing : std::uint8_t { steady, flicker, fire, strobe, glow };
inline constexpr std::string_view flashing_names = "steady flicker fire strobe glow";

struct SectorSpecial {
    int damage = 0;   ///< to a player on the floor, about once a second
    double leaks = 0; ///< the chance that it gets through a radiation suit
    int exits_at = 0; ///< the health at which the level ends, or 0
    bool secret = false;
    Flashing light = Flashing::steady;
    int period = 1;       ///< of the light, in ticks
    bool in_step = false; ///< with the other sectors of this type
    const LineAction* starts = nullptr;
    int after_ticks = 0;
};

class Specials {
public:
    /// Throws Failure with the file and the line.
    explicit Specials(const support::Record& table);

    // Lines and sectors point at effects.
    Specials(const Specials&) = delete;
    Specials& operator=(const Specials&) = delete;
    ~Specials() = default;

    // Null for what is neither in the table nor one of Boom's generalized numbers.
    [[nodiscard]] const LineSpecial* line(int number) const;
    [[nodiscard]] const SectorSpecial* sector(int number) const;
    [[nodiscard]] const LineAction* action(std::string_view name) const;

    /// Whether all that a sector's type asks for is done.
    [[nodiscard]] bool applies_sector(int number) const;

    /// The type that a secret sector has once it is found.
    static int without_secret(int number);

private:
    void add_generalized_sectors();
    void read_lines(const support::Record& entry, const LineAction& action);
    [[nodiscard]] const LineAction* read_second_part(const support::Record& entry,
                                                     std::string_view key) const;
    [[nodiscard]] SectorSpecial read_sector(const support::Record& entry) const;

    // There are 20,000 generalized lines, so each is added when it is first asked for.
    mutable std::map<std::string, LineAction, std::less<>> actions_;
    mutable std::map<int, LineSpecial> lines_;
    std::map<int, SectorSpecial> sectors_;
};

} // namespace doom
