#include "systems/plugins/rules_runner.hpp"

#include "systems/actions/state_machine.hpp"
#include "systems/combat/damage.hpp"
#include "systems/plugins/plugin_world.hpp"

namespace doom {
namespace {

/// A plugin may answer event by making more. What is left after this many rounds is dropped, so
/// that two plugins cannot keep each other going for ever.
constexpr int most_rounds_of_events = 8;

/// The first of them that is a player, or else the first player.
Entity player_concerned(const World& world, Entity one, Entity other) {
    if (world.is_player(one)) {
        return one;
    }
    return world.is_player(other) ? other : world.players.front();
}

} // namespace

RulesRunner::RulesRunner(std::span<const RulesPlugin> plugins) {
    for (const RulesPlugin& plugin : plugins) {
        running_.push_back({&plugin, PluginInstance{plugin}});
    }
}

template <class Function, class... Arguments>
void RulesRunner::call_each(World& world, Entity player, Function agd_rules::* function,
                            Arguments... arguments) const {
    for (const Running& each : running_) {
        if (const Function hook = each.plugin->functions->*function;
            hook != nullptr && runs_in(world, *each.plugin)) {
            each.instance.call(hook, PluginWorld{world, player, *each.plugin}.table(),
                               arguments...);
        }
    }
}

void RulesRunner::reset() {
    for (Running& each : running_) {
        each.instance = PluginInstance{*each.plugin};
    }
}

void RulesRunner::watch(World& world) {
    if (!running_.empty()) {
        world.judge_harm = [this, &world](Entity target, Entity attacker, int damage) {
            return judge_harm(world, target, attacker, damage);
        };
    }
}

int RulesRunner::judge_harm(World& world, Entity target, Entity attacker, int damage) {
    if (std::exchange(is_judging_, true)) {
        return damage;
    }
    agd_harm harm{sizeof(agd_harm), target.handle(), attacker.handle(), damage};
    call_each(world, player_concerned(world, target, attacker), &agd_rules::harm, &harm);
    is_judging_ = false;
    return std::clamp(harm.amount, 0, most_damage);
}

void RulesRunner::enter_level(World& world, Entity player, std::uint32_t flags) const {
    call_each(world, player, &agd_rules::enter_level, world.map.name.c_str(), flags);
}

void RulesRunner::tick(World& world, std::size_t player, const Command& command) {
    for (auto& [plugin, instance, held_before] : running_) {
        std::uint64_t held = 0;
        for (std::size_t i = 0; i < plugin->actions.size(); ++i) {
            held |= (command.now & plugin->actions[i].bit) != 0 ? std::uint64_t{1} << i : 0;
        }
        held_before.resize(world.players.size());
        const agd_rules_tick tick{sizeof(agd_rules_tick), held,
                                  held & ~std::exchange(held_before[player], held)};
        if (plugin->functions->tick != nullptr && runs_in(world, *plugin)) {
            instance.call(plugin->functions->tick,
                          PluginWorld{world, world.players[player], *plugin}.table(), &tick);
        }
    }
}

void RulesRunner::report(World& world, const RulesEvent& event) const {
    if (event.kind == RulesEvent::Kind::pickup) {
        call_each(world, event.subject, &agd_rules::pickup, event.name.c_str());
    } else if (event.kind == RulesEvent::Kind::gravity) {
        call_each(world, event.subject, &agd_rules::gravity,
                  static_cast<std::uint32_t>(event.gravity));
    } else {
        const agd_kill kill{sizeof(agd_kill),
                            event.subject.handle(),
                            event.killer.handle(),
                            is_flesh(world, event.subject) ? unsigned{AGD_HIT_FLESH}
                                                           : unsigned{AGD_HIT_OBJECT},
                            event.name.c_str(),
                            to_abi(world.center_of(event.subject))};
        call_each(world, player_concerned(world, event.killer, event.subject), &agd_rules::kill,
                  &kill);
    }
}

void RulesRunner::report_events(World& world) const {
    for (int round = 0; round < most_rounds_of_events && !running_.empty(); ++round) {
        for (const RulesEvent& event : std::exchange(world.rules_events, {})) {
            report(world, event);
        }
        run_due_actions(world);
    }
    world.rules_events.clear();
}

std::vector<RulesRunner::Snapshot> RulesRunner::snapshot() const {
    std::vector<Snapshot> snapshots;
    snapshots.reserve(running_.size());
    for (const Running& each : running_) {
        snapshots.push_back({each.instance.save(), each.held});
    }
    return snapshots;
}

std::vector<std::string> RulesRunner::restore(std::span<const Snapshot> snapshots) {
    std::vector<std::string> missing;
    for (const Snapshot& saved : snapshots) {
        const auto found = std::ranges::find(running_, saved.state.id,
                                             [](const Running& each) { return each.plugin->id; });
        if (found != running_.end()) {
            found->instance.load(saved.state);
            found->held = saved.held;
        } else if (saved.state.text) {
            missing.push_back(saved.state.id);
        }
    }
    return missing;
}

} // namespace doom
