// Draws the fight scene: the backdrop, the two animated gladiators, and the hit effects.
#pragma once

#include "ui/playback.hpp"
#include "ui/view.hpp"

namespace colosseum {

struct Point {
    int x = 0;
    int y = 0;
};

/// The direction in which a side faces: 1 for right, and -1 for left.
constexpr int facing_of(Side side) {
    return side == Side::player ? 1 : -1;
}

/// The arena's layout, in pixels from its top left.
struct ArenaLayout {
    explicit ArenaLayout(const support::Rect& area);

    /// The middle of a fighter's chest.
    [[nodiscard]] Point chest(Side side) const { return {feet[side].x, feet[side].y - height / 2}; }

    bool large;
    int height; ///< of a figure
    int reach;  ///< half a figure's width
    EnumArray<Side, Point> feet;
};

void draw_arena(GameContext& context, const Page& page, const BattleState& shown,
                const Playback& playback);

/// Draws the floating combat text. Call it after `draw_cards`, so that the text is on top.
void draw_floaters(const GameContext& context, const Page& page, const Playback& playback);

} // namespace colosseum
