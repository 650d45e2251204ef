#include "ui/between_fights.hpp"

#include "rules/inventory.hpp"
#include "rules/items.hpp"
#include "ui/looks.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

constexpr int subject_width = 30; // of the shop's and the camp's pictures

/// Draws the backdrop, and returns the area to the right of its subject, for the menu.
Rect draw_setting(GameContext& context, const Page& page, Scene scene) {
    const Rect& area = page.area;
    draw_backdrop(context, page, scene);
    const int width = std::min(area.width - subject_width, 60);
    const int height = std::min(area.height, 25);
    return {area.x + subject_width + (area.width - subject_width - width) / 2,
            area.y + (area.height - height) / 2, width, height};
}

/// Takes or buys an item by calling `request`, and shows the result in a toast.
template <class Request>
void obtain(GameContext& context, const Item item, bool to_wear, Request request) {
    const std::optional<Item> worn = context.run().worn[item.slot()];
    const bool sells = to_wear && would_sell_worn(context.tuning(), context.run(), item);
    if (const Answer refusal = request()) {
        context.toast(context.say.of("refusal", *refusal));
        return;
    }
    context.toast(
        context.say(to_wear && item.slot() != Slot::consumable ? "toast.worn" : "toast.stowed",
                    context.say.name(item)));
    if (sells && worn) {
        context.toast(context.say("toast.sold_for_room", context.say.name(*worn),
                                  resale_of(context.tuning(), *worn)));
    }
}

class SpoilsView : public View {
public:
    explicit SpoilsView(GameContext& context) : context_(context) {}

    void press(Key key) override {
        Run& run = context_.run();
        const auto count = static_cast<int>(run.offers.size());
        offer_ = picked(offer_, count, key, Key::left, Key::right);
        verb_ = stepped(verb_, verbs, key, Key::up, Key::down);
        if (key == Key::confirm && verb_ == leave) {
            next_stage(context_.content, run);
        } else if (key == Key::confirm) {
            obtain(context_, run.offers.at(offer_), verb_ == wear_it,
                   [&] { return take_spoil(context_.content, run, offer_, verb_ == wear_it); });
        }
    }

    void draw(const Page& page) const override {
        const Run& run = context_.run();
        const Rect& area = page.area;
        draw_backdrop(context_, page, arena_of(context_.tuning(), run.stage));
        const int width = std::min(area.width / 3, 32);
        const int top = area.y + (area.height - 20) / 2;
        page.canvas.print_centered({area.x, top, area.width, 1}, 0,
                                   "  " + context_.say("spoils.title") + "  ",
                                   {theme::gold, theme::panel});
        int x = area.x + (area.width - width * static_cast<int>(run.offers.size())) / 2;
        for (int i = 0; i < std::ssize(run.offers); ++i, x += width) {
            const bool chosen = i == offer_ && verb_ != leave;
            const Rect inside =
                draw_box(page.canvas, {x, top + 2, width, 16}, chosen ? theme::gold : theme::rule,
                         chosen ? theme::card : theme::panel);
            Column column{page.canvas, {inside.x, inside.y, inside.width, inside.height - 2}};
            describe_item(context_, column, run.offers[i]);
            if (chosen) {
                const bool is_gear = run.offers[i].slot() != Slot::consumable;
                Column buttons{page.canvas,
                               {inside.x, inside.y + inside.height - 2, inside.width, 2}};
                draw_row(page.canvas, buttons.next(), verb_ == wear_it,
                         context_.say(is_gear ? "spoils.wear" : "spoils.take"), theme::text);
                draw_row(page.canvas, buttons.next(), verb_ == stow, context_.say("spoils.stow"),
                         theme::text);
            }
        }
        const Rect row{area.x + (area.width - width) / 2, top + 19, width, 1};
        page.canvas.fill(row, ' ', {theme::text, theme::panel});
        draw_row(page.canvas, row, verb_ == leave, context_.say("spoils.leave"), theme::label);
    }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.spoils"); }

private:
    static constexpr int wear_it = 0;
    static constexpr int stow = 1;
    static constexpr int leave = 2;
    static constexpr int verbs = 3;

    GameContext& context_;
    int offer_ = 0;
    int verb_ = wear_it;
};

/// The list shows the items, followed by rows for rerolling and leaving.
class ShopView : public View {
public:
    explicit ShopView(GameContext& context) : context_(context) {}

    void press(Key key) override {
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
    }

    [[nodiscard]] std::string hint() const override {
        return context_.say(selling_ ? "hint.sell" : "hint.buy");
    }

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
            add(context_.say.name(item), theme::rarity[item.rarity()],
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
            obtain(context_, run.offers[row], true,
                   [&] { return buy(context_.tuning(), run, row); });
        } else if (const Answer refusal = reroll(context_.content, run)) {
            context_.toast(context_.say.of("refusal", *refusal));
        } else {
            place_ = 0;
        }
    }

    GameContext& context_;
    bool selling_ = false;
    int place_ = 0;
};

class RestView : public View {
public:
    explicit RestView(GameContext& context) : context_(context) {}

    void press(Key key) override {
        constexpr auto count = static_cast<int>(every<RestChoice>.size());
        place_ = picked(place_, count, key, Key::up, Key::down);
        if (key == Key::confirm) {
            context_.toast(gain_from(every<RestChoice>.at(place_)));
            spend_rest(context_.content, context_.run(), every<RestChoice>.at(place_));
        }
    }

    void draw(const Page& page) const override {
        const Rect free = draw_setting(context_, page, Scene::camp);
        Column column{page.canvas, draw_box(page.canvas, inset(free, 2, (free.height - 10) / 2),
                                            theme::rule, theme::panel)};
        column.write_centered(context_.say("rest.title"), theme::gold);
        column.skip();
        for (const RestChoice pastime : every<RestChoice>) {
            draw_row(page.canvas, column.next(), static_cast<int>(pastime) == place_,
                     context_.say.of("pastime", pastime), theme::text, gain_from(pastime),
                     theme::good);
        }
        column.skip();
        column.write_centered(context_.say("rest.note"), theme::faint);
    }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.list"); }

private:
    /// Describes a pastime's effect by applying it to a copy of the run, so that the text always
    /// matches the rules.
    [[nodiscard]] std::string gain_from(RestChoice pastime) const {
        const Run& before = context_.run();
        Run after = before;
        spend_rest(context_.content, after, pastime);
        if (pastime == RestChoice::sleep) {
            return context_.say("rest.gain", context_.say.of("stat", Stat::health), before.health,
                                after.health);
        }
        const Stat stat = pastime == RestChoice::spar ? Stat::attack : Stat::defense;
        return context_.say("rest.gain", context_.say.of("stat", stat),
                            stats_of(context_.tuning(), before)[stat],
                            stats_of(context_.tuning(), after)[stat]);
    }

    GameContext& context_;
    int place_ = 0;
};

} // namespace

std::unique_ptr<View> make_spoils_view(GameContext& context) {
    return std::make_unique<SpoilsView>(context);
}

std::unique_ptr<View> make_shop_view(GameContext& context) {
    return std::make_unique<ShopView>(context);
}

std::unique_ptr<View> make_rest_view(GameContext& context) {
    return std::make_unique<RestView>(context);
}

} // namespace colosseum
