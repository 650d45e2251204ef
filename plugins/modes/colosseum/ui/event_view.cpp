// An event: someone's offer, with what each choice costs and brings.

#include "rules/bargains.hpp"
#include "ui/between_fights.hpp"
#include "ui/looks.hpp"
#include "ui/widgets.hpp"

#include <fmt/ranges.h>

namespace colosseum {
namespace {

class EventView : public View {
public:
    explicit EventView(GameContext& context)
        : context_(context), encounter_(*context.run().encounters.back()) {}

    void press(Key key) override {
        Run& run = context_.run();
        const auto count = static_cast<int>(encounter_.bargains.size());
        place_ = picked(place_, count + 1, key, Key::up, Key::down);
        if (key != Key::confirm) {
            return;
        }
        if (place_ == count) {
            return next_stage(context_.content, run);
        }
        const Bargain& bargain = encounter_.bargains[place_];
        if (const Answer refusal = obstacle_to(context_.content, run, bargain)) {
            return context_.toast(context_.say.of("refusal", *refusal));
        }
        const std::string gain = list(bargain.gain, false);
        const bool pays_off = strike_bargain(context_.content, run, bargain);
        context_.toast(context_.say(pays_off ? "event.gained" : "event.lost", gain));
        context_.sounds.play(pays_off ? "item" : "stumble");
    }

    void draw(const Page& page) const override {
        const Run& run = context_.run();
        const Rect& area = page.area;
        const int width = std::min(area.width - 24, 64);
        const int height =
            std::min(9 + 3 * static_cast<int>(encounter_.bargains.size()), area.height);
        const int free = area.width - width - (area.width - 80) / 6;
        Pixmap picture =
            context_.backdrop(arena_of(context_.tuning(), run.stage), area.width, 2 * area.height);
        context_.figures.draw(picture, outfit_of(encounter_.appearance), Pose::ready,
                              {free / 2 - 1, picture.height() * 17 / 20, false,
                               suits_large_figures(area.width, picture.height())});
        picture.show(page.canvas, area.x, area.y, page.ascii);

        Column column{page.canvas, draw_box(page.canvas,
                                            {area.x + free - 1, area.y + (area.height - height) / 2,
                                             width, height},
                                            theme::rule, theme::panel)};
        column.write_centered(context_.say.name(encounter_.name), theme::gold);
        column.write(context_.say.name(encounter_.text), theme::label);
        column.skip();
        int row = 0;
        for (const Bargain& bargain : encounter_.bargains) {
            const bool is_open = !obstacle_to(context_.content, run, bargain);
            const int chance = chance_of(context_.tuning(), run, bargain);
            draw_row(page.canvas, column.next(), row++ == place_, context_.say.name(bargain.label),
                     is_open ? theme::text : theme::faint,
                     chance < 100 ? fmt::format("{}%", chance) : "",
                     theme::risk[chance < 60 ? Risk::risky : Risk::normal]);
            const auto line = [&](const char* key, const std::string& goods, agd_color color) {
                const Rect place = column.next();
                page.canvas.print(place.x + 4, place.y,
                                  page.canvas.shortened(context_.say(key, goods), place.width - 4),
                                  theme::ink(is_open ? color : theme::faint));
            };
            line("event.pay", list(bargain.price, true), theme::bad);
            line(chance < 100 ? "event.bet" : "event.gain", list(bargain.gain, false), theme::good);
        }
        draw_row(page.canvas, column.next(), row == place_, context_.say("event.leave"),
                 theme::text);
    }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.list"); }

private:
    [[nodiscard]] std::string list(const Goods& listed, bool is_price) const {
        const Localization& say = context_.say;
        const Run& run = context_.run();
        Goods goods = at_this_stage(context_.tuning(), run, listed);
        goods.favor = is_price ? goods.favor
                               : std::min(goods.favor, context_.tuning().most_favor - run.favor);
        std::vector<std::string> parts;
        const auto add = [&](bool is_there, const std::string& text) {
            if (is_there) {
                parts.push_back(text);
            }
        };
        add(goods.gold > 0, say("shop.price", goods.gold));
        add(goods.life > 0, say("goods.life", goods.life));
        add(goods.favor > 0, say("goods.favor", goods.favor));
        for (const Stat stat : every<Stat>) {
            add(goods.stats[stat] > 0,
                say(stat == Stat::health ? "goods.health" : "goods.stat", say.of("stat", stat),
                    fmt::format("{}{}", is_price ? '-' : '+', goods.stats[stat])));
        }
        const std::string oldest =
            run.relics.empty() ? say("goods.relic") : say.name(run.relics.front()->name);
        add(goods.relics > 0,
            is_price ? oldest
                     : say(goods.relics > 1 ? "goods.relics" : "goods.relic", goods.relics));
        add(goods.skill, say("goods.skill"));
        add(goods.gear, say("goods.gear"));
        add(goods.item != nullptr, goods.item != nullptr ? say.name(goods.item->name) : "");
        add(parts.empty(), say("goods.nothing"));
        return fmt::to_string(fmt::join(parts, ", "));
    }

    GameContext& context_;
    const Encounter& encounter_;
    int place_ = 0;
};

} // namespace

std::unique_ptr<View> make_event_view(GameContext& context) {
    return std::make_unique<EventView>(context);
}

} // namespace colosseum
