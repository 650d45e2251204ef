// A stack of menu pages, navigated with the arrow keys, Enter and Escape.
#pragma once

#include "support/ui/canvas.hpp"

#include <functional>

namespace support {

struct MenuItem {
    std::string label;
    std::function<void()> choose = {};
    std::string value = {}; ///< shown on the right

    /// Called with -1 for Left and 1 for Right. If there is no `choose`, Enter acts as Right.
    std::function<void(int way)> adjust = {};

    std::string note = {}; ///< shown below while the item is selected

    [[nodiscard]] bool is_enabled() const { return choose || adjust; }
};

struct MenuPage {
    std::string title;
    std::vector<MenuItem> items;
    std::size_t first = 0; ///< the item that is selected when the page opens
    int least_width = 0;
    std::function<void()> on_leave = {}; ///< called when the player goes back from it
};

class Menus {
public:
    /// Builds a page. It is called again after each choice, so that the page shows any change.
    using Builder = std::function<MenuPage()>;

    void open(Builder builder);
    void back();
    void close() { stack_.clear(); }
    void refresh();

    [[nodiscard]] std::size_t depth() const { return stack_.size(); }
    /// Of the top page.
    [[nodiscard]] int item_count() const {
        return stack_.empty() ? 0 : static_cast<int>(stack_.back().page.items.size());
    }

    /// An item's callbacks may open and close pages. Their exceptions propagate to the caller.
    void press(std::string_view key);

    /// Draws the top page in the middle of the canvas. A long page scrolls.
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
