// Drives the Doom mode's menus by key presses, as a player does.
#pragma once

#include "harness/playground.hpp"

namespace harness {

/// Sends a key, with whichever action it is bound to. Returns the mode's status.
std::uint32_t press(Playground& game, const std::string& key);

/// Presses a key for each character.
void type(Playground& game, std::string_view text);

/// Moves down to the item whose label starts with `label`. Throws if none can be selected.
void select(Playground& game, const std::string& label);

/// Selects each item in turn and presses Enter, after opening the menu if it is shut.
std::uint32_t choose(Playground& game, std::initializer_list<std::string> labels);

/// The screen's words, separated by single spaces, ignoring line wraps and the sides of boxes.
std::string words_on_screen(Playground& game);

} // namespace harness
