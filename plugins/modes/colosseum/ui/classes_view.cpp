// The start of a run: its class, its ascension and its seed.

#include "ui/looks.hpp"
#include "ui/run_screens.hpp"
#include "ui/widgets.hpp"

#include <fmt/ranges.h>

#include <charconv>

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
        if (typed_) {
            return type(key, *typed_);
        }
        typed_ = key == Key::next_tab ? std::optional{std::string{}} : std::nullopt;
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
        page.canvas.print_centered(
            area, 1, "  " + context_.say.seed(context_.seed(), context_.is_daily()) + "  ",
            {theme::label, theme::panel});
        Column column{page.canvas,
                      {area.x + 1, area.y + picture_rows + 6, area.width - 2, text_rows - 6}};
        draw_notes(column);
        if (typed_) {
            Column entry{
                page.canvas,
                inset(page.canvas.panel(44, 6, context_.say("seed.title"), theme::border), 2, 1)};
            entry.write_centered(*typed_ + '_', theme::gold);
            entry.skip();
            entry.write_centered(context_.say("seed.note"), theme::label);
        }
    }

    [[nodiscard]] std::string hint() const override {
        const char* usual = most_ascension_ > 0 ? "hint.classes_ascension" : "hint.classes";
        return typed_ ? context_.say("hint.seed")
                      : context_.say(usual) + "   " + context_.say("hint.type_seed");
    }

    [[nodiscard]] bool takes_digits() const override { return typed_.has_value(); }

private:
    void type(Key key, std::string& digits) {
        std::uint64_t seed = 0;
        const auto is_seed = [&](const std::string& text) {
            return std::from_chars(text.data(), text.data() + text.size(), seed).ec == std::errc{};
        };
        if (key >= Key::choice1 && key <= Key::choice0) {
            const char digit = static_cast<char>('1' + choice_of(key).value_or(-1));
            digits += digits != "0" && is_seed(digits + digit) ? std::string{digit} : "";
        } else if ((key == Key::cancel || key == Key::discard) && !digits.empty()) {
            digits.pop_back();
        } else if (key == Key::confirm || key == Key::cancel || key == Key::next_tab) {
            if (key == Key::confirm && is_seed(digits)) {
                context_.choose_seed(seed);
            }
            typed_.reset();
        }
    }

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
        if (const Talents skills = innate_skills(context_.content, hero); !skills.empty()) {
            column.write_centered(context_.say("classes.skill",
                                               context_.say.name(skills.front()->name),
                                               context_.say.name(skills.front()->text)),
                                  theme::favor);
        }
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
    int ascension_ = context_.is_daily() ? 0 : most_ascension_;
    std::optional<std::string> typed_; ///< the digits, while a seed is being typed
};

} // namespace

std::unique_ptr<View> make_classes_view(GameContext& context) {
    return std::make_unique<ClassesView>(context);
}

} // namespace colosseum
