// The save of the player's career.

#include "data/save_parts.hpp"

namespace colosseum {
namespace {

Written write_past_run(const PastRun& run) {
    Written written{{"number", run.number},
                    {"date", run.date},
                    {"daily", run.is_daily},
                    {"player", run.hero},
                    {"ascension", run.ascension},
                    {"stage", run.stage},
                    {"outcome", name_of(run.outcome)},
                    {"enemy", run.enemy},
                    {"relics", run.relics}};
    if (run.seed) {
        written["seed"] = std::to_string(*run.seed);
    }
    return written;
}

PastRun read_past_run(const JsonObject& entry) {
    const auto count = [&](const char* key) { return entry.integer(key, 0, largest_number); };
    return {count("number"),
            entry.text("date"),
            entry.has("seed") ? std::optional{read_digits(entry, "seed", 10)} : std::nullopt,
            entry.flag("daily"),
            entry.text("player"),
            count("ascension"),
            count("stage"),
            entry.choice<PastRun::Outcome>("outcome"),
            entry.text("enemy"),
            entry.words("relics")};
}

} // namespace

std::string write_career(const Career& career) {
    Written save = heading("colosseum career");
    save.update({{"runs", career.runs},
                 {"wins", career.wins},
                 {"best_stage", career.best_stage},
                 {"ascension", career.ascension},
                 {"met", career.met},
                 {"beaten", career.beaten},
                 {"moves", career.moves},
                 {"history", Written::array()}});
    for (const PastRun& run : career.history) {
        save["history"].push_back(write_past_run(run));
    }
    return save.dump(1) + '\n';
}

Career read_career(const support::TextFile& file) {
    const JsonObject save = open_save(file, "colosseum career");
    const auto count = [&](const char* key) { return save.integer(key, 0, largest_number); };
    const auto ids = [&](const char* key) {
        const std::vector<std::string> words = save.words(key);
        return Career::Ids{words.begin(), words.end()};
    };
    Career career{count("runs"), count("wins"), count("best_stage"), count("ascension"),
                  ids("met"),    ids("beaten"), ids("moves")};
    for (const JsonObject& entry : save.list("history")) {
        career.history.push_back(read_past_run(entry));
    }
    return merged({}, career); // which puts the history in order
}

} // namespace colosseum
