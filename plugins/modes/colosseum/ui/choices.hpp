// The fight's panel of choices: the six moves with their odds, the skills, and a preview of what
// the one under the cursor would do.
#pragma once

#include "ui/view.hpp"

namespace colosseum {

/// A place in the panel, counted as the keys are: three attacks, three defences, and the skills.
struct Choice {
    static constexpr int across = 3;
    static constexpr int moves = 6;

    int index = 1;

    [[nodiscard]] bool is_skill() const { return index >= moves; }
    [[nodiscard]] std::size_t skill() const { return index - moves; }
    [[nodiscard]] Move move() const {
        return {every<MoveType>.at(index / across), every<Risk>.at(index % across)};
    }
};

void draw_choices(const GameContext& context, const Page& page, const BattleState& shown,
                  Choice chosen);

/// Whether the intent is a feint that the player has not yet seen in this pattern. It is then shown
/// as the attack that it pretends to be.
bool is_disguised(const GameContext& context, const BattleState& shown);

} // namespace colosseum
