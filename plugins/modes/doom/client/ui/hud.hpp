// The status bar along the bottom of the screen.
#pragma once

#include "client/ui/face.hpp"
#include "client/ui/hud_layout.hpp"
#include "client/ui/key_guide.hpp"
#include "support/text/strings.hpp"
#include "support/ui/art.hpp"

#include <bitset>

namespace doom {

/// All that the status bar shows. It is painted again only when this changes.
struct HudReading {
    int columns = 0;
    int rows = 0;
    Gravity gravity = Gravity::normal;
    int health = 0;
    int armor = 0;
    bool heavy_armor = false;
    int fuel = 0; ///< percent of the tank
    bool has_jetpack = true;
    bool has_gravity_switch = true;
    KeyRing keys{};
    std::array<int, ammo_count> ammo{};
    std::array<int, ammo_count> most_ammo{};
    std::optional<Ammo> ammo_in_use;
    std::bitset<weapon_slots + 1> slots; ///< by number, whether a weapon is carried there
    unsigned slot_in_hand = 0;           ///< 0 with empty hands
    FaceFrames face;

    bool operator==(const HudReading&) const = default;
};

class StatusBar {
public:
    /// The strings must outlive the status bar. Throws Failure if the face's art is unusable.
    StatusBar(const agd_host* host, const support::Strings& strings);

    /// Call when the strings have changed, or the game has been replaced by another.
    void invalidate();

    /// Draws on the canvas's last rows.
    void draw(support::Canvas& canvas, const Viewer& viewer);

private:
    [[nodiscard]] HudReading read(const support::Canvas& bar, const Viewer& viewer) const;
    void paint();

    const agd_host* host_;
    const support::Strings& strings_;
    support::Art face_;
    HudReading shown_;
    std::optional<int> shown_tick_;
    std::vector<agd_cell> cells_; ///< `shown_`, as painted
};

/// Lists the active power-ups and their remaining seconds, at the lower left of the view.
void draw_powers(support::Canvas& view, const Viewer& viewer, const support::Strings& strings);

/// Draws what plugins have written for this player, at the upper right of the view.
void draw_plugin_notes(support::Canvas& view, const Viewer& viewer, const KeyGuide& keys);

} // namespace doom
