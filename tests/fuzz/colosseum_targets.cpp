// The targets for the colosseum's saves.

#include "fuzz/targets.hpp"
#include "harness/colosseum_game.hpp"
#include "harness/gladiator.hpp"

#include <set>

namespace fuzz {
namespace {

using namespace colosseum;

bool use_run(std::string_view input) {
    const Content& content = harness::colosseum_content();
    Run run = read_run({"save.json", std::string{input}}, content);
    if (run.phase == Phase::battle) {
        Battle battle = start_battle(content.tuning, run);
        if (!battle.is_over() && forecast(content.tuning, battle, {}).allowed) {
            take_step(content.tuning, run, battle, {});
        }
        if (battle.enemy().health <= 0 && battle.player().health > 0) {
            win_battle(content, run, battle);
        }
    } else {
        harness::Record record;
        harness::play_phase(content, run, {}, record);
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
    run.modifiers = {{Stat::attack, 200}};
    std::set<Phase> phases;
    for (harness::Record record; run.stage < 16 && harness::play_phase(content, run, {}, record);) {
        if (phases.insert(run.phase).second) {
            seeds.push_back(write_run(run));
        }
    }
    return seeds;
}

bool use_career(std::string_view input) {
    return !write_career(read_career({"career.json", std::string{input}})).empty();
}

Seeds career_seeds() {
    const Content& content = harness::colosseum_content();
    const Run run = start_run(content, content.heroes.at(0), 0, 1);
    return {write_career(after_end(after_progress(content.tuning, {}, run), run,
                                   PastRun::Outcome::fell, "2026-01-31"))};
}

} // namespace

std::vector<Target> colosseum_targets() {
    return {{"colosseum_save", use_run, run_seeds}, {"colosseum_career", use_career, career_seeds}};
}

} // namespace fuzz
