#include "rules/routes.hpp"

#include "rules/random.hpp"

#include <algorithm>

namespace colosseum {
namespace {

/// The stages before this have only fights and events: there is nothing to spend or to heal yet.
constexpr int first_open_stage = 4;

/// Picks any entry that `fits`. If that one is `stale`, it picks again among those that are not. So
/// what a player has met already changes the draw as little as it can.
template <class Entry, class Fits, class Stale>
const Entry* draw_fresh(support::Rng& rng, const std::vector<Entry>& entries, Fits fits,
                        Stale stale) {
    const Entry* any =
        weighted_pick(rng, entries, [&](const Entry& entry) { return int{fits(entry)}; });
    const Entry* fresh = weighted_pick(
        rng, entries, [&](const Entry& entry) { return int{fits(entry) && !stale(entry)}; });
    return any != nullptr && stale(*any) && fresh != nullptr ? fresh : any;
}

Route route_of(StageKind kind, const Content& content, Run& run, const std::vector<Route>& others) {
    if (kind == StageKind::shop || kind == StageKind::rest) {
        return {kind};
    }
    if (kind == StageKind::event) {
        return {kind, nullptr,
                draw_fresh(
                    run.rng, content.encounters, [](const Encounter&) { return true; },
                    [&](const Encounter& each) {
                        return std::ranges::count(run.encounters, &each) > 0;
                    })};
    }
    const int tier = tier_of_stage(content.tuning, run.stage);
    return {kind, draw_fresh(
                      run.rng, content.enemies,
                      [&](const Enemy& enemy) {
                          return enemy.tier == tier && enemy.elite == (kind == StageKind::elite);
                      },
                      [&](const Enemy& enemy) {
                          return &enemy == run.enemy ||
                                 std::ranges::count(others, &enemy, &Route::enemy) > 0;
                      })};
}

/// Only a plain fight may be offered twice, and a shop or a rest is never offered beside its own
/// stage.
int weight_of(StageKind kind, const Content& content, const Run& run,
              const std::vector<Route>& others) {
    const Tuning& tuning = content.tuning;
    const bool is_open =
        kind == StageKind::event ? !content.encounters.empty() : run.stage >= first_open_stage;
    const bool is_fresh = std::ranges::count(others, kind, &Route::kind) == 0 &&
                          kind_of_stage(tuning, run.stage - 1) != kind &&
                          kind_of_stage(tuning, run.stage + 1) != kind;
    return kind == StageKind::fight || (is_open && is_fresh) ? tuning.route_weights[kind] : 0;
}

} // namespace

std::vector<Route> draw_routes(const Content& content, Run& run) {
    const StageKind promised = kind_of_stage(content.tuning, run.stage);
    std::vector<Route> routes;
    const auto add = [&](StageKind kind) {
        routes.push_back(route_of(kind, content, run, routes));
    };
    if (promised == StageKind::elite || run.stage == 1) {
        add(promised);
        return routes;
    }
    const std::size_t count = succeeds(run.rng, content.tuning.third_route) ? 3 : 2;
    add(StageKind::fight);
    if (promised != StageKind::fight) {
        add(promised);
    }
    while (routes.size() < count) {
        const StageKind* kind = weighted_pick(run.rng, every<StageKind>, [&](StageKind each) {
            return weight_of(each, content, run, routes);
        });
        add(kind != nullptr ? *kind : StageKind::fight);
    }
    return routes;
}

} // namespace colosseum
