#include "ui/history_page.hpp"

namespace colosseum {
namespace {

std::string story_of(const GameContext& context, const PastRun& run) {
    const Localization& say = context.say;
    const Enemy* enemy = find_by_id(context.content.enemies, run.enemy);
    std::string story = say(fmt::format("history.how_{}", name_of(run.outcome)),
                            enemy != nullptr ? say.name(*enemy) : run.enemy);
    Talents relics;
    for (const std::string& id : run.relics) {
        if (const Talent* relic = find_by_id(context.content.relics, id)) {
            relics.push_back(relic);
        }
    }
    story += run.ascension > 0 ? ' ' + say("history.ascension", run.ascension) : "";
    story += relics.empty() ? "" : ' ' + say("history.relics", say.names_of(relics));
    return story + (run.seed ? ' ' + say("history.again") : "");
}

} // namespace

support::MenuPage history_page(const GameContext& context,
                               const std::function<void(std::uint64_t)>& replay) {
    constexpr int width = 66;
    const Localization& say = context.say;
    const Career& career = context.career;
    support::MenuPage page{
        say("history.title", career.wins, career.runs, career.best_stage), {}, 0, width};
    for (const PastRun& run : career.history) {
        const Hero* hero = find_by_id(context.content.heroes, run.hero);
        page.items.push_back(
            {say("history.line", run.date, hero != nullptr ? say.name(hero->name) : run.hero,
                 say.of("history", run.outcome), run.stage),
             [replay, seed = run.seed] {
                 if (seed) {
                     replay(*seed);
                 }
             },
             say.seed(run.seed, run.is_daily),
             {},
             story_of(context, run)});
    }
    if (page.items.empty()) {
        page.items.push_back({say("history.none")});
    }
    return page;
}

} // namespace colosseum
