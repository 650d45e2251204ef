// Passability queries for the bots: whether the player fits through a gap, now or soon, and which
// switches and doors are within use range.
#pragma once

#include "harness/nav_grid.hpp"

namespace harness {

const doom::LineSpecial* special_of(const doom::World& world, int line);

/// Whether the player can activate the special, and has any key that it needs.
bool is_unlocked(const doom::World& world, const doom::LineSpecial& special);

/// A point to face so that pressing use at `from` activates the line. Empty if there is none.
std::optional<doom::Vec2> handle_of(const doom::World& world, int line, doom::Vec2 from);

class Clearance {
public:
    enum class When : std::uint8_t {
        now,
        soon, ///< with each moving floor and ceiling at the most open position still ahead of it
    };

    Clearance(const doom::World& world, When when) : world_(world), when_(when) {}

    /// The range of heights at which the player's feet fit through a gate. Its `height()` is
    /// negative if there are none. The sector `opened` is treated as an open door.
    [[nodiscard]] doom::Opening room_in(const NavGrid::Gate& gate,
                                        int opened = doom::no_sector) const;

    /// The manual door that is the gate's only obstruction, or no_sector.
    [[nodiscard]] int door_in(const NavGrid::Gate& gate) const;

    /// A point to face so that pressing use at `from` opens the door. Empty if there is none.
    [[nodiscard]] std::optional<doom::Vec2> handle_of_door(int door, doom::Vec2 from) const;

private:
    [[nodiscard]] doom::Opening span_of(int sector) const;
    [[nodiscard]] bool opens(int line, int door) const;

    const doom::World& world_;
    When when_;
};

} // namespace harness
