// The picture of a fight: the two gladiators, and what flies between them.
#pragma once

#include "ui/playback.hpp"
#include "ui/view.hpp"

namespace colosseum {

struct Point {
    int x = 0;
    int y = 0;
};

/// 1 for the right, and -1 for the left.
constexpr int facing_of(Side side) {
    return side == Side::player ? 1 : -1;
}

/// Where things are, in pixels from the arena's top left.
struct Marks {
    explicit Marks(const support::Rect& area);

    /// The middle of a fighter's chest.
    [[nodiscard]] Point chest(Side side) const { return {feet[side].x, feet[side].y - height / 2}; }

    bool large;
    int height; ///< of a figure
    int reach;  ///< from a figure's feet to its sides
    ForEach<Side, Point> feet;
};

void draw_arena(GameContext& context, const Page& page, const Standing& shown,
                const Playback& playback);

/// The words and numbers that float up. They go over the fighters' cards.
void draw_floaters(const GameContext& context, const Page& page, const Playback& playback);

} // namespace colosseum
