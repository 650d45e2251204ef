#include "client/player_client.hpp"

#include "client/crosshair.hpp"
#include "client/view/backdrop.hpp"

namespace doom {

PlayerClient::PlayerClient(const agd_host* host, MenuActions& actions, std::size_t player,
                           const Wad& wad, const Graphics& graphics, const WeaponLooks& weapons)
    : host_(host),
      actions_(actions),
      player_(player),
      view_({host, graphics, weapons.pickups}),
      interface_(host, actions, player, weapons.in_hand),
      sound_(host, wad) {}

void PlayerClient::on_new_level() {
    view_.forget_level();
    sign_labels_.forget_level();
    interface_.on_new_game();
}

void PlayerClient::play_sounds() {
    sound_.follow(actions_.game(), viewer(), actions_.is_at_title());
}

void PlayerClient::draw(const agd_frame& frame) {
    const bool at_title = actions_.is_at_title();
    support::Canvas canvas{host_, frame.overlay};
    support::Canvas view = canvas.above(interface_.view_rows(canvas.rows()));
    if (agd_planes* planes = frame.begin_view(&frame, 0, 0, view.columns(), view.rows());
        planes != nullptr && !draw_backdrop(actions_.game(), view_.textures(), *planes)) {
        const bool flashes = host_->option_number(host_, "video.flashes") != 0 && !at_title;
        const bool dimmed = at_title || actions_.game().phase() >= Game::Phase::finished;
        const Camera camera = view_.draw(
            viewer(), *planes, {flashes, dimmed, host_->option_number(host_, "video.fov")});
        if (!dimmed && viewer().world.is_alive(viewer().entity)) {
            sign_labels_.draw(view, viewer(), *planes, camera, interface_.strings());
            draw_crosshair(view, viewer(), camera);
        }
    }
    const std::string_view style = host_->option_text(host_, "automap_style");
    interface_.draw(canvas, style == "auto" ? frame.glyphs >= AGD_GLYPHS_ALL : style == "braille");
}

Controls PlayerClient::controls() const {
    return {
        .turn_speed = host_->option_number(host_, "input.turn_speed"),
        .look_speed = host_->option_number(host_, "input.look_speed"),
    };
}

} // namespace doom
