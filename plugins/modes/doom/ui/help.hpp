// The help screen: the keys, and how this terminal reports them.
#pragma once

#include "support/canvas.hpp"
#include "support/strings.hpp"
#include "ui/key_guide.hpp"

namespace doom {

void draw_help(support::Canvas& canvas, const support::Strings& strings, const KeyGuide& keys);

} // namespace doom
