// A list of choices in a panel, worked with the arrow keys and Enter.
#pragma once

#include "support/canvas.hpp"

#include <optional>

namespace support {

class Menu {
public:
    Menu(std::string title, std::vector<std::string> items)
        : title_(std::move(title)), items_(std::move(items)) {}

    /// Returns the index of the item that the key chose, if it chose one.
    std::optional<std::size_t> press(std::string_view key);

    void select_first() { selected_ = 0; }
    void draw(Canvas& canvas, Pen border) const;

private:
    std::string title_;
    std::vector<std::string> items_;
    std::size_t selected_ = 0;
};

} // namespace support
