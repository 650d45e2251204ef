#include "mode/session.hpp"

#include "mode/reports.hpp"
#include "ui/hud.hpp"

#include <fmt/core.h>

namespace doom {

using support::read_asset;

Session::Session(const agd_host* host, const agd_launch* launch)
    : host_(host),
      launch_(*launch),
      wad_(open_wads(launch_)),
      atlas_(wad_, support::asset_path(host, "doom/training.toml"),
             host->option_number(host, "ceiling_scale")),
      rules_(read_asset(host, "doom/things.toml"), read_asset(host, "doom/specials.toml"),
             read_asset(host, "doom/tuning.toml")),
      armory_(host),
      game_(rules_, atlas_, armory_.weapons, launch_.settings, atlas_.resolve(launch_.warp)),
      view_({host, wad_}),
      interface_(host, armory_.art, !wad_.empty()),
      speakers_(host, wad_) {
    greet_level();
}

void Session::greet_level() {
    level_on_show_ = game_.levels_started();
    view_.forget_level();
    const Map& map = game_.level().world().map;
    for (const std::string& flaw : map.flaws) {
        host_->log(host_, AGD_LOG_INFO, fmt::format("{}: {}", map.name, flaw).c_str());
    }
}

std::uint32_t Session::status() const {
    if (interface_.wants_to_quit()) {
        return AGD_MODE_QUIT;
    }
    return interface_.is_paused() ? AGD_MODE_WAITING : AGD_MODE_RUNNING;
}

std::uint32_t Session::event(const agd_event& event) {
    if (event.type == AGD_EVENT_KEY) {
        interface_.press(event.key, event.action != AGD_NO_ACTION
                                        ? std::optional{static_cast<Action>(event.action)}
                                        : std::nullopt);
    }
    return status();
}

std::uint32_t Session::tick(std::uint64_t held) {
    game_.tick(held, {
                         .turn_speed = host_->option_number(host_, "input.turn_speed"),
                         .look_speed = host_->option_number(host_, "input.look_speed"),
                         .always_run = host_->option_number(host_, "input.always_run") != 0,
                     });
    if (game_.levels_started() != level_on_show_) {
        greet_level();
    }
    speakers_.play(game_.level().world());
    return status();
}

void Session::draw(const agd_frame& frame) {
    support::Canvas canvas{host_, frame.overlay};
    if (agd_planes* planes =
            frame.begin_view(&frame, 0, 0, canvas.columns(), canvas.rows() - hud_rows)) {
        view_.draw(game_.level(), *planes, host_->option_number(host_, "video.flashes") != 0);
    }
    interface_.draw(canvas, game_);
}

const char* Session::describe() {
    text_ = trace_line(game_);
    return text_.c_str();
}

const char* Session::report(bool json) {
    // The WADs' maps, unless the game would start somewhere else.
    std::vector<std::string> levels = atlas_.wad_maps();
    if (const std::string first = atlas_.resolve(launch_.warp);
        std::ranges::count(levels, first) == 0) {
        levels = {first};
    }
    if (wad_.empty()) {
        host_->log(host_, AGD_LOG_WARNING,
                   "no IWAD was found; install freedoom, or name one with --iwad");
    }
    text_ = check_levels(host_, game_, levels, json);
    return text_.c_str();
}

} // namespace doom
