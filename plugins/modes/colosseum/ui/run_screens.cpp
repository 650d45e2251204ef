#include "ui/run_screens.hpp"

#include "ui/looks.hpp"
#include "ui/widgets.hpp"

#include <fmt/ranges.h>

namespace colosseum {
namespace {

constexpr int classes_in_view = 3;
constexpr int unchosen_fade = 130; // in 256ths

class ClassesView : public View {
public:
    explicit ClassesView(GameContext& context)
        : context_(context),
          most_ascension_(std::min(context.career.ascension, context.tuning().last_ascension())) {}

    void press(Key key) override {
        const auto count = static_cast<int>(context_.content.heroes.size());
        place_ = picked(place_, count, key, Key::left, Key::right);
        ascension_ = stepped(ascension_, most_ascension_ + 1, key, Key::down, Key::up);
        if (key == Key::confirm) {
            context_.start_run(context_.content.heroes[place_], ascension_);
            context_.destination = Destination::run;
        } else if (key == Key::cancel) {
            context_.destination = Destination::title;
        }
    }

    void draw(const Page& page) const override {
        constexpr int text_rows = 11;
        const Rect& area = page.area;
        const int picture_rows = area.height - text_rows;
        const int width = area.width / classes_in_view;
        const auto count = static_cast<int>(context_.content.heroes.size());
        const int first = std::clamp(place_ - 1, 0, std::max(count - classes_in_view, 0));
        Pixmap picture = context_.backdrop(Scene::pit, area.width, 2 * picture_rows);
        for (int i = first; i < std::min(first + classes_in_view, count); ++i) {
            const Run run = start_run(context_.content, context_.content.heroes[i], ascension_, 0);
            const int x = (i - first) * width;
            context_.figures.draw(picture, outfit_of(run), Pose::ready,
                                  {x + width / 2 - 1, picture.height() - 2, false,
                                   suits_large_figures(area.width, picture.height()), 0,
                                   i == place_ ? 0 : unchosen_fade});
            draw_stats(page.canvas, {area.x + x + 1, area.y + picture_rows, width - 1, 6}, run,
                       i == place_);
        }
        picture.show(page.canvas, area.x, area.y, page.ascii);
        page.canvas.print_centered(area, 0, "  " + context_.say("classes.title") + "  ",
                                   {theme::gold, theme::panel});
        Column column{page.canvas,
                      {area.x + 1, area.y + picture_rows + 6, area.width - 2, text_rows - 6}};
        draw_notes(column);
    }

    [[nodiscard]] std::string hint() const override {
        return context_.say(most_ascension_ > 0 ? "hint.classes_ascension" : "hint.classes");
    }

private:
    void draw_stats(support::Canvas& canvas, const Rect& area, const Run& run, bool chosen) const {
        constexpr Stats long_bar{{100, 16, 16, 20, 20}};
        constexpr int label_width = 13;
        Column column{canvas, area};
        draw_row(canvas, column.next(), chosen, context_.say.name(run.hero->name),
                 chosen ? theme::gold : theme::label);
        const Stats stats = stats_of(context_.tuning(), run);
        for (const Stat stat : every<Stat>) {
            const Rect row = column.next();
            Column{canvas, {row.x + 2, row.y, label_width - 2, 1}}.write_pair(
                context_.say.of("stat", stat), std::to_string(stats[stat]),
                chosen ? theme::text : theme::faint);
            draw_bar(canvas, {row.x + label_width + 1, row.y, row.width - label_width - 2, 1},
                     stats[stat], long_bar[stat], chosen ? theme::gold : theme::faint);
        }
    }

    void draw_notes(Column& column) const {
        const Hero& hero = context_.content.heroes[place_];
        std::vector<std::string> items;
        items.reserve(hero.items.size());
        for (const ItemKind* kind : hero.items) {
            items.push_back(context_.say.name(kind->name));
        }
        column.skip();
        column.write_centered(context_.say.name(hero.story));
        column.write_centered(
            context_.say("classes.kit", fmt::to_string(fmt::join(items, ", ")), hero.gold),
            theme::faint);
        if (ascension_ > 0) {
            column.write_centered(
                context_.say("classes.ascension", ascension_, most_ascension_,
                             context_.say.describe(context_.tuning().ascensions[ascension_ - 1])),
                theme::bad);
        } else if (most_ascension_ > 0) {
            column.write_centered(context_.say("classes.no_ascension", most_ascension_),
                                  theme::gold);
        }
    }

    GameContext& context_;
    int most_ascension_;
    int place_ = 0;
    int ascension_ = most_ascension_;
};

/// Draws the gladiator in the arena, beside a text box. Returns the box's interior.
Rect draw_tableau(GameContext& context, const Page& page, Pose pose) {
    constexpr int box_width = 46;
    constexpr int box_height = 12;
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
    column.skip();
}

class TriumphView : public View {
public:
    explicit TriumphView(GameContext& context) : context_(context) {}

    void press(Key key) override {
        place_ = stepped(place_, 2, key, Key::up, Key::down);
        if (key == Key::confirm && place_ == 0) {
            fight_on(context_.run());
        } else if (key == Key::confirm) {
            context_.delete_run();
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

std::unique_ptr<View> make_classes_view(GameContext& context) {
    return std::make_unique<ClassesView>(context);
}

std::unique_ptr<View> make_triumph_view(GameContext& context) {
    return std::make_unique<TriumphView>(context);
}

std::unique_ptr<View> make_defeat_view(GameContext& context) {
    return std::make_unique<DefeatView>(context);
}

} // namespace colosseum
