// The help screen: the keys, and how this terminal reports them.
#pragma once

#include "client/ui/key_guide.hpp"
#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

void draw_help(support::Canvas& canvas, const support::Strings& strings, const KeyGuide& keys);

} // namespace doom
