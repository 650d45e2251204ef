#include "client/ui/gauges.hpp"

#include "client/ui/labels.hpp"
#include "client/ui/theme.hpp"

namespace doom {
namespace {

constexpr int health_bar_width = 24;
constexpr int urgent_seconds = 15;

/// How many of a group are alive, or 0 while all of them sleep.
int count_left(const World& world, int group) {
    int alive = 0;
    bool is_awake = false;
    world.entities.each<MonsterAI>([&](Entity monster, const MonsterAI& ai) {
        if (group != no_group && ai.group == group && world.is_alive(monster)) {
            ++alive;
            is_awake = is_awake || ai.target;
        }
    });
    return is_awake ? alive : 0;
}

} // namespace

void draw_gauges(support::Canvas& view, const World& world, const support::Strings& strings) {
    int y = view.rows() - 1;
    for (std::size_t i = 0; i < world.events.size(); ++i) {
        const std::string& label = world.map.events[i].countdown;
        if (const int alive = label.empty() ? 0 : count_left(world, world.map.events[i].killed);
            alive > 0) {
            view.print(1, y--, fmt::format(" {} {} ", strings.get(label), alive),
                       theme::on_panel(theme::text));
        } else if (const int due_at = world.events[i].due_at;
                   !label.empty() && due_at != EventState::never &&
                   world.map.events[i].killed == no_group) {
            const int seconds = (due_at - world.tick + ticks_a_second - 1) / ticks_a_second;
            view.print(1, y--, fmt::format(" {} {} ", strings.get(label), clock_time(seconds)),
                       {theme::text, seconds <= urgent_seconds && world.map.events[i].damage > 0
                                         ? theme::accent
                                         : theme::panel});
        }
    }
    world.entities.each<MonsterAI>([&](Entity monster, const MonsterAI& ai) {
        const ThingInfo& info = world.info_of(monster);
        if (info.title.empty() || !ai.target || !world.is_alive(monster) || y < view.rows() / 2) {
            return;
        }
        const bool is_guarded = world.is_guarded(monster);
        const std::string name = ' ' + strings.get(info.title) + ' ';
        const double share =
            std::min(1.0 * world.entities.get<Stats>(monster).hp / info.health, 1.0);
        const int x = 1 + view.width_of(name);
        view.print(1, y, name, theme::on_panel(theme::text));
        view.fill({x, y, health_bar_width, 1}, U'─', theme::on_panel(theme::rule));
        view.fill({x, y, static_cast<int>(std::ceil(share * health_bar_width)), 1}, U'■',
                  theme::on_panel(is_guarded ? theme::amber : theme::red));
        view.print(x + health_bar_width, y--,
                   is_guarded ? ' ' + strings.get("hud.guarded") + ' ' : " ",
                   theme::on_panel(theme::amber));
    });
}

} // namespace doom
