// The choice of a relic, or of a skill.

#include "ui/between_fights.hpp"
#include "ui/looks.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

class TalentView : public View {
public:
    explicit TalentView(GameContext& context) : context_(context) {}

    void press(Key key) override {
        Run& run = context_.run();
        offer_ = picked(offer_, static_cast<int>(run.talents.size()), key, Key::left, Key::right);
        declines_ = declines_ != (key == Key::up || key == Key::down);
        if (key == Key::confirm && declines_) {
            take_talent(context_.content, run, {});
        } else if (key == Key::confirm) {
            const Talent& talent = *run.talents.at(offer_);
            context_.toast(context_.say(talent.is_skill() ? "toast.learnt" : "toast.relic",
                                        context_.say.name(talent.name)));
            take_talent(context_.content, run, offer_);
        }
    }

    void draw(const Page& page) const override {
        constexpr int card_rows = 11;
        const Run& run = context_.run();
        const Rect& area = page.area;
        draw_backdrop(context_, page, arena_of(context_.tuning(), run.stage));
        const bool are_skills = run.talents.front()->is_skill();
        const int width = std::min(area.width / most_cards, 32);
        const int top = area.y + (area.height - card_rows - 6) / 2;
        const auto banner = [&](int row, const std::string& text, agd_color color) {
            page.canvas.print_centered({area.x, top, area.width, 1}, row,
                                       page.canvas.shortened("  " + text + "  ", area.width),
                                       {color, theme::panel});
        };
        banner(0, context_.say(are_skills ? "talent.skills" : "talent.relics"), theme::gold);
        int x = area.x + (area.width - width * static_cast<int>(run.talents.size())) / 2;
        for (int i = 0; i < std::ssize(run.talents); ++i, x += width) {
            const bool chosen = i == offer_ && !declines_;
            const Rect inside =
                draw_box(page.canvas, {x, top + 2, width, card_rows},
                         chosen ? theme::gold : theme::rule, chosen ? theme::card : theme::panel);
            Column column{page.canvas, {inside.x, inside.y, inside.width, inside.height - 1}};
            describe_talent(context_, column, *run.talents[i]);
            if (chosen) {
                draw_row(page.canvas, {inside.x, inside.y + inside.height - 1, inside.width, 1},
                         true, context_.say("spoils.take"), theme::text);
            }
        }
        const Rect row{area.x + (area.width - width) / 2, top + card_rows + 3, width, 1};
        page.canvas.fill(row, ' ', {theme::text, theme::panel});
        draw_row(page.canvas, row, declines_, context_.say("spoils.leave"), theme::label);
        if (const Talents& held = are_skills ? run.skills : run.relics; !held.empty()) {
            banner(card_rows + 5, context_.say("talent.held", context_.say.names_of(held)),
                   theme::label);
        }
    }

    [[nodiscard]] std::string hint() const override { return context_.say("hint.spoils"); }

private:
    GameContext& context_;
    int offer_ = 0;
    bool declines_ = false;
};

} // namespace

std::unique_ptr<View> make_talent_view(GameContext& context) {
    return std::make_unique<TalentView>(context);
}

} // namespace colosseum
