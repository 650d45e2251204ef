// The bestiary: each enemy that the player has met, and as much of its pattern as they have seen.
#pragma once

#include "ui/view.hpp"

#include <memory>

namespace colosseum {

/// It opens at `first`, if that is given.
std::unique_ptr<View> make_bestiary_view(GameContext& context, const Enemy* first);

} // namespace colosseum
