#include "app/play.hpp"

#include "app/replay.hpp"
#include "screen/encoder.hpp"
#include "terminal/terminal.hpp"

#include <algorithm>

namespace agd {
namespace {

using namespace std::chrono_literals;

/// After a longer hold-up than this, the game skips the lost time rather than race through it.
constexpr auto longest_catch_up = 250ms;
constexpr auto idle_wait = 24h;
constexpr float usual_cell_shape = 2;

ColorDepth color_depth(const Config& config, ColorDepth detected) {
    const std::string& chosen = config.text("video.colors");
    if (chosen == "truecolor") {
        return ColorDepth::truecolor;
    }
    if (chosen == "256") {
        return ColorDepth::ansi256;
    }
    if (chosen == "16") {
        return ColorDepth::ansi16;
    }
    return chosen == "mono" ? ColorDepth::mono : detected;
}

class Loop {
public:
    Loop(Engine& engine, Replay& replay, const Config& config, std::optional<Size> size_limit)
        : engine_(engine),
          replay_(replay),
          config_(config),
          size_limit_(size_limit.value_or(largest_screen)),
          encoder_(depth()),
          tick_time_(Clock::duration{1s} / std::max(engine.tick_rate(), 1U)) {}

    int run() {
        int end_signal = 0;
        bool stale = true;
        while (end_signal == 0 && !engine_.has_quit() && !replay_.script_finished()) {
            if (stale) {
                present();
            }
            const bool was_running = is_running();
            const auto events = terminal_.wait(was_running ? next_tick_ : Clock::now() + idle_wait);
            end_signal = events.end_signal;
            handle(events);
            if (!was_running || events.disturbed) {
                next_tick_ = Clock::now();
            }
            // While the game runs, a key shows in the next tick's frame and needs none of its own.
            stale = run_due_ticks() || events.disturbed || !was_running || !is_running();
        }
        if (end_signal == 0) {
            present();
        }
        replay_.finish(size(), terminal_.cell_shape(), depth());
        return end_signal;
    }

private:
    [[nodiscard]] Size size() const {
        return {std::min(terminal_.size().columns, size_limit_.columns),
                std::min(terminal_.size().rows, size_limit_.rows)};
    }

    [[nodiscard]] ColorDepth depth() const { return color_depth(config_, terminal_.color_depth()); }
    [[nodiscard]] bool is_running() const { return engine_.wants_ticks() && is_playable(size()); }

    void handle(const Terminal::Events& events) {
        for (const KeyEvent& key : events.keys) {
            if (!engine_.has_quit()) {
                engine_.handle(key, Clock::now());
            }
        }
        if (events.disturbed || !is_playable(size())) {
            engine_.keyboard().release_all();
        }
        if (events.disturbed) {
            terminal_.show("\x1b[m\x1b[2J");
            encoder_.forget();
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

    void present() {
        if (encoder_.depth() != depth()) {
            encoder_ = Encoder{depth()};
        }
        const auto fidelity = is_running() ? Encoder::Fidelity::moving : Encoder::Fidelity::exact;
        terminal_.show(encoder_.encode(engine_.draw(size(), terminal_.cell_shape()), fidelity));
    }

    Engine& engine_;
    Replay& replay_;
    const Config& config_;
    Size size_limit_;
    Terminal terminal_;
    Encoder encoder_;
    Clock::duration tick_time_;
    Clock::time_point next_tick_ = Clock::now();
};

} // namespace

int play_in_terminal(Setup& setup, const Options& options) {
    const std::vector<std::string> warnings = setup.log().warnings();
    Engine engine{setup, options};
    Terminal::require_one();
    Replay replay{engine, options};
    if (!warnings.empty()) {
        engine.notify(warnings.front());
    }
    if (!options.no_sound) {
        engine.start_sound();
    }
    return Loop{engine, replay, setup.config(), options.size}.run();
}

void play_headless(Setup& setup, const Options& options) {
    Engine engine{setup, options};
    Replay replay{engine, options};
    if (!options.no_sound && setup.config().text("sound.backend") != "auto") {
        engine.start_sound();
    }
    while (replay.has_script() && !replay.script_finished() && !engine.has_quit()) {
        replay.tick(0);
    }
    replay.finish(options.size.value_or(reference_screen), usual_cell_shape,
                  color_depth(setup.config(), ColorDepth::truecolor));
}

} // namespace agd
