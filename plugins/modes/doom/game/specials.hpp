// What lines and sectors do, by their numbers, as assets/doom/specials.toml describes it.
#pragma once

#include "game/things.hpp"

#include <map>

namespace doom {

enum class Plane : std::uint8_t { floor, ceiling };

/// A way for a floor or a ceiling to move: a door, a lift and a crusher are all travels.
struct Travel {
    enum class Goal : std::uint8_t {
        own_floor,
        own_ceiling,
        lowest_floor,
        highest_floor,
        next_floor,
        lowest_ceiling,
        highest_ceiling,
        shortest_texture,
    };
    enum class Blocked : std::uint8_t { waits, turns_back, crushes, grinds };
    enum class Change : std::uint8_t { none, flat, safe_flat, front, level };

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
    Blocked blocked = Blocked::waits;
    Change change = Change::none;
    Sounds sounds;

    [[nodiscard]] bool opens_a_door() const {
        return plane == Plane::ceiling && upward && goal == Goal::lowest_ceiling;
    }
};

struct Effect {
    enum class Verb : std::uint8_t {
        travel,
        stairs,
        donut,
        stop,
        light,
        brighten,
        darken,
        strobe,
        teleport,
        exit,
        secret_exit,
        scroll,
    };

    std::string name;
    Verb verb = Verb::travel;
    Travel travel;
    int light = 0;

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

    const Effect* effect = nullptr;
    Trigger trigger = Trigger::push;
    bool repeats = false;
    bool players = true; ///< can set it off
    bool monsters = false;
    std::optional<Key> key = {};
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
    const Effect* starts = nullptr;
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

    // Null for what is not in the table.
    [[nodiscard]] const LineSpecial* line(int number) const;
    [[nodiscard]] const SectorSpecial* sector(int number) const;
    [[nodiscard]] const Effect* effect(std::string_view name) const;

private:
    void read_lines(const support::Record& entry, const Effect& effect);
    [[nodiscard]] SectorSpecial read_sector(const support::Record& entry) const;

    std::map<std::string, Effect, std::less<>> effects_;
    std::map<int, LineSpecial> lines_;
    std::map<int, SectorSpecial> sectors_;
};

} // namespace doom
