#include "engine/engine.hpp"

#include "base/text.hpp"
#include "engine/settings.hpp"
#include "input/layouts.hpp"
#include "terminal/capabilities.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace agd {
namespace {

// A focus that comes back this soon is no reason to pause. A window that has just opened may start
// without it, and lose it again while it is being placed.
constexpr unsigned focus_grace_ticks = 2;
constexpr unsigned focus_grace_ticks_before_any_key = 20;

Instance create_mode(const Plugin& mode, const Hosts& hosts, const Options& options) {
    std::vector<agd_argument> arguments;
    arguments.reserve(options.mode_arguments.size());
    for (const auto& [name, value] : options.mode_arguments) {
        arguments.push_back({name.c_str(), value.c_str()});
    }
    const agd_launch launch{sizeof(agd_launch), static_cast<std::uint32_t>(arguments.size()),
                            arguments.data(), options.seed};
    Instance instance{mode, mode.functions<agd_mode>(), hosts.of(mode), &launch};
    if (!instance.exists()) {
        throw hosts.failure(mode);
    }
    return instance;
}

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

Size least_screen(const agd_mode& mode) {
    return {std::clamp(mode.least_columns, smallest_screen.columns, largest_screen.columns),
            std::clamp(mode.least_rows, smallest_screen.rows, largest_screen.rows)};
}

const Plugin& find_mode(const Registry& registry, std::string_view id) {
    const auto modes = registry.ids(AGD_MODE_INTERFACE);
    if (modes.empty()) {
        throw Error{"no game mode plugin is loaded; check plugins.disabled and --list-plugins"};
    }
    const Plugin* mode = registry.find(lower_case(id));
    if (mode == nullptr || mode->interface_id != AGD_MODE_INTERFACE) {
        throw Error{
            fmt::format("there is no mode '{}'; the modes are: {}", id, fmt::join(modes, ", ")),
            Fault::usage};
    }
    return *mode;
}

Engine::Engine(Setup& setup, const Options& options)
    : setup_(setup),
      mode_(find_mode(setup.registry(), options.mode)),
      functions_(mode_.functions<agd_mode>()),
      actions_(bind_actions(mode_, setup.config())),
      keyboard_(actions_),
      hosts_(setup, mixer_, actions_, keyboard_),
      compositor_(setup, hosts_, trusted_glyphs(options.headless)),
      instance_(create_mode(mode_, hosts_, options)),
      sound_(setup, hosts_, mixer_),
      notices_(tick_rate()),
      scripted_(!options.script.empty()),
      locale_is_utf8_(locale_allows_utf8()) {
    accept(is_driven_by_events() ? AGD_MODE_WAITING : AGD_MODE_RUNNING);
}

bool Engine::fits(Size size) const {
    return lies_within(0, 0, least_screen(functions_), size);
}

void Engine::reload_config() {
    ConfigEdit edit;
    try {
        edit = setup_.reload([this](const ConfigEdit& tried) {
            if (tried.has("video.renderer") || tried.bears_on(compositor_.renderer())) {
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
    rebind(actions_, setup_.config());
    sound_.follow(edit);
    if (!edit.changed.empty()) {
        keyboard_.release_all();
        send(AGD_EVENT_SETTINGS, "", 0);
    }
}

void Engine::reload_renderers(const std::filesystem::path& file) {
    std::string news = fmt::format("Reloaded {}", file.filename().string());
    try {
        setup_.reload_renderers(file, [this] { compositor_.restart(); });
    } catch (const Error& error) {
        news = fmt::format("{} not reloaded: {}", file.filename().string(), error.what());
    }
    setup_.log().info(news);
    notices_.show(Notices::Topic::files, news);
}

void Engine::accept(std::uint32_t status) {
    if (status < AGD_MODE_RUNNING || status >= AGD_MODE_FAILED) {
        throw hosts_.failure(mode_);
    }
    if (std::exchange(status_, status) != status) {
        mixer_.set_resting(!wants_ticks());
    }
}

void Engine::handle(const KeyEvent& event, Clock::time_point now,
                    const std::function<void(ActionSet)>& on_action) {
    for (const KeyEvent& key : on_us_keyboard(event, actions_)) {
        const bool was_ticking = wants_ticks();
        keyboard_.handle(key, now);
        if (key.kind == KeyEvent::Kind::focus_lost) {
            // A script needs no player, so it must not wait for one who has looked away.
            const unsigned grace =
                has_had_key_ ? focus_grace_ticks : focus_grace_ticks_before_any_key;
            ticks_to_pause_ = scripted_ ? 0 : grace;
        } else if (key.kind == KeyEvent::Kind::focus_gained) {
            ticks_to_pause_ = 0;
        } else if (key.kind != KeyEvent::Kind::released) {
            has_had_key_ = true;
            // A plain terminal sends only the "+" of Shift and "=", so a mode sees that from all.
            const ActionSet actions = keyboard_.actions_of(key);
            send(AGD_EVENT_KEY, key.shifted.empty() ? key.key : key.shifted, actions);
            if (actions != 0 && on_action) {
                on_action(action_bit(std::countr_zero(actions)));
            }
        }
        if (!was_ticking) {
            keyboard_.release_all(); // The key that closes a menu must not also fire a shot.
        }
    }
    if (!wants_ticks() && std::exchange(ticks_to_pause_, 0) > 0) {
        send(AGD_EVENT_FOCUS_LOST, "", 0);
    }
}

void Engine::send(std::uint32_t type, const std::string& key, ActionSet actions) {
    const auto index = static_cast<std::size_t>(std::countr_zero(actions));
    const agd_event event{sizeof(agd_event), type,
                          index < mode_.actions.size() ? static_cast<int>(index) : AGD_NO_ACTION,
                          key.c_str()};
    const bool was_resting = is_driven_by_events() || !wants_ticks();
    if (!has_quit()) {
        accept(instance_.call(functions_.event, &event));
    }
    // In play, keys come all the time and say nothing of what has been read.
    if (type == AGD_EVENT_KEY && (was_resting || !wants_ticks())) {
        notices_.clear();
    }
}

void Engine::interrupt() {
    if (!scripted_) {
        send(AGD_EVENT_INTERRUPTED, "", 0);
    }
}

void Engine::press(ActionSet actions) {
    for (const std::string& name : actions_.names(actions)) {
        const std::vector<std::string> keys = actions_.keys_of(name);
        send(AGD_EVENT_KEY, keys.empty() ? "" : keys.front(), actions_.named(name));
    }
}

void Engine::tick(Holds holds) {
    if (is_driven_by_events() && (holds.held != 0 || !wants_ticks())) {
        press(holds.held);
    } else {
        run_tick(holds);
    }
    sound_.tick();
}

void Engine::run_tick(Holds holds) {
    if ((holds.held & ~last_held_ & actions_.named(next_renderer_action)) != 0) {
        next_renderer();
    }
    last_held_ = holds.held;
    notices_.tick();

    const ActionSet declared = action_bit(mode_.actions.size()) - 1;
    const agd_tick tick{sizeof(agd_tick), holds.held & declared, holds.unsure & declared};
    accept(instance_.call(functions_.tick, &tick));
    if (std::exchange(ticks_to_pause_, std::max(ticks_to_pause_, 1U) - 1) == 1) {
        send(AGD_EVENT_FOCUS_LOST, "", 0);
    }
}

void Engine::next_renderer() {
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

void Engine::follow_renderer_setting() {
    try {
        compositor_.follow_config();
    } catch (const Error& error) {
        setup_.change("video.renderer", compositor_.renderer().id);
        notices_.show(Notices::Topic::renderer, error.what());
    }
}

const Screen& Engine::draw(Size size, float cell_shape, ColorDepth depth) {
    if (!fits(size)) {
        say_too_small(too_small_, size, least_screen(functions_));
        return too_small_;
    }
    follow_renderer_setting();
    const auto draw_mode = [this](const agd_frame& frame) {
        if (!instance_.call(functions_.draw, &frame)) {
            throw hosts_.failure(mode_);
        }
    };
    Screen& screen = compositor_.compose(size, cell_shape, draw_mode, depth == ColorDepth::mono);
    notices_.draw(screen);
    if (!locale_is_utf8_ && setup_.config().text("video.glyphs") != "unicode") {
        screen.keep_to_seven_bits();
    }
    return screen;
}

std::string Engine::checked(const char* text) const {
    if (text == nullptr) {
        throw hosts_.failure(mode_);
    }
    return text;
}

std::string Engine::describe() {
    const auto trace = mode_.extension<agd_mode_trace>(AGD_MODE_TRACE);
    if (!trace || trace->describe == nullptr) {
        throw Error{fmt::format("--trace: the mode {} has no trace", mode_.id), Fault::usage};
    }
    return checked(instance_.call(trace->describe));
}

std::string Engine::report(bool json) {
    compositor_.check_renderers(setup_.log());
    const auto check = mode_.extension<agd_mode_check>(AGD_MODE_CHECK);
    if (!check || check->report == nullptr) {
        return json ? "{}" : "";
    }
    return checked(instance_.call(check->report, json));
}

} // namespace agd
