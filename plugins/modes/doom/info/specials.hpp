// Linedef and sector specials by number, as assets/doom/specials.toml defines them.
#pragma once

#include "info/thing_info.hpp"
#include "map/zone.hpp"
#include "wad/mentions.hpp"

#include <map>

namespace doom {

enum class Exit : std::uint8_t { none, normal, secret };
inline constexpr std::string_view exit_names = "none normal secret";

enum class Plane : std::uint8_t { floor, ceiling };
inline constexpr std::string_view plane_names = "floor ceiling";

/// How a floor or a ceiling moves. Doors, lifts and crushers are all this with different values.
/// specials.toml calls it a "travel", and explains the fields.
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
    int wait_ticks = 0; ///< before the return leg
    bool for_ever = false;
    bool stoppable = false; ///< by a stop line; a `for_ever` move always is
    bool toggles = false;   ///< Boom's instant toggle: each trigger jumps it to the other end
    Blocked blocked = Blocked::waits;
    Change change = Change::none;
    Model model = Model::front;
    bool changes_on_arrival = false;
    Sounds sounds;

    [[nodiscard]] bool opens_a_door() const {
        return plane == Plane::ceiling && upward && goal == Goal::lowest_ceiling;
    }
};

/// What a linedef special does, whatever triggers it. specials.toml calls it an "effect".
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
        zone,
        event, ///< sets off a text map's event, whose number from 1 is the tag
        transfer,
    };

    enum class Transfer : std::uint8_t {
        none,
        heights,
        floor_light,
        ceiling_light,
        sky,
        flipped_sky,
        translucency,
        friction,
        wind,
        current,
        point_push,
    };

    struct Stairs {
        bool over_any_flat = false; ///< the steps need not share the first one's flat
        bool only_whole = false;    ///< does not start while any of the steps is moving
    };

    struct Teleport {
        bool silent = false; ///< Boom's silent teleport: no fog, and momentum is kept
        bool to_line = false;
        bool reversed = false;
    };

    struct Scroll {
        enum class Surface : std::uint8_t {
            none,
            own_wall,
            by_offsets,
            walls,
            floor,
            ceiling,
            walls_by_offsets,
        };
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
    Transfer transfer = Transfer::none;
    bool disarms = false;             ///< an exit that leads to a pistol start
    Zone zone = {};                   ///< what it sets; if that is nothing, it takes the zone away
    const LineAction* also = nullptr; ///< a second action, started along with this one
    const LineAction* otherwise = nullptr; ///< started instead, if this one starts in no sector

    // These two go by the order of the verbs.
    [[nodiscard]] bool moves_planes() const { return verb <= Verb::elevator; }
    [[nodiscard]] bool acts_on_sectors() const { return verb <= Verb::strobe; }

    [[nodiscard]] bool is_exit() const { return verb == Verb::exit || verb == Verb::secret_exit; }
};

/// A linedef special: an action, with how it is triggered and by whom.
struct LineSpecial {
    enum class Trigger : std::uint8_t {
        manual,     ///< used like a manual door; acts on the line's back sector
        use_switch, ///< used as a switch; acts on the sectors with the line's tag
        walk,
        shoot,
        always,
    };

    const LineAction* action = nullptr;
    Trigger trigger = Trigger::manual;
    bool repeats = false;
    bool players = true; ///< players can trigger it
    bool monsters = false;
    bool secret_from_monsters = false; ///< monsters cannot trigger it if the line is flagged secret
    std::optional<Lock> lock = {};
    int becomes = 0; ///< if not 0, the line's special after each use, as when Boom's stairs reverse
    /// A text map's tile acts as one: it is set off on the way in, and all its lines are used up
    /// together.
    bool is_of_tile = false;

    /// Whether this is a manual door, which opens when the line itself is used.
    [[nodiscard]] bool is_manual_door() const {
        return trigger == Trigger::manual && action->move.opens_a_door();
    }
};

enum class Flashing : std::uint8_t { steady, flicker, fire, strobe, glow };
inline constexpr std::string_view flashing_names = "steady flicker fire strobe glow";

struct SectorSpecial {
    /// MBF21's floors that kill a player at once.
    enum class Kills : std::uint8_t { nobody, the_unprotected, anyone };

    int damage = 0;   ///< damaging floor: dealt to a player on it about once a second
    double leaks = 0; ///< the chance that the damage gets through a radiation suit
    int exits_at = 0; ///< the level ends when health falls to this, as in E1M8; 0 for never
    bool secret = false;
    Flashing light = Flashing::steady;
    int period = 1;                     ///< of the light, in ticks
    bool in_step = false;               ///< synchronized with the other sectors of this type
    const LineAction* starts = nullptr; ///< a timed door, which starts `after_ticks` into the level
    int after_ticks = 0;
    bool has_friction = false; ///< Boom's friction lines act only on such a sector
    bool pushes = false;       ///< and its winds, currents and point pushers on such a one
    Kills kills = Kills::nobody;
    Exit exit = Exit::none; ///< taken as the floor kills a player, and all the others with them
    bool kills_monsters = false; ///< those that stand on the floor
};

class Specials {
public:
    /// Throws Failure with the file and the line.
    Specials(const agd_host* host, const support::Record& table, Mentions& mentions);

    // Not copyable: line and sector specials hold pointers to the actions.
    Specials(const Specials&) = delete;
    Specials& operator=(const Specials&) = delete;
    ~Specials() = default;

    // These return null for anything that is neither in the table nor a Boom generalized special.
    [[nodiscard]] const LineSpecial* line(int number) const;
    [[nodiscard]] const SectorSpecial* sector(int number) const;
    [[nodiscard]] const LineAction* action(std::string_view name) const;

    /// The number that stands for a text map's "door:dr+blue", or 0 if that is no special. It
    /// depends only on the text, since saves hold it.
    [[nodiscard]] int number_for(const std::string& text) const;

    /// Whether this sector type is fully supported.
    [[nodiscard]] bool supports_sector(int number) const;

    /// The type that a secret sector has once it is found.
    static int without_secret(int number);

private:
    [[nodiscard]] SectorSpecial decode_sector(int number) const;
    using Claims = std::map<int, support::Record::Source>;
    void read_lines(const agd_host* host, const support::Record& entry, const LineAction& action,
                    Claims& claims);
    [[nodiscard]] const LineAction* read_second_part(const support::Record& entry,
                                                     std::string_view key) const;
    [[nodiscard]] SectorSpecial read_sector(const support::Record& entry) const;

    // There are 20,000 generalized specials, so each is decoded and cached on first use.
    mutable std::map<std::string, LineAction, std::less<>> actions_;
    mutable std::map<int, LineSpecial> lines_;
    mutable std::map<int, SectorSpecial> sectors_;
};

} // namespace doom
