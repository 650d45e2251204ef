// Where each part of the status bar goes, for any size of screen.
#pragma once

#include "info/thing_info.hpp"
#include "support/ui/canvas.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace doom {

inline constexpr int hud_rows = 5;
inline constexpr int compact_hud_rows = 3;

/// The status bar's height on a screen of this many rows.
constexpr int hud_rows_on(int screen_rows) {
    constexpr int least_rows_for_full = 30;
    return screen_rows >= least_rows_for_full ? hud_rows : compact_hud_rows;
}

/// The face is in the middle, with a row of panels on each side. The weapon slots and the stocks of
/// ammo have panels of their own where there is room, and otherwise share the bottom row.
struct HudLayout {
    using Rect = support::Rect;

    /// `rows` is the status bar's height. Places count from its top left corner.
    HudLayout(int columns, int rows) : compact(rows < hud_rows) {
        const int face_width = compact ? 9 : 13;
        const int top = compact ? 0 : 1;
        const int side = std::min((columns - face_width) / 2 - 1, widest_side);
        face = {(columns - face_width) / 2, top, face_width, rows - top};

        const bool roomy = !compact && side >= least_roomy_side;
        const int height = face.height - (roomy ? 0 : 1);
        const Rect left{face.x - 1 - side, top, side, height};
        const Rect right{face.x + face_width + 1, top, side, height};
        if (roomy) {
            share(left, {{&gravity, 8}, {&arms, 8}, {&ammo, 7}, {&health, 7}});
            share(right, {{&armor, 6}, {&keys, 4}, {&fuel, 6}, {stocks.data(), 16}});
            const Rect table = stocks[0];
            for (int i = 0; i < std::ssize(stocks); ++i) {
                stocks[i] = {table.x + 1, top + i, table.width - 1, 1};
            }
        } else {
            share(left, {{&gravity, 8}, {&ammo, 5}, {&health, 6}});
            share(right, {{&armor, 5}, {&keys, 9}, {&fuel, 5}});
            arms = {left.x, rows - 1, side, 1};
            const int pitch = (side + 1) / static_cast<int>(ammo_count);
            for (int i = 0; i < std::ssize(stocks); ++i) {
                stocks[i] = {right.x + i * pitch, rows - 1, pitch, 1};
            }
        }
    }

    bool compact;
    Rect gravity, arms, ammo, health, face, armor, keys, fuel;
    std::array<Rect, ammo_count> stocks;

private:
    static constexpr int least_roomy_side = 36; // columns
    static constexpr int widest_side = 56;

    struct Claim {
        Rect* panel;
        int least_width;
    };

    /// Divides an area into panels with a column between them, and shares out what is left over.
    static void share(const Rect& area, std::initializer_list<Claim> claims) {
        int spare = area.width + 1;
        for (const Claim& claim : claims) {
            spare -= claim.least_width + 1;
        }
        int x = area.x;
        auto remaining = static_cast<int>(claims.size());
        for (const Claim& claim : claims) {
            const int extra = spare / remaining--;
            *claim.panel = {x, area.y, claim.least_width + extra, area.height};
            spare -= extra;
            x += claim.panel->width + 1;
        }
    }
};

} // namespace doom
