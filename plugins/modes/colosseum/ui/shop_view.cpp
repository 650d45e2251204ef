// The shop.

#include "rules/items.hpp"
#include "ui/between_fights.hpp"
#include "ui/purchase.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

/// The list shows the items, followed by rows for rerolling and leaving.
class ShopView : public View {
public:
    explicit ShopView(GameContext& context) : context_(context), purchase_(context) {}

    void press(Key key) override {
        if (purchase_.is_asking()) {
            purchase_.press(key);
            context_.save_run();
            return;
        }
        if (key == Key::left || key == Key::right) {
            selling_ = !selling_;
            place_ = 0;
        }
        place_ = stepped(place(), rows(), key, Key::up, Key::down);
        if (key == Key::confirm) {
            deal();
            context_.save_run();
        }
    }

    void draw(const Page& page) const override {
        const Rect panel = draw_setting(context_, page, Scene::shop);
        const int list_rows = std::max(rows(), least_list_rows);
        const Rect list = draw_box(page.canvas, {panel.x, panel.y, panel.width, list_rows + 2},
                                   theme::rule, theme::panel);
        int x = list.x;
        for (const bool side : {false, true}) {
            const std::string name = context_.say(side ? "shop.sell" : "shop.buy");
            x = page.canvas.print(x, panel.y,
                                  side == selling_ ? "[ " + name + " ]" : "  " + name + "  ",
                                  {side == selling_ ? theme::gold : theme::faint, theme::panel}) +
                1;
        }
        Column lines{page.canvas, inset(list, -1, 0)};
        draw_list(page.canvas, lines);
        if (place() < std::ssize(goods())) {
            Column column{page.canvas, draw_box(page.canvas,
                                                {panel.x, panel.y + list_rows + 2, panel.width,
                                                 std::min(panel.height - list_rows - 2, 11)},
                                                theme::rule)};
            describe_item(context_, column, goods()[place()]);
        }
        purchase_.draw(page);
    }

    [[nodiscard]] std::string hint() const override {
        return context_.say(selling_ ? "hint.sell" : "hint.buy");
    }

    [[nodiscard]] bool is_modal() const override { return purchase_.is_asking(); }

private:
    static constexpr int least_list_rows = 7;

    [[nodiscard]] const std::vector<Item>& goods() const {
        return selling_ ? context_.run().bag : context_.run().offers;
    }
    [[nodiscard]] int rows() const { return static_cast<int>(goods().size()) + (selling_ ? 1 : 2); }

    /// The cursor's row, clamped because the bag may have shrunk in the inventory tab.
    [[nodiscard]] int place() const { return std::min(place_, rows() - 1); }

    void draw_list(support::Canvas& canvas, Column& column) const {
        const Run& run = context_.run();
        auto add = [&, index = 0](const std::string& label, agd_color color,
                                  std::optional<int> gold) mutable {
            draw_row(canvas, column.next(), index++ == place(), label, color,
                     gold ? context_.say("shop.price", *gold) : "",
                     selling_ || gold <= run.gold ? theme::gold : theme::faint);
        };
        for (const Item& item : goods()) {
            const std::optional<Item>& worn = run.worn[item.slot()];
            const char* verdict = worn && worth_of(item) <= worth_of(*worn) ? " ▼" : " ▲";
            add(context_.say.name(item) + (item.slot() != Slot::consumable ? verdict : ""),
                theme::rarity[item.rarity()],
                (selling_ ? resale_of : price_of)(context_.tuning(), item));
        }
        if (!selling_) {
            add(context_.say("shop.reroll"), theme::label, reroll_price(context_.tuning(), run));
        }
        add(context_.say("shop.leave"), theme::label, {});
    }

    void deal() {
        Run& run = context_.run();
        const int row = place();
        if (row == rows() - 1) {
            next_stage(context_.content, run);
        } else if (selling_) {
            context_.toast(context_.say("toast.sold", context_.say.name(run.bag[row]),
                                        resale_of(context_.tuning(), run.bag[row])));
            sell(context_.tuning(), run, row);
        } else if (row < std::ssize(run.offers)) {
            if (price_of(context_.tuning(), run.offers[row]) > run.gold) {
                return context_.toast(context_.say.of("refusal", Refusal::too_dear));
            }
            purchase_.begin(run.offers[row], true,
                            [this, row] { return buy(context_.tuning(), context_.run(), row); });
        } else if (const Answer refusal = reroll(context_.content, run)) {
            context_.toast(context_.say.of("refusal", *refusal));
        } else {
            place_ = 0;
        }
    }

    GameContext& context_;
    Purchase purchase_;
    bool selling_ = false;
    int place_ = 0;
};

} // namespace

std::unique_ptr<View> make_shop_view(GameContext& context) {
    return std::make_unique<ShopView>(context);
}

} // namespace colosseum
