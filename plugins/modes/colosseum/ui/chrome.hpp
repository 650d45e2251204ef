// What is drawn around and over the views: the heading, the tabs, toasts and notices.
#pragma once

#include "ui/view.hpp"

namespace colosseum {

enum class Tab : std::uint8_t { battle, inventory, settings };

template <>
inline constexpr auto names<Tab> = listed("battle", "inventory", "settings");

// For each of these, `page` is the game's whole area of the screen.
void draw_heading(GameContext& context, const Page& page);
void draw_tabs(const GameContext& context, const Page& page, Tab open);
void draw_toasts(const GameContext& context, const Page& page);
void draw_rules(const GameContext& context, const Page& page, bool second_page);
void draw_complaint(const GameContext& context, const Page& page, const Complaint& complaint);

} // namespace colosseum
