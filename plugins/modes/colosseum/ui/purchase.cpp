#include "ui/purchase.hpp"

#include "rules/items.hpp"
#include "ui/theme.hpp"

namespace colosseum {

void Purchase::begin(const Item& item, bool to_wear, const std::function<Answer()>& request) {
    const std::optional<Item> worn = context_.run().worn[item.slot()];
    if (!worn || !to_wear || !would_sell_worn(context_.tuning(), context_.run(), item)) {
        finish(item, to_wear, request);
        return;
    }
    const std::string name = context_.say.name(*worn);
    const int gold = resale_of(context_.tuning(), *worn);
    question_.open([=, this] {
        const auto sell = [=, this] {
            finish(item, true, request);
            context_.toast(context_.say("toast.sold", name, gold));
            question_.close();
        };
        return support::MenuPage{
            context_.say("refusal.bag_full"),
            {{context_.say("full_bag.keep", name), [this] { question_.close(); }},
             {context_.say("full_bag.sell", name, gold), sell}}};
    });
}

void Purchase::finish(Item item, bool to_wear, const std::function<Answer()>& request) {
    const Answer refusal = request();
    const bool is_worn = to_wear && item.slot() != Slot::consumable;
    context_.toast(
        refusal ? context_.say.of("refusal", *refusal)
                : context_.say(is_worn ? "toast.worn" : "toast.stowed", context_.say.name(item)));
}

void Purchase::press(Key key) {
    if (key == Key::cancel) {
        question_.close();
    } else {
        question_.press(menu_key_for(key));
    }
}

void Purchase::draw(const Page& page) const {
    if (is_asking()) {
        question_.draw(page.canvas, theme::border);
    }
}

} // namespace colosseum
