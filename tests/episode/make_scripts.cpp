// Makes the episode's scripts again from its routes: make_episode_scripts [--skill N] [AG1 ...]
// With --skill it writes nothing, and reports how many of its attempts finish.
#include "episode/route.hpp"

#include <fstream>

namespace {

constexpr std::uint64_t attempts = 12;

bool make_script(const std::string& map, const std::string& skill) {
    const std::string stem = AGDOOM_SOURCE_DIR "/tests/episode/" + map;
    const std::string route = support::read_text(stem + ".route").text;
    const bool writes = skill.empty();
    episode::Attempt best;
    int finished = 0;
    for (std::uint64_t seed = 1; seed <= attempts && (!writes || finished == 0); ++seed) {
        harness::Playground game{{{"warp", map}, {"skill", writes ? "3" : skill}, {"replay", ""}}};
        episode::Attempt attempt = episode::follow_route(game, route, seed);
        finished += attempt.has_finished ? 1 : 0;
        if (!best.has_finished && (attempt.has_finished || attempt.steps_done >= best.steps_done)) {
            best = std::move(attempt);
        }
    }
    fmt::print("{}{}: {} finished, of at most {} attempts\n", best.report, map, finished, attempts);
    if (best.has_finished && writes) {
        std::ofstream{stem + ".txt"} << "# Made from " << map << ".route by make_episode_scripts.\n"
                                     << best.script;
    }
    return best.has_finished;
}

} // namespace

int main(int argc, char** argv) {
    try {
        std::vector<std::string> maps{argv + 1, argv + argc};
        std::string skill;
        if (maps.size() >= 2 && maps[0] == "--skill") {
            skill = maps[1];
            maps.erase(maps.begin(), maps.begin() + 2);
        }
        if (maps.empty()) {
            maps = {"AG1", "AG2", "AG3", "AG4", "AG5", "AG6", "AG7", "AG8"};
        }
        return std::ranges::count_if(
                   maps, [&](const std::string& map) { return !make_script(map, skill); }) == 0
                   ? 0
                   : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
