// The base class of the game's screens, with the keys that they get and the page that they draw on.
#pragma once

#include "ui/game_context.hpp"

namespace colosseum {

/// The mode's actions, in the order that it declares them, and then any other key.
enum class Key : std::uint8_t {
    up,
    down,
    left,
    right,
    confirm,
    cancel,
    next_tab,
    discard,
    help,
    choice1,
    choice2,
    choice3,
    choice4,
    choice5,
    choice6,
    choice7,
    choice8,
    choice9,
    choice0,
    bestiary,
    other,
};

/// The index, from 0, of one of the keys choice1 to choice9. Empty for any other key.
std::optional<int> choice_of(Key key);

/// The key's name as support::Menus knows it, or "".
std::string_view menu_key_for(Key key);

/// Moves a cursor among `count` entries, wrapping round: the key `back` subtracts 1, and `on` adds
/// 1.
int stepped(int place, int count, Key key, Key back, Key on);

/// Like `stepped`, but a choice key also jumps straight to its entry.
int picked(int place, int count, Key key, Key back, Key on);

/// The part of the screen that a view draws in.
struct Page {
    support::Canvas& canvas;
    support::Rect area;
    bool ascii;

    [[nodiscard]] Page part(const support::Rect& within) const { return {canvas, within, ascii}; }
};

class View {
public:
    View() = default;
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    virtual ~View() = default;

    virtual void press(Key key) = 0;
    virtual void draw(const Page& page) const = 0;

    /// Whether it wants each digit as a choice key, whatever those are bound to.
    [[nodiscard]] virtual bool takes_digits() const { return false; }

    /// Called after the settings have changed.
    virtual void refresh() {}

    /// The key hints for the bottom line.
    [[nodiscard]] virtual std::string hint() const = 0;

    /// Whether the view is animating. It gets ticks for as long as this is true.
    [[nodiscard]] virtual bool is_animating() const { return false; }
    virtual void tick() {}

    /// Whether the view is modal: it gets even the keys that change tabs, and stays open when the
    /// run moves on.
    [[nodiscard]] virtual bool is_modal() const { return false; }
};

} // namespace colosseum
