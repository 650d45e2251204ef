// The screens between fights: choosing loot, the shop, and the rest camp.
#pragma once

#include "ui/view.hpp"

#include <memory>

namespace colosseum {

std::unique_ptr<View> make_spoils_view(GameContext& context);
std::unique_ptr<View> make_shop_view(GameContext& context);
std::unique_ptr<View> make_rest_view(GameContext& context);

} // namespace colosseum
