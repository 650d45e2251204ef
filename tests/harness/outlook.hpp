// What a player can tell about the way ahead: whether there is room, or will be, and what a hand
// can reach.
#pragma once

#include "harness/lattice.hpp"

namespace harness {

const doom::LineSpecial* special_of(const doom::World& world, int line);

/// It answers to the player, who has any key that it needs.
bool is_unlocked(const doom::World& world, const doom::LineSpecial& special);

/// A point to face so that a use from here reaches the line.
std::optional<doom::Vec2> handle_of(const doom::World& world, int line, doom::Vec2 from);

class Outlook {
public:
    enum class When : std::uint8_t {
        now,
        soon, ///< each floor and ceiling at the widest that its mover has yet to take it
    };

    Outlook(const doom::World& world, When when) : world_(world), when_(when) {}

    /// The heights that the player's feet may have. Its own height is negative if there are none.
    /// The sector `opened` is taken to be a door that stands open.
    [[nodiscard]] doom::Opening room_in(const Lattice::Gate& gate,
                                        int opened = doom::no_sector) const;

    /// The door that is all that shuts a gate, or no_sector.
    [[nodiscard]] int door_in(const Lattice::Gate& gate) const;

    /// A point to face so that a use from here opens the door.
    [[nodiscard]] std::optional<doom::Vec2> handle_of_door(int door, doom::Vec2 from) const;

private:
    [[nodiscard]] doom::Opening span_of(int sector) const;
    [[nodiscard]] bool opens(int line, int door) const;

    const doom::World& world_;
    When when_;
};

} // namespace harness
