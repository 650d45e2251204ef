// The intermission screen: a level's kills, items, secrets, time and medal.
#pragma once

#include "client/ui/key_guide.hpp"
#include "game/game.hpp"
#include "save/records.hpp"
#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

void draw_intermission(support::Canvas& canvas, const Game& game, const Records& records,
                       const support::Strings& strings, const std::string& prompt);

} // namespace doom
