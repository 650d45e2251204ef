#include "client/play.hpp"

#include "client/presenter.hpp"
#include "client/replay.hpp"
#include "config/file_watch.hpp"
#include "loader/rebuild_watch.hpp"
#include "terminal/stderr_guard.hpp"

#include <algorithm>

namespace agd {
namespace {

using namespace std::chrono_literals;

/// After a longer hold-up than this, the game skips the lost time rather than race through it.
constexpr auto longest_catch_up = 250ms;
constexpr auto idle_wait = 24h;
constexpr float usual_cell_shape = 2;

/// The files that may change under a running game.
struct Watches {
    FileWatch config;
    RebuildWatch renderers;
};

class Loop {
public:
    Loop(Engine& engine, Replay& replay, Terminal& terminal, const Config& config, Watches& watches,
         std::optional<Size> size_limit)
        : engine_(engine),
          replay_(replay),
          watches_(watches),
          size_limit_(size_limit.value_or(largest_screen)),
          terminal_(terminal),
          presenter_(engine, terminal, config),
          tick_time_(Clock::duration{1s} / engine.tick_rate()) {}

    int run() {
        int end_signal = 0;
        while (end_signal == 0 && !engine_.has_quit() && !replay_.script_finished()) {
            const bool was_running = is_running();
            presenter_.present(size(), was_running);
            const auto events =
                terminal_.wait(was_running ? next_tick_ : end_of_rest(),
                               {watches_.config.wake_fd(), engine_.sound().wake_fd()});
            end_signal = events.end_signal;
            presenter_.follow(events);
            handle(events);
            take_news();
            if (!was_running || events.disturbed) {
                next_tick_ = Clock::now();
            }
            // While the game runs, a key shows in the next tick's frame and needs none of its own.
            if (run_due_ticks() || (!events.keys.empty() && !(was_running && is_running()))) {
                presenter_.expire();
            }
        }
        if (end_signal == 0) {
            presenter_.present_last(size());
        } else {
            engine_.interrupt();
        }
        return end_signal;
    }

    void finish() { replay_.finish(size(), terminal_.cell_shape(), presenter_.depth()); }

private:
    [[nodiscard]] Size size() const {
        return {std::min(terminal_.size().columns, size_limit_.columns),
                std::min(terminal_.size().rows, size_limit_.rows)};
    }

    [[nodiscard]] bool is_running() const {
        const bool stepping =
            engine_.is_driven_by_events() && replay_.has_script() && !engine_.has_quit();
        return (engine_.wants_ticks() || stepping) && engine_.fits(size());
    }

    [[nodiscard]] Clock::time_point end_of_rest() const {
        Clock::time_point end = Clock::now() + idle_wait;
        for (const auto& call : {presenter_.next_call(), watches_.config.deadline(),
                                 watches_.renderers.deadline(), engine_.notices().deadline()}) {
            end = std::min(end, call.value_or(end));
        }
        return end;
    }

    void take_news() {
        for (const std::filesystem::path& file : watches_.renderers.take_rebuilt(Clock::now())) {
            engine_.reload_renderers(file);
            presenter_.expire();
        }
        if (watches_.config.take_edit(Clock::now())) {
            engine_.reload_config();
            presenter_.expire();
        }
        if (const std::string complaint = engine_.sound().take_complaint(); !complaint.empty()) {
            engine_.notices().show(Notices::Topic::sound, complaint);
            presenter_.expire();
        }
        if (!is_running() && engine_.notices().expire(Clock::now())) {
            presenter_.expire();
        }
    }

    void handle(const Terminal::Events& events) {
        for (const KeyEvent& key : events.keys) {
            // A turn must not be taken blind.
            if (!engine_.has_quit() && (engine_.fits(size()) || !engine_.is_driven_by_events())) {
                replay_.handle(key, Clock::now());
            }
        }
        if (events.disturbed || !engine_.fits(size())) {
            engine_.keyboard().release_all();
        }
    }

    bool run_due_ticks() {
        const Clock::time_point now = Clock::now();
        next_tick_ = std::max(next_tick_, now - longest_catch_up);
        bool ran = false;
        for (; next_tick_ <= now && is_running() && !replay_.script_finished();
             next_tick_ += tick_time_) {
            replay_.tick(engine_.keyboard().sample(now));
            ran = true;
        }
        return ran;
    }

    Engine& engine_;
    Replay& replay_;
    Watches& watches_;
    Size size_limit_;
    Terminal& terminal_;
    Presenter presenter_;
    Clock::duration tick_time_;
    Clock::time_point next_tick_ = Clock::now();
};

/// Starts the mode that the last one asked for or, failing that, the last one again.
std::unique_ptr<Engine> start_next(Setup& setup, Options& options, const std::string& mode) {
    const std::string last = options.mode;
    options = for_next_mode(options, mode);
    try {
        return std::make_unique<Engine>(setup, options);
    } catch (const Error& error) {
        options.mode = last;
        auto engine = std::make_unique<Engine>(setup, options);
        engine->notices().show(Notices::Topic::files, error.what());
        return engine;
    }
}

} // namespace

int play_in_terminal(Setup& setup, Options options) {
    const std::vector<std::string> warnings = setup.log().warnings();
    Watches watches{FileWatch{setup.config_file()},
                    RebuildWatch{setup.registry().reloadable_files()}};
    if (!watches.config.works()) {
        setup.log().info(
            "edits of the config will need a restart: the system has no inotify to spare");
    }
    const StderrGuard stderr_guard;
    auto engine = std::make_unique<Engine>(setup, options);
    Terminal::require_one();
    Replay replay{*engine, options};
    if (!warnings.empty()) {
        engine->notices().show(Notices::Topic::files, warnings.front());
    }
    Terminal terminal;
    terminal.ask_to_grow();
    while (true) {
        if (!options.no_sound) {
            engine->sound().start_in_real_time();
        }
        Loop loop{*engine, replay, terminal, setup.config(), watches, options.size};
        const int end_signal = loop.run();
        const std::string next = engine->next_mode();
        if (end_signal != 0 || next.empty() || !options.script.empty() || !options.record.empty()) {
            loop.finish();
            return end_signal;
        }
        engine.reset();
        engine = start_next(setup, options, next);
        replay.follow(*engine);
    }
}

std::vector<std::string> play_headless(Setup& setup, const Options& options) {
    Engine engine{setup, options};
    Replay replay{engine, options};
    if (!options.no_sound && setup.config().text("sound.backend") != "auto") {
        engine.sound().start_in_game_time(engine.tick_rate());
    }
    while (replay.has_script() && !replay.script_finished() && !engine.has_quit()) {
        replay.tick(0);
    }
    replay.finish(options.size.value_or(reference_screen), usual_cell_shape,
                  chosen_depth(setup.config(), ColorDepth::truecolor));
    std::vector<std::string> complaints = setup.log().errors();
    if (std::string complaint = engine.sound().take_complaint(); !complaint.empty()) {
        complaints.push_back(std::move(complaint));
    }
    return complaints;
}

} // namespace agd
