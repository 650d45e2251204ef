// The target for the colosseum's saves.

#include "fuzz/targets.hpp"
#include "harness/colosseum_game.hpp"

namespace fuzz {
namespace {

using namespace colosseum;

bool use_run(std::string_view input) {
    const Content& content = harness::colosseum_content();
    Run run = read_run({"save.json", std::string{input}}, content);
    if (run.phase == Phase::battle) {
        Battle battle = start_battle(content.tuning, run);
        if (!battle.is_over() &&
            forecast(content.tuning, battle.player(), battle.enemy(), {}).allowed) {
            take_step(content.tuning, run, battle, {});
        }
        if (battle.enemy().health <= 0 && battle.player().health > 0) {
            win_battle(content, run, battle);
        }
    } else if (run.phase != Phase::triumph) {
        next_stage(content, run);
    }
    return !write_run(run).empty();
}

Seeds run_seeds() {
    const Content& content = harness::colosseum_content();
    Run run = start_run(content, content.heroes.at(0), 0, 1);
    Battle battle = start_battle(content.tuning, run);
    take_step(content.tuning, run, battle, {});
    Seeds seeds{write_run(run)};
    run.fight.reset();
    while (run.phase != Phase::shop) {
        next_stage(content, run);
    }
    seeds.push_back(write_run(run));
    return seeds;
}

} // namespace

std::vector<Target> colosseum_targets() {
    return {{"colosseum_save", use_run, run_seeds}};
}

} // namespace fuzz
