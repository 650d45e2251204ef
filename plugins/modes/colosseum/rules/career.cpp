#include "rules/career.hpp"

#include <algorithm>

namespace colosseum {

namespace {

std::string sighting_of(const Pattern& pattern, int phase, const EnemyMove& move) {
    return pattern.id + '/' + std::to_string(phase + 1) + '/' + move.id;
}

void add_to_history(std::vector<PastRun>& history, PastRun run) {
    const auto place =
        std::ranges::lower_bound(history, run.number, std::greater{}, &PastRun::number);
    if (place == history.end() || place->number != run.number) {
        history.insert(place, std::move(run));
    } else if (run.stage >= place->stage) {
        run.outcome = std::max(run.outcome, place->outcome);
        *place = std::move(run);
    }
    history.resize(std::min(history.size(), longest_history));
}

} // namespace

bool Career::knows(const Pattern& pattern, int phase, const EnemyMove& move) const {
    return moves.contains(sighting_of(pattern, phase, move));
}

bool Career::knows(const EnemyMove& move) const {
    const std::string ending = '/' + move.id;
    return std::ranges::any_of(moves,
                               [&](const std::string& seen) { return seen.ends_with(ending); });
}

void Career::learn(const Pattern& pattern, int phase, const EnemyMove& move) {
    moves.insert(sighting_of(pattern, phase, move));
}

Career merged(Career one, const Career& other) {
    for (const auto count :
         {&Career::runs, &Career::wins, &Career::best_stage, &Career::ascension}) {
        one.*count = std::max(one.*count, other.*count);
    }
    for (const auto ids : {&Career::met, &Career::beaten, &Career::moves}) {
        (one.*ids).insert((other.*ids).begin(), (other.*ids).end());
    }
    for (const PastRun& run : other.history) {
        add_to_history(one.history, run);
    }
    return one;
}

Career after_start(Career career) {
    career.runs = std::min(career.runs + 1, largest_number);
    return career;
}

Career after_progress(const Tuning& tuning, Career career, const Run& run) {
    career.best_stage = std::max(career.best_stage, run.stage);
    career.met.insert(run.enemy->id);
    if (run.phase != Phase::battle) {
        career.beaten.insert(run.enemy->id);
    }
    if (run.phase == Phase::triumph) {
        const int unlocked = std::min(run.ascension + 1, tuning.last_ascension());
        career.wins = std::min(career.wins + 1, largest_number);
        career.ascension = std::max(career.ascension, unlocked);
    }
    return career;
}

Career after_end(Career career, const Run& run, PastRun::Outcome outcome, const std::string& date) {
    PastRun past{run.number,    date,      run.seed, run.is_daily,  run.hero->id,
                 run.ascension, run.stage, outcome,  run.enemy->id, {}};
    for (const Talent* relic : run.relics) {
        past.relics.push_back(relic->id);
    }
    add_to_history(career.history, std::move(past));
    return career;
}

} // namespace colosseum
