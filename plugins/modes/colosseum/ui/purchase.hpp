// Takes or buys an item, and says what came of it. If a full bag would mean selling what is worn,
// it asks first.
#pragma once

#include "rules/inventory.hpp"
#include "support/ui/menu.hpp"
#include "ui/view.hpp"

namespace colosseum {

class Purchase {
public:
    explicit Purchase(GameContext& context) : context_(context) {}

    /// `request` asks the rules for the item.
    void begin(const Item& item, bool to_wear, const std::function<Answer()>& request);

    /// While it is, the view must hand it every key.
    [[nodiscard]] bool is_asking() const { return question_.depth() > 0; }
    void press(Key key);
    void draw(const Page& page) const;

private:
    void finish(Item item, bool to_wear, const std::function<Answer()>& request);

    GameContext& context_;
    support::Menus question_;
};

} // namespace colosseum
