// The screens at the start and the end of a run: class selection, victory and defeat.
#pragma once

#include "ui/view.hpp"

#include <memory>

namespace colosseum {

std::unique_ptr<View> make_classes_view(GameContext& context);
std::unique_ptr<View> make_triumph_view(GameContext& context);
std::unique_ptr<View> make_defeat_view(GameContext& context);

} // namespace colosseum
