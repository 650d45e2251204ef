// The help screen: the keys, and how this terminal reports them.
#pragma once

#include "client/ui/key_guide.hpp"
#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"

#include <span>

namespace doom {

struct HelpRow {
    std::string text; ///< or its key in the strings
    std::string keys; ///< for KeyGuide::filled_in
};

/// `added` are the rows for the keys of plugins.
void draw_help(support::Canvas& canvas, const support::Strings& strings, const KeyGuide& keys,
               std::span<const HelpRow> added);

} // namespace doom
