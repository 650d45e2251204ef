// UI widgets that the screens share: boxes, bars, list rows, text columns and item descriptions.
#pragma once

#include "ui/theme.hpp"
#include "ui/view.hpp"

#include <algorithm>

namespace colosseum {

using support::Rect;

struct Tag {
    std::string text;
    agd_color color;
};

Rect inset(const Rect& area, int across, int down);

/// Draws a filled box with a thin border. Returns its interior.
Rect draw_box(support::Canvas& canvas, const Rect& area, agd_color border,
              agd_color paper = theme::card);

/// Fills the whole page with the scene.
void draw_backdrop(GameContext& context, const Page& page, Scene scene);

/// Draws the backdrop, and returns the area to the right of its subject, for a menu.
Rect draw_setting(GameContext& context, const Page& page, Scene scene);

/// The first row to show of a list that scrolls to keep `place` in the middle.
constexpr int first_in_view(int place, int count, int rows) {
    return std::clamp(place - rows / 2, 0, std::max(count - rows, 0));
}

void draw_bar(support::Canvas& canvas, const Rect& row, int value, int most, agd_color color);

/// Draws one row of a list, with a value at its right. The selected row gets a '>' as well as a
/// highlight colour.
void draw_row(support::Canvas& canvas, const Rect& row, bool chosen, std::string_view label,
              agd_color color, std::string_view value = "", agd_color value_color = theme::label);

/// Writes lines down an area, and drops those that do not fit.
class Column {
public:
    Column(support::Canvas& canvas, const Rect& area) : canvas_(canvas), area_(area) {}

    /// Long text is word-wrapped.
    void write(std::string_view text, agd_color color = theme::text);
    void write_centered(std::string_view text, agd_color color = theme::text);
    void write_pair(std::string_view label, std::string_view value, agd_color color = theme::text);
    void skip() { ++row_; }

    /// Takes the next row, for the caller to fill. It is off the screen if there is no room.
    Rect next();

private:
    support::Canvas& canvas_;
    Rect area_;
    int row_ = 0;
};

/// An item's name, rarity and effects, and for gear how it compares with what is worn.
void describe_item(GameContext& context, Column& column, const Item& item, bool is_worn = false);

void describe_talent(const GameContext& context, Column& column, const Talent& talent);

/// A phase's steps in turn from `first`, with "?" for each move that the player has not seen there.
std::string known_steps(const GameContext& context, const Pattern& pattern, int phase, int first);

} // namespace colosseum
