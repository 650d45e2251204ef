#include "systems/specials/map_events.hpp"

#include "systems/combat/damage.hpp"
#include "systems/specials/line_actions.hpp"
#include "systems/specials/teleports.hpp"

namespace doom {
namespace {

constexpr double announcement_seconds = 6;

int ticks_in(double seconds) {
    return static_cast<int>(std::lround(seconds * ticks_a_second));
}

struct Health {
    double left = 0;
    double full = 0;
};

/// By group. One that has yet to appear is whole.
std::vector<Health> health_of_groups(const World& world) {
    std::vector<Health> health;
    health.reserve(world.held_back.size());
    for (const bool waits : world.held_back) {
        health.push_back(waits ? Health{1, 0} : Health{});
    }
    world.entities.each<MonsterAI>([&](Entity monster, const MonsterAI& ai) {
        if (const auto* stats = world.entities.find<Stats>(monster);
            stats != nullptr && ai.group != no_group && ai.group < std::ssize(health)) {
            health[ai.group].left += stats->hp;
            health[ai.group].full += world.info_of(monster).health;
        }
    });
    return health;
}

void carry_out(World& world, const MapEvent& event, const std::function<void(int)>& spawn_group) {
    const LineSpecial* special = world.rules.specials.line(event.special);
    const bool teleports =
        special != nullptr && special->action->verb == LineAction::Verb::teleport;
    if (special != nullptr) {
        act_on_tagged(world, *special->action, event.tag);
    }
    for (const Entity player : world.players) {
        if (!event.say.empty()) {
            world.entities.get<Player>(player).announcement = {event.say,
                                                               ticks_in(announcement_seconds)};
        } else if (event.checkpoint) {
            world.tell(player, "message.checkpoint", brief_message_seconds);
        }
        hurt(world, player, {event.damage});
        if (teleports && world.is_alive(player)) {
            teleport_to_spot(world, player, event.tag);
        }
    }
    world.checkpoints += event.checkpoint ? 1 : 0;
    world.sound(event.sound, everywhere);
    if (world.held_back[event.spawns]) {
        world.held_back[event.spawns] = false;
        spawn_group(event.spawns);
    }
    if (event.stops != no_event) {
        world.events[event.stops].due_at = EventState::never;
    }
    set_off_event(world, event.starts);
}

} // namespace

void start_events(World& world) {
    for (const MapEvent& event : world.map.events) {
        world.events.push_back({event.at ? ticks_in(*event.at + event.delay) : EventState::never});
        world.held_back.resize(std::max<std::size_t>(world.held_back.size(),
                                                     std::max(event.spawns, event.killed) + 1));
        world.held_back[event.spawns] = event.spawns != no_group;
    }
}

void set_off_event(World& world, int index) {
    if (index < 0 || index >= std::ssize(world.events) ||
        world.events[index].due_at != EventState::never) {
        return;
    }
    const MapEvent& event = world.map.events[index];
    EventState& state = world.events[index];
    state.times_set_off = std::min(state.times_set_off + 1, event.times);
    if (state.times_set_off == event.times) {
        state.due_at = world.tick + ticks_in(event.delay);
        return;
    }
    for (const Entity player : world.players) {
        world.entities.get<Player>(player).announcement = {
            "message.to_go", ticks_in(announcement_seconds),
            std::to_string(event.times - state.times_set_off)};
    }
}

void run_events(World& world, const std::function<void(int group)>& spawn_group) {
    if (world.events.empty()) {
        return;
    }
    const std::vector<Health> health = health_of_groups(world);
    for (int index = 0; index < std::ssize(world.events); ++index) {
        const MapEvent& event = world.map.events[index];
        EventState& state = world.events[index];
        if (event.killed != no_group &&
            health[event.killed].left <= event.health_left * health[event.killed].full &&
            !std::exchange(state.has_seen_kill, true)) {
            set_off_event(world, index);
        }
        if (state.due_at != EventState::never && state.due_at <= world.tick) {
            state.due_at = event.every > 0 ? world.tick + std::max(ticks_in(event.every), 1)
                                           : EventState::never;
            state.has_happened = true;
            carry_out(world, event, spawn_group);
        }
    }
}

} // namespace doom
