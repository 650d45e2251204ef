#include "client/loop.hpp"

#include "base/text.hpp"
#include "client/presenter.hpp"

#include <algorithm>

namespace agd {
namespace {

using namespace std::chrono_literals;

/// After a longer stall than this, the game skips the lost time rather than race through it.
constexpr auto longest_catch_up = 250ms;
constexpr auto idle_wait = 24h;

/// Under mods.reload: the mods, the data files in use, and a text map named on the command line.
RebuildWatch watch_assets(Setup& setup, const Options& options) {
    if (!setup.config().flag("mods.reload") || !options.script.empty() || !options.record.empty()) {
        return RebuildWatch{{}};
    }
    std::vector<std::filesystem::path> files{setup.assets().sources().begin(),
                                             setup.assets().sources().end()};
    for (const Mod& mod : setup.mods().in_play()) {
        std::ranges::copy(mod.files->sources(), std::back_inserter(files));
    }
    for (const auto& [name, value] : options.mode_arguments) {
        if (lower_case(value).ends_with(".toml")) {
            files.emplace_back(value);
        }
    }
    return RebuildWatch{files};
}

class Loop {
public:
    Loop(Client& client, Replay& replay, Terminal& terminal, Setup& setup, const Options& options,
         Watches& watches)
        : client_(client),
          setup_(setup),
          options_(options),
          engine_(client.engine()),
          replay_(replay),
          watches_(watches),
          size_limit_(options.size.value_or(largest_screen)),
          terminal_(terminal),
          presenter_(client, terminal, setup.config()),
          tick_time_(Clock::duration{1s} / engine_.tick_rate()) {}

    int run() {
        watches_.assets = watch_assets(setup_, options_);
        client_.show_logged_notices();
        int end_signal = 0;
        while (end_signal == 0 && !engine_.has_quit() && !replay_.script_finished()) {
            const bool was_running = is_running();
            presenter_.present(size(), was_running);
            const auto events =
                terminal_.wait(was_running ? next_tick_ : idle_deadline(),
                               {watches_.config.wake_fd(), client_.sound().wake_fd()});
            end_signal = events.end_signal;
            presenter_.follow(events);
            handle(events);
            poll_changes();
            if (!was_running || events.disturbed) {
                next_tick_ = Clock::now();
            }
            // While the game runs, a key shows in the next tick's frame and needs none of its own.
            if (run_due_ticks() || (!events.keys.empty() && !(was_running && is_running()))) {
                presenter_.invalidate();
            }
        }
        if (end_signal == 0) {
            presenter_.present_last(size());
        } else {
            client_.interrupt();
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
        return (engine_.wants_ticks() || stepping) && client_.fits(size());
    }

    [[nodiscard]] Clock::time_point idle_deadline() const {
        Clock::time_point end = Clock::now() + idle_wait;
        for (const auto& call :
             {presenter_.next_call(), watches_.config.deadline(), watches_.renderers.deadline(),
              watches_.assets.deadline(), client_.notices().deadline()}) {
            end = std::min(end, call.value_or(end));
        }
        return end;
    }

    void poll_changes() {
        for (const std::filesystem::path& file : watches_.renderers.take_rebuilt(Clock::now())) {
            client_.reload_renderers(file);
            presenter_.invalidate();
        }
        if (watches_.config.take_edit(Clock::now())) {
            client_.reload_config();
            presenter_.invalidate();
        }
        if (!watches_.assets.take_rebuilt(Clock::now()).empty()) {
            client_.reload_assets();
            watches_.assets = watch_assets(setup_, options_);
            presenter_.invalidate();
        }
        if (client_.show_logged_notices()) {
            presenter_.invalidate();
        }
        if (const std::string complaint = client_.sound().take_error(); !complaint.empty()) {
            client_.notices().show(Notices::Topic::sound, complaint);
            presenter_.invalidate();
        }
        if (!is_running() && client_.notices().expire(Clock::now())) {
            presenter_.invalidate();
        }
    }

    void handle(const Terminal::Events& events) {
        for (const KeyEvent& key : events.keys) {
            // An event-driven mode gets no keys while the screen is too small to show their effect.
            if (!engine_.has_quit() && (client_.fits(size()) || !engine_.is_driven_by_events())) {
                replay_.handle(key, Clock::now());
            }
        }
        if (events.disturbed || !client_.fits(size())) {
            client_.controls().release_all();
        }
    }

    bool run_due_ticks() {
        const Clock::time_point now = Clock::now();
        next_tick_ = std::max(next_tick_, now - longest_catch_up);
        bool ran = false;
        for (; next_tick_ <= now && is_running() && !replay_.script_finished();
             next_tick_ += tick_time_) {
            replay_.tick(client_.sample(now));
            ran = true;
        }
        return ran;
    }

    Client& client_;
    Setup& setup_;
    const Options& options_;
    const Engine& engine_;
    Replay& replay_;
    Watches& watches_;
    Size size_limit_;
    Terminal& terminal_;
    Presenter presenter_;
    Clock::duration tick_time_;
    Clock::time_point next_tick_ = Clock::now();
};

} // namespace

Ending run_loop(Client& client, Replay& replay, Terminal& terminal, Setup& setup,
                const Options& options, Watches& watches) {
    Loop loop{client, replay, terminal, setup, options, watches};
    const int signal = loop.run();
    if (signal == 0 && client.engine().sequel() && options.script.empty() &&
        options.record.empty()) {
        return {0, client.engine().sequel()};
    }
    loop.finish();
    return {signal};
}

} // namespace agd
