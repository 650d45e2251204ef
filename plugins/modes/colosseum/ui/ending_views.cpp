// The ends of a run: victory and defeat.

#include "ui/looks.hpp"
#include "ui/run_screens.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

/// Draws the gladiator in the arena, beside a text box. Returns the box's interior.
Rect draw_tableau(GameContext& context, const Page& page, Pose pose) {
    constexpr int box_width = 46;
    constexpr int box_height = 14;
    const Rect& area = page.area;
    Pixmap picture = context.backdrop(arena_of(context.tuning(), context.run().stage), area.width,
                                      2 * area.height);
    const int free = area.width - box_width - area.width / 16;
    context.figures.draw(picture, outfit_of(context.run()), pose,
                         {free / 2 + 2, picture.height() * 9 / 10, false,
                          suits_large_figures(area.width, picture.height())});
    picture.show(page.canvas, area.x, area.y, page.ascii);
    return draw_box(
        page.canvas,
        {area.x + free + 2, area.y + (area.height - box_height) / 2, box_width, box_height},
        pose == Pose::cheer ? theme::gold : theme::bad, theme::panel);
}

void write_record(GameContext& context, Column& column) {
    const Run& run = context.run();
    column.skip();
    column.write_pair(context.say("inventory.fights"), std::to_string(run.fights_won));
    column.write_pair(context.say("ending.best"), std::to_string(context.career.best_stage));
    column.write_pair(context.say("ending.wins"),
                      fmt::format("{}/{}", context.career.wins, context.career.runs));
    column.write_centered(context.say.seed(run.seed, run.is_daily), theme::label);
    column.skip();
}

class TriumphView : public View {
public:
    explicit TriumphView(GameContext& context) : context_(context) {}

    void press(Key key) override {
        place_ = stepped(place_, 2, key, Key::up, Key::down);
        if (key == Key::confirm && place_ == 0) {
            go_on(context_.content, context_.run());
        } else if (key == Key::confirm) {
            context_.end_run(PastRun::Outcome::won);
            context_.destination = Destination::title;
        }
    }

    void draw(const Page& page) const override {
        Column column{page.canvas, draw_tableau(context_, page, Pose::cheer)};
        column.write_centered(context_.say("ending.triumph"), theme::gold);
        column.write_centered(context_.say("ending.freedom"));
        if (context_.career.ascension > context_.run().ascension) {
            column.write_centered(context_.say("ending.unlocked", context_.run().ascension + 1),
                                  theme::good);
        }
        write_record(context_, column);
        draw_row(page.canvas, column.next(), place_ == 0, context_.say("ending.fight_on"),
                 theme::text);
        draw_row(page.canvas, column.next(), place_ == 1, context_.say("ending.retire"),
                 theme::text);
    }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.list"); }

private:
    GameContext& context_;
    int place_ = 0;
};

class DefeatView : public View {
public:
    explicit DefeatView(GameContext& context) : context_(context) {}

    void press(Key key) override {
        if (key == Key::confirm || key == Key::cancel) {
            context_.destination = Destination::title;
        }
    }

    void draw(const Page& page) const override {
        const Run& run = context_.run();
        Column column{page.canvas, draw_tableau(context_, page, Pose::fallen)};
        column.write_centered(context_.say("ending.defeat"), theme::bad);
        column.skip();
        column.write_centered(context_.say("ending.fell", context_.say.name(run.hero->name),
                                           context_.say.name(*run.enemy), run.stage));
        write_record(context_, column);
        column.write_centered(context_.say("ending.deleted"), theme::faint);
    }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.go_on"); }

private:
    GameContext& context_;
};

} // namespace

std::unique_ptr<View> make_triumph_view(GameContext& context) {
    return std::make_unique<TriumphView>(context);
}

std::unique_ptr<View> make_defeat_view(GameContext& context) {
    return std::make_unique<DefeatView>(context);
}

} // namespace colosseum
