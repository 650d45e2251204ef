#include "ui/bestiary_view.hpp"

#include "ui/looks.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

class BestiaryView : public View {
public:
    BestiaryView(GameContext& context, const Enemy* first)
        : context_(context), enemies_(context.content.enemies) {
        const auto met = std::ranges::find_if(enemies_, [&](const Enemy& enemy) {
            return first != nullptr ? &enemy == first : has_met(enemy);
        });
        place_ = met != enemies_.end() ? static_cast<int>(met - enemies_.begin()) : 0;
    }

    void press(Key key) override {
        place_ = stepped(place_, static_cast<int>(enemies_.size()), key, Key::up, Key::down);
        first_hint_ = key == Key::left || key == Key::right
                          ? stepped(first_hint_,
                                    static_cast<int>(tricks_seen(enemies_[place_].pattern).size()),
                                    key, Key::left, Key::right)
                          : 0;
    }

    void draw(const Page& page) const override {
        constexpr int list_width = 30;
        const Rect& area = page.area;
        draw_list(page.canvas, draw_box(page.canvas, {area.x, area.y, list_width, area.height},
                                        theme::rule, theme::panel));
        const Rect entry = draw_box(
            page.canvas, {area.x + list_width, area.y, area.width - list_width, area.height},
            theme::rule, theme::panel);
        if (has_met(enemies_[place_])) {
            draw_entry(page.part(entry), enemies_[place_]);
        } else {
            Column{page.canvas, inset(entry, 0, entry.height / 2 - 1)}.write_centered(
                context_.say("bestiary.unmet"), theme::faint);
        }
    }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.answers"); }

private:
    [[nodiscard]] bool has_met(const Enemy& enemy) const {
        return context_.career.met.contains(enemy.id);
    }

    void draw_list(support::Canvas& canvas, const Rect& area) const {
        const auto count = static_cast<int>(enemies_.size());
        Column column{canvas, inset(area, -1, 0)};
        column.write(context_.say("bestiary.count",
                                  std::ranges::count_if(
                                      enemies_, [&](const Enemy& enemy) { return has_met(enemy); }),
                                  count),
                     theme::gold);
        for (int i = first_in_view(place_, count, area.height - 1); i < count; ++i) {
            const Enemy& enemy = enemies_[i];
            const agd_color color = enemy.elite ? theme::gold : theme::text;
            draw_row(
                canvas, column.next(), i == place_, has_met(enemy) ? context_.say.name(enemy) : "?",
                has_met(enemy) ? color : theme::faint, std::to_string(enemy.tier), theme::faint);
        }
    }

    void draw_entry(const Page& page, const Enemy& enemy) const {
        constexpr int portrait_width = 20;
        constexpr int portrait_rows = small_figure_height / 2;
        const Localization& say = context_.say;
        const Rect& area = page.area;
        Pixmap portrait{portrait_width, 2 * portrait_rows, theme::panel};
        context_.figures.draw(portrait, outfit_of(enemy.appearance), Pose::ready,
                              {portrait_width / 2 + 1, portrait.height() - 1, true, false});
        portrait.show(page.canvas, area.x + area.width - portrait_width, area.y, page.ascii);

        Column head{page.canvas, {area.x, area.y, area.width - portrait_width, portrait_rows}};
        head.write(say.name(enemy), enemy.elite ? theme::gold : theme::text);
        head.write(say.style_of(enemy), theme::label);
        const bool is_beaten = context_.career.beaten.contains(enemy.id);
        head.write(say(is_beaten ? "bestiary.beaten" : "bestiary.unbeaten"),
                   is_beaten ? theme::good : theme::bad);
        for (int phase = 0; phase < std::ssize(enemy.pattern.phases); ++phase) {
            const Pattern::Phase& steps = enemy.pattern.phases[phase];
            head.write(phase == 0 ? "" : say("bestiary.below", steps.below), theme::bad);
            head.write(known_steps(context_, enemy.pattern, phase, 0));
        }

        Column hints{page.canvas,
                     {area.x, area.y + portrait_rows, area.width, area.height - portrait_rows}};
        const std::vector<const EnemyMove*> moves = tricks_seen(enemy.pattern);
        auto rows_left = static_cast<std::size_t>(area.height - portrait_rows - 1);
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const EnemyMove& move = *moves[(first_hint_ + i) % moves.size()];
            const std::string text = say("bestiary.hint", say.name(move.name), say.name(move.hint));
            const std::size_t rows = page.canvas.wrap(text, area.width).size();
            if (rows > rows_left && i > 0) {
                return hints.write(say("bestiary.more", moves.size() - i), theme::gold);
            }
            rows_left -= std::min(rows, rows_left);
            hints.write(text, theme::label);
        }
    }

    /// The moves that have a hint, the latest phase's first.
    [[nodiscard]] std::vector<const EnemyMove*> tricks_seen(const Pattern& pattern) const {
        std::vector<const EnemyMove*> moves;
        for (auto phase = static_cast<int>(pattern.phases.size()); phase-- > 0;) {
            for (const Pattern::Step& step : pattern.phases[phase].steps) {
                for (const auto [move, weight] : step) {
                    if (!move->hint.empty() && context_.career.knows(pattern, phase, *move) &&
                        std::ranges::count(moves, move) == 0) {
                        moves.push_back(move);
                    }
                }
            }
        }
        return moves;
    }

    GameContext& context_;
    const std::vector<Enemy>& enemies_;
    int place_ = 0;
    int first_hint_ = 0;
};

} // namespace

std::unique_ptr<View> make_bestiary_view(GameContext& context, const Enemy* first) {
    return std::make_unique<BestiaryView>(context, first);
}

} // namespace colosseum
