// Working the Doom mode's menus by key, as a player does.
#pragma once

#include "harness/playground.hpp"

namespace harness {

/// Sends a key, with whichever action it is bound to. Returns the mode's status.
std::uint32_t press(Playground& game, const std::string& key);

/// Moves down to the item whose label starts so. Throws if no such item can be selected.
void select(Playground& game, const std::string& label);

/// Selects each item in turn and presses Enter, after opening the menu if it is shut.
std::uint32_t choose(Playground& game, std::initializer_list<std::string> labels);

/// The words on the screen, with one blank between them, however they are framed and wrapped.
std::string words_on_screen(Playground& game);

} // namespace harness
