#include "client/client.hpp"

#include "engine/settings.hpp"
#include "terminal/capabilities.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace agd {
namespace {

// The game does not pause if the focus returns within this many ticks. A new window gets longer,
// since it may start unfocused, and lose the focus again while it is being placed.
constexpr unsigned focus_grace_ticks = 2;
constexpr unsigned focus_grace_ticks_before_any_key = 20;

void say_too_small(Screen& screen, Size size, Size least) {
    screen.clear(size);
    int row = std::max(size.rows / 2 - 1, 0);
    for (const std::string& line :
         {std::string{"Paused: terminal too small"},
          fmt::format("It is {}x{}", size.columns, size.rows),
          fmt::format("Enlarge it to {}x{}", least.columns, least.rows)}) {
        const int column = std::max((size.columns - static_cast<int>(line.size())) / 2, 0);
        screen.print(column, row++, line, notice_ink, 0);
    }
}

} // namespace

Client::Client(Engine& engine, Setup& setup, const Options& options)
    : engine_(engine),
      setup_(setup),
      controls_(engine.actions(), setup.config()),
      compositor_(setup, engine.hosts(), trusted_glyphs(options.headless)),
      sound_(setup, engine.hosts(), engine.mixer()),
      notices_(engine.tick_rate()),
      advice_(engine.actions(), setup.config(), notices_),
      scripted_(!options.script.empty()),
      locale_is_utf8_(locale_allows_utf8()) {}

bool Client::fits(Size size) const {
    return lies_within(0, 0, least_screen(engine_.mode()), size);
}

void Client::reload_config() {
    ConfigEdit edit;
    try {
        edit = setup_.reload([this](const ConfigEdit& tried) {
            std::vector<const Plugin*> painters = setup_.mods().plugins_on(AGD_FILTER_INTERFACE);
            painters.push_back(&compositor_.renderer());
            if (tried.has("video.renderer") ||
                std::ranges::any_of(painters,
                                    [&](const Plugin* plugin) { return tried.affects(*plugin); })) {
                compositor_.restart();
            }
        });
    } catch (const Error& error) {
        config_is_broken_ = true;
        setup_.log().info(error.what());
        notices_.show(Notices::Topic::files, fmt::format("Config not reloaded: {}", error.what()));
        return;
    }
    const std::string summary = edit.summary();
    if (std::exchange(config_is_broken_, false) || !summary.empty()) {
        const std::string news = summary.empty() ? "Config reloaded" : summary;
        setup_.log().info(news);
        notices_.show(Notices::Topic::files, news);
    }
    sound_.follow(edit);
    if (!edit.changed.empty()) {
        controls_.release_all();
    }
    engine_.follow(edit);
}

void Client::reload_renderers(const std::filesystem::path& file) {
    std::string news = fmt::format("Reloaded {}", file.filename().string());
    try {
        setup_.reload_renderers(file, [this] { compositor_.restart(); });
    } catch (const Error& error) {
        news = fmt::format("{} not reloaded: {}", file.filename().string(), error.what());
    }
    setup_.log().info(news);
    notices_.show(Notices::Topic::files, news);
}

void Client::reload_assets() {
    try {
        setup_.mods().play(setup_.mods().choice());
        compositor_.restart();
    } catch (const Error& error) {
        notices_.show(Notices::Topic::files, fmt::format("Not reloaded: {}", error.what()));
        return;
    }
    notices_.show(Notices::Topic::files, "Reloaded"); // The mode may replace this with a complaint.
    engine_.send(AGD_EVENT_ASSETS);
}

bool Client::show_logged_notices() {
    const std::vector<std::string> news = setup_.log().take_notices();
    if (!news.empty()) {
        notices_.show(Notices::Topic::files,
                      news.size() == 1 ? news.front()
                                       : fmt::format("{} (and {} more; see agdoom --check)",
                                                     news.front(), news.size() - 1));
    }
    return !news.empty();
}

