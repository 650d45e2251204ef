#include "game/game.hpp"

#include "systems/combat/deaths.hpp"

#include <utility>

namespace doom {
namespace {

using Epilogue = Progress::Epilogue;

/// Keys still being hammered from the fight must not skip what comes after it.
constexpr int ticks_before_going_on = ticks_a_second * 3 / 4;

std::unique_ptr<Level> open_level(const Content& content, const Progress& progress,
                                  bool pistol_start) {
    LevelSettings settings = progress.settings;
    settings.seed += progress.levels_started; // so that a second try is not the first again
    auto level = std::make_unique<Level>(content.rules, content.map_catalog.load(progress.source),
                                         content.weapons, settings);
    const bool equipped = progress.loadout && !pistol_start;
    if (equipped) {
        level->equip(*progress.loadout);
    }
    // One who has lost their weapons gets another chance at those that no map holds.
    const bool first = content.campaign.starts_afresh(progress.source.level) ||
                       (!equipped && progress.levels_started > 0);
    level->arsenal().enter_level(level->world(), first ? AGD_LEVEL_STARTS_EPISODE : 0);
    return level;
}

} // namespace

Game::Game(const Content& content, Progress progress)
    : content_(content),
      progress_(std::move(progress)),
      level_(open_level(content_, progress_, false)) {}

void Game::start(MapSource source, std::optional<Loadout> loadout, bool pistol_start) {
    Progress next = progress_;
    next.source = std::move(source);
    next.loadout = std::move(loadout);
    ++next.levels_started;
    next.epilogue = Epilogue::none;
    next.ticks_over = 0;
    next.ignored = next.last_held & bit(Action::fire); // or a shot would wake the monsters
    level_ = open_level(content_, next, pistol_start);
    progress_ = std::move(next);
}

Game::Phase Game::phase() const {
    const World& world = level_->world();
    if (progress_.epilogue != Epilogue::none) {
        return progress_.epilogue == Epilogue::story ? Phase::story : Phase::over;
    }
    if (world.exit != Exit::none) {
        return Phase::finished;
    }
    return world.is_alive(world.player) ? Phase::playing : Phase::dead;
}

bool Game::awaits_key() const {
    return progress_.ticks_over >= ticks_before_going_on &&
           (phase() != Phase::dead || !is_exit_coming(level_->world()));
}

bool Game::offers_pistol_start() const {
    return phase() == Phase::dead && awaits_key() && progress_.loadout;
}

NextLevel Game::next_level() const {
    return content_.campaign.after(progress_.source.level, level_->world().exit);
}

void Game::go_on() {
    const NextLevel way = next_level();
    if (phase() == Phase::dead) {
        start(progress_.source, progress_.loadout);
    } else if (phase() == Phase::finished && !way.story.empty()) {
        progress_.epilogue = Epilogue::story;
        progress_.ticks_over = 0;
    } else if (phase() == Phase::story && progress_.ticks_over < telling_ticks) {
        progress_.ticks_over = telling_ticks;
    } else if (way.next.empty()) {
        progress_.epilogue = Epilogue::over;
    } else {
        const World& world = level_->world();
        const bool afresh = way.afresh || !world.is_alive(world.player);
        start(content_.map_catalog.source_of(way.next),
              afresh ? std::nullopt : std::optional{level_->loadout()});
    }
}

void Game::tick(std::uint64_t held, const Controls& controls, std::uint64_t unsure) {
    progress_.ignored &= held;
    held &= ~progress_.ignored;
    const Command command{held, std::exchange(progress_.last_held, held), unsure};
    ++progress_.ticks;
    const Phase now = phase();
    if (now != Phase::playing && now != Phase::dead) {
        level_->world().sounds.clear();
    }
    if (awaits_key() && (command.presses(Action::use) || command.presses(Action::fire))) {
        go_on();
        return;
    }
    if (command.presses(pistol_start_action) && offers_pistol_start()) {
        start(progress_.source, progress_.loadout, true);
        return;
    }
    progress_.ticks_over += now != Phase::playing ? 1 : 0;
    if (now == Phase::playing || now == Phase::dead) {
        level_->tick(command, controls);
    }
    if (now == Phase::dead && phase() == Phase::finished) {
        progress_.ticks_over = 0;
    }
}

} // namespace doom
