// The screens between fights. Each has a file of its own.
#pragma once

#include "ui/view.hpp"

#include <memory>

namespace colosseum {

std::unique_ptr<View> make_route_view(GameContext& context);
std::unique_ptr<View> make_spoils_view(GameContext& context);
std::unique_ptr<View> make_talent_view(GameContext& context);
std::unique_ptr<View> make_shop_view(GameContext& context);
std::unique_ptr<View> make_rest_view(GameContext& context);
std::unique_ptr<View> make_event_view(GameContext& context);

} // namespace colosseum
