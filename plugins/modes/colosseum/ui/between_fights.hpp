// The stages and steps that are not fights: the spoils, the shop and the rest.
#pragma once

#include "ui/view.hpp"

#include <memory>

namespace colosseum {

std::unique_ptr<View> make_spoils_view(GameContext& context);
std::unique_ptr<View> make_shop_view(GameContext& context);
std::unique_ptr<View> make_rest_view(GameContext& context);

} // namespace colosseum
