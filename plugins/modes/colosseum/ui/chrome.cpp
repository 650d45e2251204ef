#include "ui/chrome.hpp"

#include "support/text/text.hpp"
#include "ui/widgets.hpp"

namespace colosseum {
namespace {

constexpr int stages_ahead = 6;
constexpr int notice_width = 74;

/// The next stage that is not a plain fight, if one is near.
std::string what_is_ahead(const GameContext& context, int stage) {
    for (int ahead = 1; ahead <= stages_ahead; ++ahead) {
        if (const StageKind kind = kind_of_stage(context.tuning(), stage + ahead);
            kind != StageKind::fight) {
            return context.say(ahead == 1 ? "heading.next" : "heading.ahead",
                               context.say.of("stage", kind), ahead);
        }
    }
    return "";
}

} // namespace

void draw_heading(GameContext& context, const Page& page) {
    const Run& run = context.run();
    const Tuning& tuning = context.tuning();
    support::Canvas& canvas = page.canvas;
    const int y = page.area.y;
    int x = canvas.print(
        page.area.x + 1, y,
        context.say(run.stage > tuning.last_stage ? "heading.endless" : "heading.stage", run.stage,
                    tuning.last_stage),
        theme::ink(theme::gold));
    x = canvas.print(x + 2, y,
                     context.say(fmt::format("tier.{}", tier_of_stage(tuning, run.stage))),
                     theme::ink(theme::text));
    int right = page.area.x + page.area.width + 1;
    for (const Tag& tag :
         {Tag{context.say("shop.price", run.gold), theme::gold},
          Tag{context.say("heading.health", run.health, stats_of(tuning, run)[Stat::health]),
              theme::good},
          Tag{context.say("heading.favor", run.favor), theme::favor}}) {
        right -= canvas.width_of(tag.text) + 2;
        canvas.print(right - 1, y, ' ' + tag.text + ' ', theme::ink(tag.color));
    }
    if (const std::string ahead = what_is_ahead(context, run.stage);
        x + 3 + canvas.width_of(ahead) <= right) {
        canvas.print(x + 2, y, ahead, theme::ink(theme::faint));
    }
}

void draw_tabs(const GameContext& context, const Page& page, Tab open) {
    const int width = page.area.width / static_cast<int>(every<Tab>.size());
    const int y = page.area.y + page.area.height - 1;
    page.canvas.fill({page.area.x, y, page.area.width, 1}, ' ', {theme::text, theme::card});
    for (const Tab tab : every<Tab>) {
        const Rect place{page.area.x + static_cast<int>(tab) * width + 1, y, width, 1};
        const std::string name = context.say.of("tab", tab);
        page.canvas.fill(place, ' ', {theme::text, tab == open ? theme::chosen : theme::card});
        page.canvas.print_centered(place, 0, tab == open ? "[ " + name + " ]" : name,
                                   theme::ink(tab == open ? theme::text : theme::faint));
    }
}

void draw_toasts(const GameContext& context, const Page& page) {
    std::string all;
    for (const std::string& toast : context.toasts) {
        all += ' ' + toast + ' ';
    }
    // They take the place of the key hints, so they hide nothing that a choice depends on.
    if (!all.empty()) {
        const int row = page.area.height - 2;
        page.canvas.fill({page.area.x, page.area.y + row, page.area.width, 1}, ' ',
                         {theme::text, theme::panel});
        page.canvas.print_centered(page.area, row, page.canvas.shortened(all, page.area.width),
                                   {0x201000, theme::gold});
    }
}

void draw_rules(const GameContext& context, const Page& page, bool second_page) {
    const Tuning& tuning = context.tuning();
    Column column{page.canvas, inset(page.canvas.panel(notice_width + 4, 20,
                                                       context.say("menu.rules"), theme::border),
                                     2, 1)};
    if (second_page) {
        for (const std::string_view rule :
             support::words_of("patterns tricks favor relics routes")) {
            column.write(context.say(fmt::format("rules.{}", rule)));
            column.skip();
        }
        column.write(context.say("rules.back"), theme::gold);
        return;
    }
    for (const std::string_view rule : support::words_of("turns odds armor parry fury")) {
        column.write(context.say(fmt::format("rules.{}", rule), tuning.armor_kept, tuning.fury,
                                 tuning.riposte));
    }
    column.skip();
    for (const Status status : every<Status>) {
        constexpr int name_width = 13;
        const Rect row = column.next();
        page.canvas.print(row.x, row.y, context.say.of("status", status),
                          theme::ink(theme::status[status]));
        page.canvas.print(row.x + name_width, row.y,
                          context.say(fmt::format("rules.{}", name_of(status)),
                                      tuning.vulnerable_damage - 100, tuning.disarmed_attack),
                          theme::ink(theme::label));
    }
    column.skip();
    column.write(context.say("rules.stages", tuning.shop_every, tuning.rest_every,
                             tuning.elite_every, tuning.last_stage));
    column.skip();
    column.write(context.say("rules.keys"), theme::gold);
    column.write(context.say("rules.more"), theme::gold);
}

void draw_complaint(const GameContext& context, const Page& page, const Complaint& complaint) {
    std::vector<std::string> lines = page.canvas.wrap(complaint.cause, notice_width - 4);
    lines.resize(std::min<std::size_t>(lines.size(), 9));
    if (!complaint.kept_as.empty()) {
        lines.emplace_back();
        std::ranges::move(
            page.canvas.wrap(context.say("notice.kept", complaint.kept_as), notice_width - 4),
            std::back_inserter(lines));
    }
    const char* usual_title = complaint.kept_as.empty() ? "notice.title" : "notice.damaged";
    const std::string title = complaint.title.empty() ? context.say(usual_title) : complaint.title;
    Column column{page.canvas,
                  inset(page.canvas.panel(notice_width, static_cast<int>(lines.size()) + 4, title,
                                          theme::border),
                        2, 1)};
    for (const std::string& line : lines) {
        const Rect row = column.next();
        page.canvas.print(row.x, row.y, line, theme::ink(theme::text));
    }
    column.skip();
    column.write_centered(context.say("hint.go_on"), theme::gold);
}

} // namespace colosseum
