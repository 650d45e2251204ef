// What lines and sectors do, by their numbers, as assets/doom/specials.toml describes it.
#pragma once

#include "game/things.hpp"

#include <map>

namespace doom {

/// A way for a floor or a ceiling to travel.
struct Travel {
    enum class Goal : std::uint8_t {
        own_floor,
        own_ceiling,
        lowest_floor,
        highest_floor,
        next_floor,
        lowest_ceiling,
    };

    bool door = false; ///< A door is a ceiling that moves; all else is a floor.
    Goal goal = Goal::own_floor;
    double offset = 0;
    double speed = 0;   ///< units a second
    int wait_ticks = 0; ///< before it goes back; 0 to stay
    std::string start_sound;
    std::string return_sound;
    std::string stop_sound;
};

struct LineSpecial {
    enum class Trigger : std::uint8_t {
        push,  ///< used; acts on the sector behind the line
        press, ///< used; a switch, which acts on the sectors with the line's tag
        walk,
        shoot,
    };

    Trigger trigger = Trigger::push;
    bool repeats = false;
    bool monsters = false; ///< can set it off too
    std::optional<Key> key;
    const Travel* travel = nullptr; ///< null for an exit
};

struct SectorSpecial {
    enum class Light : std::uint8_t { steady, flicker, strobe, glow };

    int damage = 0; ///< to a player on the floor, about once a second
    bool secret = false;
    Light light = Light::steady;
    int period = 1;       ///< of the light, in ticks
    bool in_step = false; ///< with the other sectors of this type
};

class Specials {
public:
    /// Throws Failure with the file and the line.
    explicit Specials(const support::Record& table);

    // Lines point at travels.
    Specials(const Specials&) = delete;
    Specials& operator=(const Specials&) = delete;
    ~Specials() = default;

    // Null for 0, and for a number that is not in the table.
    [[nodiscard]] const LineSpecial* line(int number) const;
    [[nodiscard]] const SectorSpecial* sector(int number) const;

private:
    [[nodiscard]] LineSpecial read_line(const support::Record& entry) const;

    std::map<std::string, Travel> travels_;
    std::map<int, LineSpecial> lines_;
    std::map<int, SectorSpecial> sectors_;
};

} // namespace doom
