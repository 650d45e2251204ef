// UI widgets that the screens share: boxes, bars, list rows, text columns and item descriptions.
#pragma once

#include "ui/theme.hpp"
#include "ui/view.hpp"

#include <algorithm>

namespace colosseum {

using support::Rect;

Rect inset(const Rect& area, int across, int down);

/// Draws a filled box with a thin border. Returns its interior.
Rect draw_box(support::Canvas& canvas, const Rect& area, agd_color border,
              agd_color paper = theme::card);

/// Fills the whole page with the scene.
void draw_backdrop(GameContext& context, const Page& page, Scene scene);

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

} // namespace colosseum
