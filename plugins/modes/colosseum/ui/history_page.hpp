// The history of runs, as a page of the title menu.
#pragma once

#include "support/ui/menu.hpp"
#include "ui/game_context.hpp"

namespace colosseum {

/// Choosing a run calls `replay` with its seed.
support::MenuPage history_page(const GameContext& context,
                               const std::function<void(std::uint64_t)>& replay);

} // namespace colosseum
