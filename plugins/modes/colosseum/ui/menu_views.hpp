// The screens that are menus: the title, and the Settings tab.
#pragma once

#include "ui/view.hpp"

#include <memory>

namespace colosseum {

std::unique_ptr<View> make_title_view(GameContext& context);
std::unique_ptr<View> make_settings_view(GameContext& context);

} // namespace colosseum