void Client::handle(const KeyEvent& event, Clock::time_point now,
                    const std::function<void(ActionSet)>& on_action) {
    const bool in_play = engine_.wants_ticks() && !engine_.is_driven_by_events();
    for (const KeyEvent& key : controls_.handle(event, now, in_play)) {
        engine_.hosts().keys.has_releases = controls_.keyboard().has_releases();
        if (key.kind == KeyEvent::Kind::focus_lost) {
            // A script runs unattended, so losing the focus must not pause it.
            const unsigned grace =
                has_had_key_ ? focus_grace_ticks : focus_grace_ticks_before_any_key;
            ticks_to_pause_ = scripted_ ? 0 : grace;
        } else if (key.kind == KeyEvent::Kind::focus_gained) {
            ticks_to_pause_ = 0;
        } else if (key.kind != KeyEvent::Kind::released) {
            has_had_key_ = true;
            // Send the shifted symbol ("+" for Shift and "="): a legacy terminal sends only that.
            const ActionSet actions = controls_.keyboard().actions_of(key);
            send_key(key.shifted.empty() ? key.key : key.shifted, actions,
                     key.ctrl || key.alt ? "" : key.text);
            if (actions != 0 && on_action) {
                on_action(action_bit(std::countr_zero(actions)));
            }
        }
    }
    advice_.after_key(event);
    if (!engine_.wants_ticks() && std::exchange(ticks_to_pause_, 0) > 0) {
        engine_.send(AGD_EVENT_FOCUS_LOST);
    }
    if (in_play && !engine_.wants_ticks()) {
        controls_.release_all();
    }
}

Holds Client::sample(Clock::time_point now) {
    Hosts::Keys& keys = engine_.hosts().keys;
    if (std::exchange(keys.should_drop_guesses, false)) {
        controls_.keyboard().drop_guesses();
    }
    const Holds holds = controls_.sample(now);
    keys.has_releases = controls_.keyboard().has_releases();
    advice_.after_tick(controls_, holds);
    return holds;
}

void Client::send_key(const std::string& key, ActionSet actions, const std::string& text) {
    const bool was_resting = engine_.is_driven_by_events() || !engine_.wants_ticks();
    engine_.send(AGD_EVENT_KEY, key, actions, text);
    // A key dismisses notices only in a pause or a menu. In play it does not mean they were read.
    if (was_resting || !engine_.wants_ticks()) {
        notices_.clear();
    }
}

void Client::interrupt() {
    if (!scripted_) {
        engine_.send(AGD_EVENT_INTERRUPTED);
    }
}

void Client::press(ActionSet actions) {
    for (const std::string& name : engine_.actions().names(actions)) {
        const std::vector<std::string> keys = engine_.actions().keys_of(name);
        send_key(keys.empty() ? "" : keys.front(), engine_.actions().named(name));
    }
}

void Client::tick(Holds holds) {
    if (engine_.is_driven_by_events() && (holds.held != 0 || !engine_.wants_ticks())) {
        press(holds.held);
    } else {
        run_tick(holds);
    }
    sound_.tick();
}

void Client::run_tick(Holds holds) {
    if ((holds.held & ~last_held_ & engine_.actions().named(next_renderer_action)) != 0) {
        next_renderer();
    }
    last_held_ = holds.held;
    notices_.tick();
    engine_.tick(holds);
    if (std::exchange(ticks_to_pause_, std::max(ticks_to_pause_, 1U) - 1) == 1) {
        engine_.send(AGD_EVENT_FOCUS_LOST);
    }
}

void Client::next_renderer() {
    follow_renderer_setting();
    try {
        compositor_.next_renderer();
        setup_.change("video.renderer", compositor_.renderer().id);
        notices_.show(Notices::Topic::renderer,
                      fmt::format("Renderer: {}", compositor_.renderer().id));
    } catch (const Error& error) {
        notices_.show(Notices::Topic::renderer, error.what());
    }
}

void Client::follow_renderer_setting() {
    try {
        compositor_.follow_config();
    } catch (const Error& error) {
        setup_.change("video.renderer", compositor_.renderer().id);
        notices_.show(Notices::Topic::renderer, error.what());
    }
}

void Client::allow_images(ImageRoute route, const std::string& obstacle) {
    compositor_.allow_images(route);
    if (compositor_.wants_images() && !obstacle.empty() &&
        std::exchange(image_obstacle_, obstacle) != obstacle) {
        const std::string news =
            fmt::format("{} is drawn in cells, since {}.", compositor_.renderer().id, obstacle);
        setup_.log().info(news);
        notices_.show(Notices::Topic::renderer, news);
    }
}

const Screen& Client::draw(Size size, float cell_shape, ColorDepth depth) {
    is_too_small_ = !fits(size);
    if (is_too_small_) {
        say_too_small(too_small_, size, least_screen(engine_.mode()));
        return too_small_;
    }
    follow_renderer_setting();
    const auto draw_mode = [this](const agd_frame& frame) { engine_.draw(frame); };
    Screen& screen = compositor_.compose(size, cell_shape, draw_mode, depth == ColorDepth::mono);
    notices_.draw(screen);
    if (Bitmap* pixels = compositor_.bitmap()) {
        pixels->make_way_for_text(screen);
    }
    if (!locale_is_utf8_ && setup_.config().text("video.glyphs") != "unicode") {
        screen.keep_to_seven_bits();
    }
    return screen;
}

} // namespace agd
