// All the text on the screen, and the keys that work it.
#pragma once

#include "client/ui/automap.hpp"
#include "client/ui/menus.hpp"
#include "client/ui/weapon_sprite.hpp"

namespace doom {

class Interface {
public:
    /// Throws Failure.
    Interface(const agd_host* host, MenuActions& actions, std::size_t player, WeaponArt weapon_art);

    void press(std::string_view key, std::optional<Action> action);
    void tick(const Command& command);

    /// Opens the menu, unless it or the help is up already.
    void pause();

    /// Takes up the language that the config now has.
    void follow_settings();

    /// The game has been swapped for another, or for the title.
    void greet_game();

    // These close the menu, and show a line for a while.
    void say_saved(int slot);
    void say_loaded(int slot);

    /// In place of a save whose map has changed.
    void offer_level_start(int slot) { menu_.offer_level_start(slot); }

    /// The text under that key, around the cause.
    void complain(std::string_view key, const std::string& cause);

    [[nodiscard]] bool is_in_menu() const { return menu_.is_open(); }

    /// The rows at the top that need a picture behind them, out of so many.
    [[nodiscard]] int view_rows(int rows) const;

    void draw(support::Canvas& canvas, bool braille) const;

private:
    void say(std::string text, agd_color color, int seconds);
    void press_in_menu(std::string_view key);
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
    support::Art face_;
    support::Art logo_;
    WeaponArt weapon_art_;
    GameMenu menu_;
    Automap automap_;

    struct Remark {
        std::string text;
        agd_color color = 0;
        int ticks_left = 0;
    };
    Remark remark_;
    std::string trouble_; ///< from the menu; it stays up until the next key
};

} // namespace doom
