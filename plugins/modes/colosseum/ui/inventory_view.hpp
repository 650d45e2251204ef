// The Inventory tab: the equipment, the bag, and the player's total stats.
#pragma once

#include "ui/widgets.hpp"

#include <functional>

namespace colosseum {

class InventoryView : public View {
public:
    /// `use_in_battle` is called with a consumable's index in the bag.
    InventoryView(GameContext& context, std::function<void(std::size_t)> use_in_battle);

    void press(Key key) override;
    void draw(const Page& page) const override;
    [[nodiscard]] std::string hint() const override;

private:
    /// The rows are the equipment slots, the bag's items, the skills and the relics.
    [[nodiscard]] int rows() const;
    [[nodiscard]] int place() const { return std::min(place_, rows() - 1); }
    [[nodiscard]] std::optional<Item> item_at(int row) const;
    [[nodiscard]] const Talent* talent_at(int row) const;

    void use(const Item& item);
    void draw_list(support::Canvas& canvas, const Rect& area) const;
    void draw_sheet(const Page& page) const;

    GameContext& context_;
    std::function<void(std::size_t)> use_in_battle_;
    int place_ = 0;
    bool about_to_discard_ = false;
};

} // namespace colosseum
