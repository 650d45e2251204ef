// What is drawn around and over the views: the heading, the tabs, toasts and notices.
#pragma once

#include "ui/view.hpp"

namespace colosseum {

enum class Tab : std::uint8_t { battle, inventory, settings };

template <>
inline constexpr auto names<Tab> = listed("battle", "inventory", "settings");

// Each of these takes the whole of the game's part of the screen.
void draw_heading(Desk& desk, const Page& page);
void draw_tabs(const Desk& desk, const Page& page, Tab open);
void draw_toasts(const Desk& desk, const Page& page);
void draw_rules(const Desk& desk, const Page& page);
void draw_complaint(const Desk& desk, const Page& page, const Complaint& complaint);

} // namespace colosseum
