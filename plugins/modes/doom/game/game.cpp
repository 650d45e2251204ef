#include "game/game.hpp"

#include <utility>

namespace doom {
namespace {

/// Keys still being hammered from the fight must not skip what comes after it.
constexpr int ticks_before_going_on = ticks_a_second * 3 / 4;

} // namespace

Game::Game(const Rules& rules, const Atlas& atlas, std::span<const WeaponPlugin> weapons,
           const LevelSettings& settings, const std::string& first_level)
    : rules_(rules), atlas_(atlas), weapons_(weapons), settings_(settings) {
    start(first_level, false);
}

std::unique_ptr<Level> Game::load(const std::string& name) const {
    LevelSettings settings = settings_;
    settings.seed += levels_started_;
    return std::make_unique<Level>(rules_, atlas_.load(name), weapons_, settings);
}

void Game::start(const std::string& name, bool keep_inventory) {
    auto next = load(name);
    if (keep_inventory) {
        next->carry_over(*level_);
    }
    level_ = std::move(next);
    level_name_ = name;
    ++levels_started_;
    ticks_over_ = 0;
}

Game::Phase Game::phase() const {
    const World& world = level_->world();
    if (world.exited) {
        return Phase::finished;
    }
    return world.is_alive(world.player) ? Phase::playing : Phase::dead;
}

bool Game::awaits_key() const {
    return ticks_over_ >= ticks_before_going_on;
}

void Game::tick(std::uint64_t held, const Controls& controls) {
    ignored_ &= held;
    held &= ~ignored_;
    const Command command{held, std::exchange(last_held_, held)};
    ++ticks_;
    const bool finished = phase() == Phase::finished;
    if (awaits_key() && (command.presses(Action::use) || command.presses(Action::fire))) {
        start(finished ? atlas_.after(level_name_) : level_name_,
              finished && level_name_ != Atlas::training);
        ignored_ = held & bit(Action::fire); // or a shot would wake the new level's monsters
        return;
    }
    ticks_over_ += phase() != Phase::playing ? 1 : 0;
    if (finished) {
        level_->world().sounds.clear();
    } else {
        level_->tick(command, controls);
    }
}

} // namespace doom
