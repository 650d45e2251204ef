#include "client/play.hpp"

#include "client/loop.hpp"
#include "client/presenter.hpp"
#include "client/replay.hpp"
#include "config/config_file.hpp"
#include "terminal/stderr_guard.hpp"

#include <algorithm>

namespace agd {
namespace {

constexpr float usual_cell_shape = 2;

struct LocalGame {
    LocalGame(Setup& setup, const Options& options)
        : engine(setup, options), client(engine, setup, options) {}

    Engine engine;
    Client client;
};

/// Writes the player's choice of mods into the config, or tells them why it cannot.
void remember_mods(Setup& setup, const TextList& enabled) {
    try {
        const Setting& setting = setup.change("mods.enabled", enabled);
        ConfigFile file{setup.config_file()};
        file.set(setting.key, setting.value);
        file.save();
    } catch (const Error& error) {
        setup.log().notify(error.what());
    }
}

/// Starts what the last mode asked for or, failing that, the last one again.
std::unique_ptr<LocalGame> start_next(Setup& setup, Options& options, const Sequel& sequel) {
    // These were meant for the first mode.
    std::erase_if(options.mode_arguments, [](const auto& argument) {
        return argument.first == "warp" || argument.first == "load";
    });
    options.starts_named_mod = false;

    Options wanted = options;
    wanted.mode = sequel.mode;
    if (sequel.arguments) {
        std::erase_if(wanted.mode_arguments, [](const auto& argument) {
            return std::ranges::count(file_arguments, argument.first) > 0;
        });
        std::ranges::copy(*sequel.arguments, std::back_inserter(wanted.mode_arguments));
    }

    const ModChoice last_mods = setup.mods().choice();
    try {
        if (sequel.mods) {
            setup.mods().play(*sequel.mods);
        }
        auto game = std::make_unique<LocalGame>(setup, wanted);
        options = wanted;
        if (setup.mods().choice().enabled != last_mods.enabled) {
            remember_mods(setup, setup.mods().choice().enabled);
        }
        return game;
    } catch (const Error& error) {
        if (sequel.mods) {
            setup.mods().play(last_mods);
        }
        auto game = std::make_unique<LocalGame>(setup, options);
        setup.log().take_notices();
        game->client.notices().show(Notices::Topic::files, error.what());
        return game;
    }
}

} // namespace

int play_in_terminal(Setup& setup, Options options) {
    const std::vector<std::string> warnings = setup.log().warnings();
    Watches watches{FileWatch{setup.config_file()},
                    RebuildWatch{setup.registry().reloadable_files()}};
    if (!watches.config.works()) {
        setup.log().info(
            "edits of the config will need a restart: the system has no inotify instance left");
    }
    const StderrGuard stderr_guard;
    auto game = std::make_unique<LocalGame>(setup, options);
    Terminal::require_one();
    Replay replay{game->client, options};
    if (!warnings.empty()) {
        game->client.notices().show(Notices::Topic::files, warnings.front());
    }
    Terminal terminal;
    if (!options.size) {
        terminal.ask_to_grow();
    }
    while (true) {
        if (!options.no_sound) {
            game->client.sound().start_in_real_time(!options.no_music);
        }
        game->client.controls().allow_desktop(options.script.empty() ? local_display() : "");
        const Ending ending = run_loop(game->client, replay, terminal, setup, options, watches);
        if (!ending.sequel) {
            return ending.signal;
        }
        game.reset();
        game = start_next(setup, options, *ending.sequel);
        replay.follow(game->client);
    }
}

std::vector<std::string> play_headless(Setup& setup, const Options& options) {
    Engine engine{setup, options};
    Client client{engine, setup, options};
    Replay replay{client, options};
    if (!options.no_sound && setup.config().text("sound.backend") != "auto") {
        client.sound().start_in_game_time(engine.tick_rate(), !options.no_music);
    }
    while (replay.has_script() && !replay.script_finished() && !engine.has_quit()) {
        replay.tick(0);
    }
    replay.finish(options.size.value_or(reference_screen), usual_cell_shape,
                  chosen_depth(setup.config(), ColorDepth::truecolor));
    std::vector<std::string> complaints = setup.log().take_notices();
    std::ranges::copy(setup.log().errors(), std::back_inserter(complaints));
    if (std::string complaint = client.sound().take_error(); !complaint.empty()) {
        complaints.push_back(std::move(complaint));
    }
    return complaints;
}

} // namespace agd
