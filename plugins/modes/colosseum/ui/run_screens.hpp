// The screens at a run's two ends: the choice of a class, and the triumph or the defeat.
#pragma once

#include "ui/view.hpp"

#include <memory>

namespace colosseum {

std::unique_ptr<View> make_classes_view(GameContext& context);
std::unique_ptr<View> make_triumph_view(GameContext& context);
std::unique_ptr<View> make_defeat_view(GameContext& context);

} // namespace colosseum
