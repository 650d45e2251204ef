// The UI drawn over the view (status bar, automap, menus and messages), and its key handling.
#pragma once

#include "client/ui/automap.hpp"
#include "client/ui/cheat_reader.hpp"
#include "client/ui/hud.hpp"
#include "client/ui/menus.hpp"
#include "client/ui/weapon_sprite.hpp"

namespace doom {

class Interface {
public:
    /// Throws Failure.
    Interface(const agd_host* host, MenuActions& actions, std::size_t player, WeaponArt weapon_art);

    /// Returns whether the key was part of a cheat code, so that its action should be ignored.
    bool press(std::string_view key, std::string_view text, std::optional<Action> action);

    void tick(const Command& command);

    /// Opens the menu, unless the menu or the help screen is already open.
    void pause();

    /// Applies the config's current language.
    void follow_settings();

    /// Call when the game has been replaced by another game, or by the title screen.
    void on_new_game();

    // These show a message for a few seconds. `say_saved` also closes the menu.
    void say_saved(int slot);
    void say_loaded(int slot);
    void say(std::string_view key, std::string_view filling = "");

    /// Offers to restart the level of a save that cannot be loaded because its map has changed.
    void offer_level_start(int slot) { menu_.offer_level_start(slot); }

    /// Shows an error: the string named `key`, with `cause` filled in.
    void show_error(std::string_view key, const std::string& cause);

    [[nodiscard]] bool is_paused() const { return menu_.is_open() || automap_.is_panning(); }

    /// How many of the screen's `rows`, from the top, the 3D view fills; 0 under the automap.
    [[nodiscard]] int view_rows(int rows) const;

    void draw(support::Canvas& canvas, bool braille) const;

    [[nodiscard]] const support::Strings& strings() const { return strings_; }

private:
    void show_message(std::string text, agd_color color, int seconds);
    void press_in_menu(std::string_view key, std::string_view text);
    void press_on_map(Action action);
    bool read_cheat(std::string_view key, std::string_view text);
    [[nodiscard]] bool shows_map() const;
    [[nodiscard]] bool shows_hud() const;
    void draw_title(support::Canvas& canvas) const;
    void draw_play(support::Canvas& canvas, bool braille) const;
    void draw_messages(support::Canvas& canvas) const;

    const agd_host* host_;
    MenuActions& actions_;
    std::size_t player_;
    support::Strings strings_;
    KeyGuide keys_;
    support::Art logo_;
    // These two remember what they last drew, which changes nothing that a caller can see.
    mutable StatusBar status_bar_;
    mutable WeaponSprite weapon_sprite_;
    GameMenu menu_;
    Automap automap_;
    CheatReader cheats_;

    struct TimedMessage {
        std::string text;
        agd_color color = 0;
        int ticks_left = 0;
    };
    TimedMessage message_;
    std::string menu_error_; ///< an error from a menu action, shown until the next key press
};

} // namespace doom
