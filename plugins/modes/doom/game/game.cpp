#include "game/game.hpp"

#include "systems/combat/deaths.hpp"
#include "systems/player/cheats.hpp"

#include <utility>

namespace doom {
namespace {

using Epilogue = Progress::Epilogue;

/// Keys are ignored for this long after a death or an exit, so that presses left over from the
/// fight do not skip the next screen.
constexpr int ticks_before_going_on = ticks_a_second * 3 / 4;

std::unique_ptr<Level> open_level(const Content& content, const Progress& progress,
                                  bool pistol_start) {
    LevelSettings settings = progress.settings;
    settings.seed += progress.levels_started; // so that a retry gets different random numbers
    auto level = std::make_unique<Level>(content.rules, content.map_catalog.load(progress.source),
                                         content.weapons, settings, progress.players.size());
    for (std::size_t i = 0; i < progress.players.size(); ++i) {
        const Entity player = level->world().players[i];
        const std::optional<Loadout>& loadout = progress.players[i].loadout;
        if (loadout && !pistol_start) {
            level->equip(player, *loadout);
        }
        // A pistol start counts as a new episode, so weapons that no map holds are offered again.
        const bool first = content.campaign.starts_afresh(progress.source.level) ||
                           ((!loadout || pistol_start) && progress.levels_started > 0);
        level->arsenal(player).enter_level(level->world(), player,
                                           first ? AGD_LEVEL_STARTS_EPISODE : 0);
    }
    return level;
}

} // namespace

std::vector<support::Mod> Content::mods_for(const std::string& level) const {
    std::vector<support::Mod> result;
    std::ranges::copy_if(mods, std::back_inserter(result), [&](const support::Mod& mod) {
        return !mod.is_episode || mod.id == map_catalog.mod_of(level);
    });
    return result;
}

Game::Game(const Content& content, Progress progress, Resume resume)
    : content_(content),
      progress_(std::move(progress)),
      rules_(content.rules_plugins),
      level_(open_level(content_, progress_, false)) {
    rules_.watch(level_->world());
    if (resume == Resume::at_level_start) {
        rules_.restore(progress_.rules);
        announce_level(false);
    }
}

void Game::announce_level(bool pistol_start) {
    World& world = level_->world();
    for (std::size_t i = 0; i < world.players.size(); ++i) {
        rules_.enter_level(world, world.players[i],
                           pistol_start || !progress_.players[i].loadout ? AGD_LEVEL_STARTS_EPISODE
                                                                         : 0);
    }
    rules_.report_events(world);
}

void Game::start(Progress next, bool pistol_start) {
    ++next.levels_started;
    next.epilogue = Epilogue::none;
    next.ticks_over = 0;
    for (PlayerProgress& player : next.players) {
        player.ignored = player.last_held & bit(Action::fire); // a shot would wake the monsters
    }
    const bool is_retry = phase() == Phase::dead;
    if (!is_retry) {
        next.rules = rules_.snapshot();
    }
    level_ = open_level(content_, next, pistol_start);
    if (is_retry) {
        rules_.reset();
        rules_.restore(next.rules);
    }
    progress_ = std::move(next);
    rules_.watch(level_->world());
    announce_level(pistol_start);
}

Game::Phase Game::phase() const {
    const World& world = level_->world();
    if (progress_.epilogue != Epilogue::none) {
        return progress_.epilogue == Epilogue::over ? Phase::over : Phase::story;
    }
    if (world.exit != Exit::none) {
        return Phase::finished;
    }
    return world.has_living_player() ? Phase::playing : Phase::dead;
}

bool Game::awaits_key() const {
    return progress_.ticks_over >= ticks_before_going_on &&
           (phase() != Phase::dead || !is_exit_coming(level_->world()));
}

bool Game::offers_pistol_start() const {
    const auto came_armed = [](const PlayerProgress& player) { return player.loadout.has_value(); };
    return phase() == Phase::dead && awaits_key() &&
           (level_->world().checkpoints > 0 || std::ranges::any_of(progress_.players, came_armed));
}

NextLevel Game::next_level() const {
    return content_.campaign.after(progress_.source.level, level_->world().exit);
}

void Game::go_on() {
    const NextLevel way = next_level();
    if (phase() == Phase::dead) {
        start(progress_);
    } else if (phase() == Phase::finished && !way.story.empty()) {
        progress_.epilogue = Epilogue::story;
        progress_.ticks_over = 0;
    } else if (progress_.epilogue == Epilogue::story && progress_.ticks_over < telling_ticks) {
        progress_.ticks_over = telling_ticks;
    } else if (way.finale.kind != Finale::Kind::none && !shows_finale()) {
        progress_.epilogue = Epilogue::finale;
        progress_.ticks_over = 0;
    } else if (way.next.empty()) {
        progress_.epilogue = Epilogue::over;
    } else {
        enter_next(way);
    }
}

void Game::enter_next(const NextLevel& way) {
    Progress next = progress_;
    next.source = content_.map_catalog.source_of(way.next);
    const World& world = level_->world();
    for (std::size_t i = 0; i < next.players.size(); ++i) {
        const bool afresh = way.afresh || world.exit_disarms || !world.is_alive(world.players[i]);
        next.players[i].loadout =
            afresh ? std::nullopt : std::optional{level_->loadout(world.players[i])};
    }
    start(std::move(next));
}

void Game::cheat(std::size_t player, Cheat cheat, char argument) {
    const Entity entity = level_->world().players.at(player);
    apply_cheat(level_->world(), level_->arsenal(entity), entity, cheat, argument);
    progress_.cheated = true;
}

std::vector<Command> Game::commands_from(std::span<const PlayerInput> inputs) {
    std::vector<Command> commands;
    commands.reserve(progress_.players.size());
    for (PlayerProgress& player : progress_.players) {
        const PlayerInput input =
            commands.size() < inputs.size() ? inputs[commands.size()] : PlayerInput{};
        player.ignored &= input.held;
        const std::uint64_t held = input.held & ~player.ignored;
        commands.push_back({held, std::exchange(player.last_held, held & ~input.unsure),
                            input.unsure, input.controls});
    }
    return commands;
}

void Game::tick(std::span<const PlayerInput> inputs) {
    const std::vector<Command> commands = commands_from(inputs);
    const auto is_pressed = [&](Action action) {
        return std::ranges::any_of(commands,
                                   [&](const Command& each) { return each.presses(action); });
    };
    ++progress_.ticks;
    const Phase now = phase();
    if (now != Phase::playing && now != Phase::dead) {
        level_->world().sounds.clear();
    }
    const bool skips = now == Phase::finished &&
                       content_.map_catalog.info(progress_.source.level).skips_intermission;
    if (skips || (awaits_key() && (is_pressed(Action::use) || is_pressed(Action::fire)))) {
        go_on();
        return;
    }
    if (is_pressed(pistol_start_action) && offers_pistol_start()) {
        start(progress_, true);
        return;
    }
    progress_.ticks_over += now != Phase::playing ? 1 : 0;
    if (now == Phase::playing || now == Phase::dead) {
        level_->tick(commands, rules_);
    }
    if (now == Phase::dead && phase() == Phase::finished) {
        progress_.ticks_over = 0;
    }
}

} // namespace doom
