// The choice of one of the spoils.

#include "ui/between_fights.hpp"
#include "ui/looks.hpp"
#include "ui/purchase.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

class SpoilsView : public View {
public:
    explicit SpoilsView(GameContext& context) : context_(context), purchase_(context) {}

    void press(Key key) override {
        if (purchase_.is_asking()) {
            return purchase_.press(key);
        }
        Run& run = context_.run();
        const auto count = static_cast<int>(run.offers.size());
        offer_ = picked(offer_, count, key, Key::left, Key::right);
        verb_ = stepped(verb_, verbs, key, Key::up, Key::down);
        if (key == Key::confirm && verb_ == leave) {
            next_stage(context_.content, run);
        } else if (key == Key::confirm && verb_ == ask_for_more) {
            if (const Answer refusal = ask_for_new_spoils(context_.content, run)) {
                context_.toast(context_.say.of("refusal", *refusal));
            }
            context_.save_run();
        } else if (key == Key::confirm) {
            purchase_.begin(run.offers.at(offer_), verb_ == wear_it, [this] {
                return take_spoil(context_.content, context_.run(), offer_, verb_ == wear_it);
            });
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
            const bool chosen = i == offer_ && verb_ <= stow;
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
        const Rect rows{area.x + (area.width - last_rows_width) / 2, top + 18, last_rows_width, 2};
        page.canvas.fill(rows, ' ', {theme::text, theme::panel});
        Column last{page.canvas, rows};
        const int price = context_.tuning().new_spoils_favor;
        draw_row(page.canvas, last.next(), verb_ == ask_for_more, context_.say("spoils.more"),
                 theme::label, context_.say("goods.favor", price),
                 price <= run.favor ? theme::favor : theme::faint);
        draw_row(page.canvas, last.next(), verb_ == leave, context_.say("spoils.leave"),
                 theme::label);
        purchase_.draw(page);
    }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.spoils"); }

    [[nodiscard]] bool is_modal() const override { return purchase_.is_asking(); }

private:
    static constexpr int last_rows_width = 44;
    static constexpr int wear_it = 0;
    static constexpr int stow = 1;
    static constexpr int ask_for_more = 2;
    static constexpr int leave = 3;
    static constexpr int verbs = 4;

    GameContext& context_;
    Purchase purchase_;
    int offer_ = 0;
    int verb_ = wear_it;
};

} // namespace

std::unique_ptr<View> make_spoils_view(GameContext& context) {
    return std::make_unique<SpoilsView>(context);
}

} // namespace colosseum
