// The night by the fire.

#include "ui/between_fights.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

class RestView : public View {
public:
    explicit RestView(GameContext& context) : context_(context) {}

    void press(Key key) override {
        place_ = picked(place_, count(), key, Key::up, Key::down);
        if (key == Key::confirm) {
            if (every<RestChoice>.at(place_) != RestChoice::study) {
                context_.toast(gain_from(every<RestChoice>.at(place_)));
            }
            spend_rest(context_.content, context_.run(), every<RestChoice>.at(place_));
        }
    }

    void draw(const Page& page) const override {
        const Rect free = draw_setting(context_, page, Scene::camp);
        Column column{page.canvas, draw_box(page.canvas, inset(free, 2, (free.height - 11) / 2),
                                            theme::rule, theme::panel)};
        column.write_centered(context_.say("rest.title"), theme::gold);
        column.skip();
        for (const RestChoice pastime : std::span{every<RestChoice>}.first(count())) {
            draw_row(page.canvas, column.next(), static_cast<int>(pastime) == place_,
                     context_.say.of("pastime", pastime), theme::text, gain_from(pastime),
                     theme::good);
        }
        column.skip();
        column.write_centered(context_.say("rest.note"), theme::faint);
    }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.list"); }

private:
    /// The last pastime is study, which needs something to learn.
    [[nodiscard]] int count() const {
        return static_cast<int>(every<RestChoice>.size()) -
               (skills_to_learn(context_.content, context_.run()).empty() ? 1 : 0);
    }

    /// Describes a pastime's effect by applying it to a copy of the run, so that the text always
    /// matches the rules.
    [[nodiscard]] std::string gain_from(RestChoice pastime) const {
        if (pastime == RestChoice::study) {
            return context_.say("goods.skill");
        }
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

std::unique_ptr<View> make_rest_view(GameContext& context) {
    return std::make_unique<RestView>(context);
}

} // namespace colosseum
