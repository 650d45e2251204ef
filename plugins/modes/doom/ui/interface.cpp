#include "ui/interface.hpp"

#include "ui/hud.hpp"
#include "ui/theme.hpp"

namespace doom {
namespace {

constexpr int greeting_ticks = 6 * ticks_a_second;
constexpr int no_wad_ticks = 15 * ticks_a_second;

} // namespace

Interface::Interface(const agd_host* host, WeaponArt weapon_art, bool has_wad)
    : strings_(host, "doom/strings"),
      keys_(host),
      face_(support::read_asset(host, "doom/face.art"), "healthy"),
      weapon_art_(std::move(weapon_art)),
      menu_(strings_.get("menu.title"),
            {strings_.get("menu.resume"), strings_.get("menu.help"), strings_.get("menu.quit")}),
      has_wad_(has_wad) {}

void Interface::press(std::string_view key, std::optional<Action> action) {
    if (page_ == Page::help) {
        page_ = Page::game;
    } else if (action == Action::help) {
        page_ = Page::help;
    } else if (action == Action::menu) {
        page_ = page_ == Page::menu ? Page::game : Page::menu;
        menu_.select_first();
    } else if (page_ == Page::menu) {
        const auto chosen = menu_.press(key);
        page_ = chosen ? static_cast<Page>(*chosen) : page_;
    }
}

void Interface::draw_messages(support::Canvas& canvas, const Game& game) const {
    const World& world = game.level().world();
    int y = 0;
    const auto show = [&](const std::string& text, agd_color color) {
        for (const std::string& line : canvas.wrap(text, canvas.columns() - 2)) {
            canvas.print(0, y++, ' ' + line + ' ', theme::on_panel(color));
        }
    };
    if (world.message.ticks_left > 0) {
        show(strings_.get(world.message.key), theme::yellow);
    } else if (world.tick < greeting_ticks) {
        show(world.map.name + " - " + strings_.get("message.greeting", keys_.first_for("help")),
             theme::text);
    }
    if (!has_wad_ && game.ticks() < no_wad_ticks) {
        show(strings_.get("message.no_wad"), theme::amber);
    }
}

void Interface::draw(support::Canvas& canvas, const Game& game) const {
    support::Canvas view = canvas.above(canvas.rows() - hud_rows);
    draw_hands(view, game.level(), weapon_art_);
    draw_messages(view, game);
    draw_ending(view, game, strings_, keys_);
    draw_hud(canvas, game.level(), face_, strings_);
    if (page_ == Page::help) {
        draw_help(canvas, strings_, keys_);
    } else if (page_ == Page::menu) {
        menu_.draw(view, theme::border);
    }
}

} // namespace doom
