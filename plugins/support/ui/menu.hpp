// A stack of menus, worked with the arrow keys, Enter and Escape.
#pragma once

#include "support/ui/canvas.hpp"

#include <functional>

namespace support {

struct MenuItem {
    std::string label;
    std::function<void()> choose = {};
    std::string value = {}; ///< shown on the right

    /// Given -1 for Left, and 1 for Right or, with no `choose`, for Enter.
    std::function<void(int way)> adjust = {};

    std::string note = {}; ///< shown below while the item is selected

    [[nodiscard]] bool is_enabled() const { return choose || adjust; }
};

struct MenuPage {
    std::string title;
    std::vector<MenuItem> items;
    std::size_t first = 0; ///< the item that is selected when the page opens
    int least_width = 0;
};

class Menus {
public:
    /// Makes the page anew after each choice, so that it shows what has changed.
    using Builder = std::function<MenuPage()>;

    void open(Builder builder);
    void back();
    void close() { stack_.clear(); }
    void refresh();

    [[nodiscard]] std::size_t depth() const { return stack_.size(); }

    /// An item's callbacks may open and close pages. What they throw passes through.
    void press(std::string_view key);

    /// In the middle of the canvas; a long page scrolls.
    void draw(Canvas& canvas, Pen border) const;

private:
    struct Level {
        Builder builder;
        MenuPage page;
        std::size_t selected;
    };

    static void move(Level& level, int way);

    std::vector<Level> stack_;
};

} // namespace support
