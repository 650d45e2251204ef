#include "client/ui/interface.hpp"

#include "client/ui/ending.hpp"
#include "client/ui/gauges.hpp"
#include "client/ui/labels.hpp"
#include "client/ui/notice.hpp"
#include "client/ui/prompts.hpp"
#include "client/ui/theme.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

namespace doom {
namespace {

constexpr int greeting_ticks = 6 * ticks_a_second;
constexpr int no_wad_ticks = 15 * ticks_a_second;
constexpr int message_seconds = 3;
constexpr int complaint_seconds = 10;

} // namespace

Interface::Interface(const agd_host* host, MenuActions& actions, std::size_t player,
                     WeaponArt weapon_art)
    : host_(host),
      actions_(actions),
      player_(player),
      strings_(host, "doom/strings"),
      keys_(host),
      logo_(support::read_asset(host, "doom/logo.art"), "logo"),
      status_bar_(host, strings_),
      weapon_sprite_(std::move(weapon_art)),
      menu_(host, actions, strings_, keys_) {}

bool Interface::press(std::string_view key, std::string_view text, std::optional<Action> action) {
    if (!menu_error_.empty()) {
        menu_error_.clear();
    } else if (action == Action::help && !menu_.wants_any_key()) {
        menu_.show_help();
    } else if (menu_.is_open()) {
        press_in_menu(action == Action::menu ? "escape" : key, text);
    } else if (automap_.is_panning()) {
        press_on_map(action.value_or(Action::use));
    } else if (read_cheat(key, text)) {
        return true;
    } else if (action == Action::menu) {
        menu_.open();
    } else if (action == Action::always_run) {
        say(menu_.toggle_always_run() ? "message.running" : "message.walking");
    } else if (action && shows_map()) {
        press_on_map(*action);
    }
    return false;
}

bool Interface::read_cheat(std::string_view key, std::string_view text) {
    // On a layout with no Latin letters, a code is typed by the keys' places.
    const std::string letter = support::lower_case(text.size() == 1 ? text : key);
    if (const auto typed = cheats_.type(letter.size() == 1 ? letter[0] : ' ',
                                        actions_.game().content().rules.cheat_codes)) {
        actions_.cheat(typed->cheat, typed->argument);
    }
    return cheats_.took_key();
}

void Interface::press_on_map(Action action) {
    if (action == Action::zoom_in || action == Action::zoom_out) {
        automap_.zoom(action == Action::zoom_in ? 1 : -1);
    } else if (action == Action::map_mark) {
        actions_.toggle_map_mark(automap_.middle({actions_.game().level(), player_}),
                                 automap_.step() * 0.75);
    } else if (action == Action::map_pan || action == Action::menu) {
        automap_.toggle_panning();
    } else if (automap_.is_panning() && action == Action::automap) {
        automap_.close();
    } else if (automap_.is_panning()) {
        automap_.pan(action);
    }
}

void Interface::press_in_menu(std::string_view key, std::string_view text) {
    try {
        menu_.press(key, text);
    } catch (const support::Failure& failure) {
        host_->log(host_, AGD_LOG_WARNING, failure.what());
        menu_error_ = failure.what();
    }
    follow_settings();
}

void Interface::follow_settings() {
    strings_.follow_setting();
    status_bar_.invalidate();
    menu_.refresh();
}

void Interface::tick(const Command& command) {
    message_.ticks_left = std::max(message_.ticks_left - 1, 0);
    if (command.presses(Action::automap)) {
        automap_.toggle();
    }
}

void Interface::pause() {
    if (!menu_.is_open()) {
        menu_.open();
    }
}

void Interface::on_new_game() {
    status_bar_.invalidate();
    automap_.close();
    if (actions_.is_at_title()) {
        menu_.open();
    } else {
        menu_.close();
    }
}

void Interface::show_message(std::string text, agd_color color, int seconds) {
    message_ = {std::move(text), color, seconds * ticks_a_second};
}

void Interface::say(std::string_view key, std::string_view filling) {
    show_message(strings_.get(key, filling), theme::green, message_seconds);
}

void Interface::say_saved(int slot) {
    menu_.close();
    say("message.saved", slot_name(strings_, slot));
}

void Interface::say_loaded(int slot) {
    say("message.loaded", slot_name(strings_, slot));
}

void Interface::show_error(std::string_view key, const std::string& cause) {
    show_message(strings_.get(key, cause), theme::red,
                 cause.empty() ? message_seconds : complaint_seconds);
}

bool Interface::shows_map() const {
    return automap_.is_open() && !actions_.is_at_title() &&
           actions_.game().phase() == Game::Phase::playing;
}

bool Interface::shows_hud() const {
    return !actions_.is_at_title() && actions_.game().phase() != Game::Phase::story;
}

int Interface::view_rows(int rows) const {
    return shows_map() ? 0 : rows - (shows_hud() ? hud_rows_on(rows) : 0);
}

void Interface::draw_messages(support::Canvas& canvas) const {
    const Game& game = actions_.game();
    const World& world = game.level().world();
    const MapCatalog& maps = game.content().map_catalog;
    const std::string& level = game.progress().source.level;
    int y = 0;
    const auto show = [&](const std::string& text, agd_color color) {
        for (const std::string& line : canvas.wrap(text, canvas.columns() - 2)) {
            canvas.print(0, y++, ' ' + line + ' ', theme::on_panel(color));
        }
    };
    if (message_.ticks_left > 0) {
        show(message_.text, message_.color);
    }
    if (game.phase() != Game::Phase::playing) {
        return;
    }
    if (const Message& message = Viewer{game.level(), player_}.get<Player>().message;
        message.ticks_left > 0) {
        const auto& patched = world.rules.patched_texts;
        const std::string own =
            strings_.has(message.key) ? strings_.get(message.key) : message.fallback;
        show(patched.contains(message.key) ? patched.at(message.key) : keys_.filled_in(own),
             theme::yellow);
    } else if (world.tick < greeting_ticks) {
        const Campaign& campaign = game.content().campaign;
        const std::string title = level_title(campaign, strings_, level);
        show((maps.in_wad(level) ? level_label(campaign, strings_, level)
                                 : world.map.name + (title.empty() ? "" : ": " + title)) +
                 " - " + strings_.get("message.greeting", keys_.all_for("help", " / ")),
             theme::text);
    }
    if (world.map.only_to_explore && world.tick < no_wad_ticks) {
        show(strings_.get("message.exploring"), theme::amber);
    } else if (world.map.may_be_unwinnable && world.tick < no_wad_ticks && maps.in_wad(level) &&
               maps.file_of(level) > 0) {
        show(strings_.get("message.unsupported"), theme::amber);
    }
    if (level == MapCatalog::training && game.content().map_catalog.wad_maps().empty() &&
        game.ticks() < no_wad_ticks) {
        show(strings_.get("message.no_wad"), theme::amber);
    }
}

void Interface::draw_title(support::Canvas& canvas) const {
    const int menu_rows = menu_.item_count() + 4;
    if (!menu_.is_at_top()) {
        menu_.draw(canvas);
        return;
    }
    const support::Art::Frame& logo = logo_.frame("logo");
    const int spare = std::max(canvas.rows() - logo.height - 1 - menu_rows, 0);
    const int top = spare / 3;
    const int gap = spare > 2 ? 1 : 0;
    logo.draw(canvas, (canvas.columns() - logo.width) / 2, top);
    // On the smallest screen, the tagline gives way to the menu.
    const int tagline_rows = canvas.rows() > logo.height + menu_rows ? 1 : 0;
    canvas.print_centered({0, top + logo.height, canvas.columns(), 1}, gap,
                          tagline_rows > 0 ? strings_.get("menu.tagline") : "", {theme::text});
    support::Canvas lower = canvas.below(top + logo.height + gap + tagline_rows);
    menu_.draw(lower);
}

void Interface::draw_play(support::Canvas& canvas, bool braille) const {
    const Game& game = actions_.game();
    const Viewer viewer{game.level(), player_};
    support::Canvas view =
        canvas.above(canvas.rows() - (shows_hud() ? hud_rows_on(canvas.rows()) : 0));
    if (shows_map()) {
        automap_.draw(view, game, viewer, braille, strings_, keys_);
    } else if (game.phase() == Game::Phase::playing || game.phase() == Game::Phase::dead) {
        weapon_sprite_.draw(view, viewer, host_->option_number(host_, "video.flashes") != 0);
        draw_prompt(view, game, viewer, strings_, keys_);
        draw_gauges(view, viewer.world, strings_);
        draw_powers(view, viewer, strings_);
        draw_plugin_notes(view, viewer, keys_);
    }
    if (shows_hud()) {
        status_bar_.draw(canvas, viewer);
    }
    if (menu_.is_open()) {
        menu_.draw(canvas);
    } else {
        draw_ending(view, game, actions_.records(), strings_, keys_);
        draw_messages(view);
    }
}

void Interface::draw(support::Canvas& canvas, bool braille) const {
    if (actions_.is_at_title()) {
        draw_title(canvas);
    } else {
        draw_play(canvas, braille);
    }
    if (!menu_error_.empty()) {
        draw_notice(canvas, menu_error_, "");
    }
}

} // namespace doom
